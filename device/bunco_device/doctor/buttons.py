"""The chair buttons, UNDO and the bell."""

from collections import deque
from collections.abc import Iterator

from bunco_device.doctor.context import Context
from bunco_device.doctor.finding import Finding, Verdict
from bunco_hardware.lettering import draw
from bunco_hardware.parts import Parts
from bunco_hardware.pins import BUTTONS, Button, wire_of

Edges = deque[tuple[Button, bool]]

_WAIT_S = 15
_QUIET_S = 0.4  # watched after a press, for bounces
_NAMES = {"undo": "UNDO", "bell": "Bell"}


def check_buttons(context: Context, parts: Parts, edges: Edges) -> Iterator[Finding]:
    for button in BUTTONS:
        yield Finding(_name(button), *_check(context, parts, edges, button))


def _name(button: Button) -> str:
    return _NAMES.get(button, f"Button {button}")


def _check(context: Context, parts: Parts, edges: Edges, button: Button) -> tuple[Verdict, str]:
    wire = wire_of(button)
    stuck = (
        Verdict.FAILED,
        f"It is stuck down. Free it; check that {wire} is on the switch's NO contact, not NC, "
        "and does not touch GND.",
    )
    if button in parts.buttons.down():
        return stuck
    edges.clear()
    if context.rig:
        context.rig.tap(button)
    elif context.ask:
        _await_tap(context, parts, edges, button)
    else:
        return Verdict.SKIPPED, "Not stuck, but there is no terminal to ask for a press."

    presses = [which for which, pressed in edges.copy() if pressed]
    if strays := [which for which in presses if which != button]:
        return Verdict.FAILED, (
            f"The press came in as {_name(strays[0])}, on {wire_of(strays[0])}. This button's "
            f"wire belongs on {wire}, and must touch no other."
        )
    if not presses:
        advice = f"No press came. Check the wire from {wire} to the switch, and on to GND."
        if button == "bell":
            return Verdict.WARNING, f"{advice} Only the Head Table needs a bell."
        return Verdict.FAILED, advice
    if button in parts.buttons.down():
        return stuck
    if len(presses) > 1:
        return Verdict.WARNING, (
            f"One press came in as {len(presses)}. Resolder the wire to {wire}, or replace the "
            "switch."
        )
    return (
        Verdict.OK,
        "Presses and releases (mock pins)." if context.rig else "Presses and releases.",
    )


def _await_tap(context: Context, parts: Parts, edges: Edges, button: Button) -> None:
    on_signs = {"undo": "UNDO", "bell": "RING"}.get(button)
    texts = [on_signs or ("PRESS" if chair == button else "") for chair in "ABCD"]
    parts.signs.show([draw(text) for text in texts], 50)
    context.tell(
        f"Ring the bell once, or wait {_WAIT_S} s if this table has none."
        if button == "bell"
        else f"Press {'UNDO' if button == 'undo' else f'the button beside sign {button}'} once."
    )
    give_up = context.clock() + _WAIT_S
    while context.clock() < give_up and all(pressed for _, pressed in edges.copy()):
        context.sleep(0.02)
    context.sleep(_QUIET_S)
