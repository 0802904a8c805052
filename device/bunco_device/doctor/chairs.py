"""Whether the table knows which side of its picture is chair A's."""

from collections.abc import Callable
from dataclasses import replace

from bunco_device.doctor.context import Context
from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.storage.orientation import Orientation
from bunco_device.trouble import CannotStart

_MORE_THROWS = 3


def check_chairs(
    context: Context, source: str, side: str | None, next_side: Callable[[], str | None]
) -> Finding:
    """`side` is where the test roll came from. It takes two throws alike to overturn anything."""
    try:
        known = Orientation.load(context.folder, source)
    except CannotStart as error:
        return Finding("Chairs", Verdict.FAILED, str(error))
    sides = [side]
    while side is None or (side != known.side_of_a and sides.count(side) < 2):
        if len(sides) > _MORE_THROWS:
            advice = (
                "It could not tell which side the throws came from, so rolls may go to the wrong "
                "chair. Check that the picture takes in the whole rim, and run the doctor again."
            )
            return Finding("Chairs", Verdict.WARNING, advice)
        context.tell("Pick the dice up, and throw them from chair A once more.")
        sides.append(side := next_side())
    words = f"Chair A is at the {side} of the picture."
    if side == known.side_of_a and known.sure:
        return Finding("Chairs", Verdict.OK, words)
    try:
        replace(known, side_of_a=str(side), sure=True).save(context.folder)
    except OSError as error:
        return Finding("Chairs", Verdict.FAILED, f"{words} Cannot save that: {error.strerror}.")
    was = f", not the {known.side_of_a}." if known.side_of_a not in (None, side) else "."
    return Finding("Chairs", Verdict.OK, f"{words[:-1]}{was} That is now saved.")
