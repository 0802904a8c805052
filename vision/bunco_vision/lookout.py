"""The watcher's eyes: which dice are in the tray now, found at the least cost."""

from dataclasses import replace

import cv2

from bunco_vision import finder, reader
from bunco_vision.check import Opinion
from bunco_vision.motion import Glimpse
from bunco_vision.reading import Picture
from bunco_vision.throw import Lie

_STALE_S = 1.0  # the longest that a look is trusted while nothing seems to change


class Lookout:
    def __init__(self) -> None:
        self.last: Lie | None = None
        self.hand = False
        self.bare: Glimpse | None = None  # the tray without dice; nothing that it shows is a die
        self._zoom = 1.0
        self._searched_s = float("-inf")

    def look(self, frame: Picture, now: Glimpse, calm: Lie | None) -> Lie:
        """`calm` is the latest sight of the tray with no hand in it."""
        if self.last is None or not self._unchanged(self.last, now):
            survey = finder.survey(frame, now.small)
            dice = [
                die for die in self._dice(frame, now, survey) if not _held(die, survey, now, calm)
            ]
            # A floor can look like skin, but a hand also changes the picture.
            self.hand = reader.shows_hand(survey) and not (
                calm and now.changed_beyond(calm.glimpse, [one.place for one in calm.dice]) < 0.03
            )
            self.last = Lie(dice, now)
        return replace(self.last, glimpse=now)

    def _unchanged(self, last: Lie, now: Glimpse) -> bool:
        return (
            now.seconds - last.glimpse.seconds < _STALE_S
            and cv2.countNonZero(now.changes(last.glimpse)) <= 1
        )

    def _dice(self, frame: Picture, now: Glimpse, survey: finder.Survey) -> list[Opinion]:
        if self._zoom != 1:
            survey = finder.survey(frame, finder.shrink(frame, self._zoom))
        dice = self._likely(frame, now, survey)
        if (
            not dice
            and not reader.shows_hand(survey)
            and now.seconds - self._searched_s > _STALE_S / 2
        ):
            # Until dice have been seen, they may be too small or too large for the usual size.
            self._searched_s = now.seconds
            for zoom in list(reader.zooms(frame))[1:]:
                if dice := self._likely(
                    frame, now, finder.survey(frame, finder.shrink(frame, zoom))
                ):
                    self._zoom = zoom if min(die.belief for die in dice) > 0.99 else 1
                    break
        if any(die.belief > 0.99 for die in dice):
            self._searched_s = float("inf")
        return dice

    def _likely(self, frame: Picture, now: Glimpse, survey: finder.Survey) -> list[Opinion]:
        places = [
            place
            for place in survey.places
            if place.score > 0.2 and not (self.bare and now.likeness(self.bare, place) > 0.93)
        ]
        return [die for die in reader.dice_among(frame, places) if die.belief > 0.6]


def _held(die: Opinion, survey: finder.Survey, now: Glimpse, calm: Lie | None) -> bool:
    if calm is None or now.around(survey.hand, die.place) < 0.6:
        return False
    return now.around(now.changes(calm.glimpse), die.place) > 0.6 * 255
