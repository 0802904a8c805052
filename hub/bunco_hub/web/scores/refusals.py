"""The camera's refused throws in the hostess's words: why, and the likely cure."""

from collections import Counter
from itertools import islice
from typing import NamedTuple

from bunco_hub.rules import Night
from bunco_protocol.reason import Reason

OFTEN, OUT_OF = 4, 16  # a sound tray refuses about one throw in thirty


class Cause(NamedTuple):
    what: str
    cure: str


_CAUSES = {
    Reason.SNATCHED: Cause("Picked up too soon", "Ask them to leave the dice until the beep."),
    Reason.TOO_FEW: Cause(
        "A die was missing",
        "Ask them to throw gently, and check that the camera sees the whole tray.",
    ),
    Reason.TOO_MANY: Cause("Too many dice", "Take everything but the three dice out of the tray."),
    Reason.COCKED: Cause("A die was leaning", "Check that the tray's floor is flat and clear."),
    Reason.STACKED: Cause("One die was on another", "Ask them to throw the dice, not drop them."),
    Reason.COVERED: Cause("Something was in the way", "Ask them to keep hands and sleeves clear."),
    Reason.MOVING: Cause("The dice did not settle", "Steady the table and the camera's mast."),
    Reason.TOO_DARK: Cause("Too dark", "Bring a lamp closer."),
    Reason.UNCLEAR: Cause("The dice hardly tumbled", "Ask them to toss the dice into the tray."),
    Reason.UNSURE: Cause("Pips hard to read", "Try more light, less glare or plainer dice."),
}


def cause(reason: str | None) -> Cause:
    return _CAUSES[Reason(reason or "")]


def refusing_often(night: Night, table: int) -> str | None:
    """A warning, if the camera refused many of this table's latest throws."""
    throws = (
        mark
        for round_ in reversed(night.played[-2:])
        for game in round_.games[table : table + 1]
        for mark in reversed(game.marks)
        if mark.kind == "roll" or (mark.kind == "refused" and not mark.dice)
    )
    latest = list(islice(throws, OUT_OF))
    causes = Counter(cause(mark.reason) for mark in latest if mark.reason is not None)
    if causes.total() < OFTEN:
        return None
    what, cure = causes.most_common(1)[0][0]
    return f"It refused {causes.total()} of its last {len(latest)} throws: {what.lower()}. {cure}"
