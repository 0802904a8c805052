"""Turns the buttons' edges into taps and holds, and keeps a bouncing contact out of the game."""

import math
from collections import deque
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bunco_hardware.pins import Button

HOLD_S = 1.5
SHUT_DOWN_S = 10
COUNT_FROM = 5
LET_GO_S = 5.0  # after the countdown; a button that stays down any longer is jammed
BOUNCE_S = 0.05
_ARMED = COUNT_FROM + 2  # UNDO's step after `ready` and the countdown
_CHATTER_PRESSES, _CHATTER_S = 20, 2.0  # faster than any finger


class Gesture(NamedTuple):
    button: Button
    # UNDO acts only on release, which a jammed button never gives. Letting go after `ready` is a
    # `hold`, during the `count` a `cancel`, and just after `armed` a `shut_down`.
    kind: Literal["tap", "hold", "ready", "count", "armed", "cancel", "shut_down"]
    seconds_left: int = 0


@dataclass
class _Press:
    at: float
    due: float
    steps: int = 0  # how many timed gestures it has made
    let_go: bool = False  # so soon that it may be a bounce; it counts if it lasts until `due`


@dataclass
class Presses:
    _down: dict[Button, _Press] = field(default_factory=dict)
    _released: dict[Button, float] = field(default_factory=dict)
    _recent: dict[Button, deque[float]] = field(default_factory=dict)
    _chatter: dict[Button, float] = field(default_factory=dict)

    @property
    def due(self) -> float:
        return min((press.due for press in self._down.values()), default=math.inf)

    def chattering(self, now: float) -> list[Button]:
        return [button for button, until in self._chatter.items() if now < until]

    def edge(self, button: Button, pressed: bool, now: float) -> Gesture | None:
        if pressed:
            self._note(button, now)
        if button == "bell":
            return Gesture(button, "tap") if pressed else None
        press = self._down.get(button)
        if button in self.chattering(now):
            self._down.pop(button, None)
        elif pressed and press:
            press.let_go, press.due = False, press.at + HOLD_S
        elif pressed and now - self._released.get(button, -math.inf) >= BOUNCE_S:
            self._down[button] = _Press(now, now + HOLD_S)
        elif press and now - press.at < BOUNCE_S:
            press.let_go, press.due = True, now + BOUNCE_S
        elif press:
            return self._release(button, now)
        return None

    def tick(self, now: float) -> list[Gesture]:
        ripe = [button for button, press in self._down.items() if now >= press.due]
        return [gesture for button in ripe if (gesture := self._step(button, now))]

    def _step(self, button: Button, now: float) -> Gesture | None:
        press = self._down[button]
        if press.let_go:
            return self._release(button, press.due - BOUNCE_S)
        press.steps += 1
        if button != "undo":
            press.due = math.inf
            return Gesture(button, "hold")
        # One step a tick, so that no jump of the clock can skip the countdown.
        if press.steps == 1:
            press.due = max(press.at + SHUT_DOWN_S - COUNT_FROM, now + 1)
            return Gesture(button, "ready")
        if press.steps < _ARMED:
            press.due = now + 1
            return Gesture(button, "count", _ARMED - press.steps)
        if press.steps == _ARMED:
            press.due = now + LET_GO_S
            return Gesture(button, "armed")
        press.due = math.inf
        return Gesture(button, "cancel")

    def _release(self, button: Button, now: float) -> Gesture | None:
        steps = self._down.pop(button).steps
        self._released[button] = now
        if not steps:
            return Gesture(button, "tap")
        if button != "undo":
            return None
        if steps == _ARMED:
            return Gesture(button, "shut_down")
        return Gesture(button, "hold" if steps == 1 else "cancel")

    def _note(self, button: Button, now: float) -> None:
        recent = self._recent.setdefault(button, deque(maxlen=_CHATTER_PRESSES))
        recent.append(now)
        if len(recent) == _CHATTER_PRESSES and now - recent[0] < _CHATTER_S:
            self._chatter[button] = now + 10
