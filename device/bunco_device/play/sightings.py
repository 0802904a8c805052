"""Turns the side of the picture that a throw came from into a chair, once it is sure how.

A picture that is a quarter turn out would swap the teams all night, so doubt always means no
chair. It becomes sure by a lesson: chair A presses her button and throws. The press is what keeps
a child's throw from another chair from being taken for hers.
"""

import math
from collections.abc import Callable
from dataclasses import replace

from bunco_device.storage.orientation import Orientation
from bunco_protocol import View
from bunco_protocol.moment import ROLLING
from bunco_protocol.wire import CHAIRS, Chair

LESSON_S = 20.0  # from the press to the throw
TEACHABLE = ("idle", "warm_up", "paused")
_AGREEING = 4  # throws running from the lit chair, by both teams, that confirm an old lesson
_BACKWARDS = 4  # passes running the wrong way, that show a mirrored picture


class Sightings:
    """With no `orientation` there is no camera that could be taught, and it names no chair."""

    def __init__(
        self,
        orientation: Orientation | None = None,
        keep: Callable[[Orientation], object] = lambda _: None,
    ) -> None:
        self._orientation = orientation
        self._keep = keep
        self._lesson_until = -math.inf
        self._agreeing: list[Chair] = []
        self._before: Chair | None = None
        self._backwards = 0

    @property
    def oriented(self) -> bool | None:
        return self._orientation.sure if self._orientation else None

    def wants_lesson(self, view: View) -> bool:
        return self.oriented is False and view.now.phase in ("idle", "warm_up")

    def follow(self, view: View) -> None:
        known, night = self._orientation, view.now.night
        if view.now.phase not in TEACHABLE:
            self._lesson_until = -math.inf
        if known and known.sure and not known.fixed and night not in (None, known.night):
            # A lesson at check-in has no night yet, and is for the one that comes next.
            self._change(replace(known, night=night, sure=known.night is None))

    def doubt(self) -> None:
        """The camera was moved."""
        if (known := self._orientation) and known.sure and not known.fixed:
            self._change(replace(known, sure=False))

    def begin_lesson(self, view: View, now: float, *, held: bool) -> bool:
        """Chair A's button: a tap if the table is asking, or a hold to teach it afresh."""
        teachable = self._orientation is not None and view.now.phase in TEACHABLE
        if begins := teachable and (held or not self.oriented):
            self._lesson_until = now + LESSON_S
        return begins

    def in_lesson(self, now: float) -> bool:
        return now < self._lesson_until

    def learn(self, side: str | None, view: View, now: float) -> bool:
        """Take chair A's throw. Returns False if another is needed.

        One throw never overturns what was known: the next must come from the same side.
        """
        known, self._lesson_until = self._orientation, now + LESSON_S
        if known is None or side is None:
            return False
        sure = known.side_of_a in (None, side)
        self._change(replace(known, side_of_a=str(side), sure=sure, night=view.now.night))
        if sure:
            self._lesson_until = -math.inf
        return sure

    def chair(self, side: str | None, view: View, *, lit: bool) -> Chair | None:
        """Who threw from this side. `lit` is whether the view's lamp is up to date."""
        known = self._orientation
        if known is None or (chair := known.chair_at(side)) is None:
            return None
        if view.now.phase in ROLLING:
            if not known.sure and lit:
                self._confirm(known, chair, view)
            elif not known.fixed and all(seat.name for seat in view.seats):
                self._watch_for_a_mirror(known, chair, view)
        return self.chair_at(side)

    def chair_at(self, side: str | None) -> Chair | None:
        """The same, for what may be no throw, and so teaches nothing."""
        return self._orientation.chair_at(side) if self._orientation and self.oriented else None

    def _confirm(self, known: Orientation, chair: Chair, view: View) -> None:
        self._agreeing = [*self._agreeing, chair] if chair == view.lamp else []
        teams = {each in "AC" for each in self._agreeing}
        if len(self._agreeing) >= _AGREEING and len(teams) == 2:
            self._change(replace(known, sure=True, night=view.now.night))

    def _watch_for_a_mirror(self, known: Orientation, chair: Chair, view: View) -> None:
        """One throw cannot show a mirror, which swaps only B with her own partner."""
        before, self._before = self._before or chair, chair
        onwards = 1 if view.dice_pass == "left" else -1
        step = (CHAIRS.index(chair) - CHAIRS.index(before)) * onwards % 4
        self._backwards = {1: 0, 3: self._backwards + 1}.get(step, self._backwards)
        if self._backwards >= _BACKWARDS:
            self._change(replace(known, mirrored=not known.mirrored))

    def _change(self, orientation: Orientation) -> None:
        self._orientation = orientation
        self._agreeing, self._before, self._backwards = [], None, 0
        self._keep(orientation)
