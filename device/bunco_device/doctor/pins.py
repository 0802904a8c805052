"""The signs, lamps and buzzer."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from bunco_device.doctor.buttons import Edges, check_buttons
from bunco_device.doctor.context import Context
from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.storage.settings import Settings
from bunco_device.trouble import CannotStart
from bunco_hardware import Fault
from bunco_hardware.lettering import draw
from bunco_hardware.parts import Parts
from bunco_hardware.pins import LAMPS, wire_of

_CHAIRS = "ABCD"
_DOTS = {"lit": (b"\xff" * 32,) * 4, "dark": (bytes(32),) * 4}
_NAMES = tuple(f"{chair} 1234" for chair in _CHAIRS)
_BRIGHTNESS = 50
_PITCH_HZ = 2400


def check_pins(context: Context, settings: Settings) -> Iterator[Finding]:
    edges: Edges = deque()
    # The mock rig's modules are always the usual kind.
    mounting = Settings() if context.rig else settings
    try:
        with _open(context, mounting, edges) as parts:
            yield from (Finding("SPI", Verdict.WARNING, words) for words in parts.warnings)
            yield (dots := _check_dots(context, parts))
        if dots.verdict is not Verdict.FAILED:
            finding, mounting = _check_lettering(context, mounting)
            yield finding
        with _open(context, mounting, edges) as parts:
            parts.signs.show([draw(chair) for chair in _CHAIRS], _BRIGHTNESS)
            yield from (_check_lamp(context, parts, chair) for chair in _CHAIRS)
            yield _check_buzzer(context, parts)
            yield from check_buttons(context, parts, edges)
    except Fault as fault:
        yield Finding("Pins", Verdict.FAILED, str(fault))


def _open(context: Context, mounting: Settings, edges: Edges) -> Parts:
    return Parts(
        lambda *edge: edges.append(edge),
        context.clock,
        context.rig,
        mounting.turn,
        mounting.reverse,
    )


def _check_dots(context: Context, parts: Parts) -> Finding:
    def all_are(state: str) -> bool | None:
        parts.signs.show(_DOTS[state], _BRIGHTNESS)
        question = f"Is every dot {state} on all four signs?"
        return context.confirm(question, lambda rig: rig.dots == _DOTS[state])

    # Dark as well as lit, because a chip that hears nothing may have woken fully lit.
    for state in _DOTS:
        if (seen := all_are(state)) is False:
            break
    advice = _trace_chain(context, state) if seen is False else ""
    return context.judge("Signs", seen, "Every dot lights", advice)


def _trace_chain(context: Context, state: str) -> str:
    """The fault lies just before the first sign in the chain that is wrong."""

    def is_right(place: int) -> bool | None:
        question = f"Is all of sign {_CHAIRS[place]} {state}?"
        return context.confirm(question, lambda rig: rig.dots[place] == _DOTS[state][place])

    place = next((place for place in range(3) if not is_right(place)), 3)
    feed = (
        f"the DOUT, CLK and CS wires from sign {_CHAIRS[place - 1]}"
        if place
        else f"that the 74AHCT125 has 5 V, and the wires through it: {wire_of('signs')}"
    )
    return (
        f"Sign {_CHAIRS[place]} is the first that is wrong. Check its 5 V and GND, and {feed}. "
        "If only a few dots are dark, reseat that block or replace the module."
    )


def _check_lettering(context: Context, settings: Settings) -> tuple[Finding, Settings]:
    """Tries each way that a module can be wired until one reads well, and keeps that one."""
    others = (
        replace(settings, turn=t, reverse=r) for r, t in product((False, True), range(0, 360, 90))
    )
    for mounting in dict.fromkeys([settings, *others]):
        with _open(context, mounting, deque()) as parts:
            parts.signs.show([draw(name) for name in _NAMES], _BRIGHTNESS)
            readable = context.confirm(
                "Does each sign show a letter and then 1234, upright for its own chair?",
                lambda rig: all(text.endswith(" 1234") for text in rig.texts),
            )
            if readable is False:
                continue
            clockwise = readable and context.confirm(
                "Do the letters run A, B, C, D clockwise?", lambda rig: rig.texts == _NAMES
            )
        good = "Upright and in order"
        if mounting != settings:
            try:
                Settings.load(context.folder)  # a file that cannot be read is never overwritten
                mounting.save(context.folder)
            except (CannotStart, OSError) as error:
                words = f"Set turn = {mounting.turn} and reverse = {mounting.reverse} by hand"
                return Finding(
                    "Lettering", Verdict.FAILED, f"{words.capitalize()}: {error}"
                ), mounting
            good += f", with turn and reverse now saved in {context.folder / 'table.toml'}"
        advice = "Chain the signs clockwise: the Pi to A's IN, A's OUT to B's IN, then C and D."
        return context.judge("Lettering", clockwise, good, advice), mounting
    advice = (
        "No setting of turn and reverse suits these modules. Check that all four are the FC-16 "
        "kind, with IN at the same end. If dots flicker, shorten the CLK and CS wires."
    )
    return Finding("Lettering", Verdict.FAILED, advice), settings


def _check_lamp(context: Context, parts: Parts, chair: str) -> Finding:
    parts.lamps.light(chair)
    lit = context.confirm(
        f"Is the button beside sign {chair} lit, and no other?", lambda rig: rig.lamps == chair
    )
    parts.lamps.light("")
    advice = (
        f"Check the wire from {LAMPS[chair]} through the ULN2803A to this button's LED minus, "
        "that LED plus has 5 V, and that the ULN2803A's pin 9 has GND."
    )
    return context.judge(f"Lamp {chair}", lit, "Lights", advice)


def _check_buzzer(context: Context, parts: Parts) -> Finding:
    parts.buzzer.tone(_PITCH_HZ, 60)
    heard = context.confirm("Is the buzzer sounding?", lambda rig: rig.tone == _PITCH_HZ)
    parts.buzzer.hush()
    advice = (
        f"Check the wire from {wire_of('buzzer')} through 220 ohms to the buzzer and on to GND, "
        "and that it is a passive piezo."
    )
    return context.judge("Buzzer", heard, "Sounds", advice)
