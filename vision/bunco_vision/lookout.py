"""The watcher's eyes: which dice are in the tray now, found at the least cost."""

from dataclasses import replace

import cv2

from bunco_vision import finder, reader
from bunco_vision.check import Opinion
from bunco_vision.finder import Place, Survey
from bunco_vision.motion import Glimpse
from bunco_vision.reading import Picture
from bunco_vision.throw import Lie

_STALE_S = 1.0  # the longest that a look is trusted while nothing seems to change
_SEARCH_EVERY_S = 0.25


class Lookout:
    def __init__(self) -> None:
        self.last: Lie | None = None
        self.hand = False
        self.bare: Glimpse | None = None  # the tray without dice; nothing that it shows is a die
        self.searching = True  # until the zoom has proved itself, dice may be of any size
        self._zoom = 1.0
        self._searched_s = float("-inf")

    def look(self, frame: Picture, now: Glimpse, calm: Lie | None, wanted: int) -> Lie:
        """`calm` is the latest sight of the tray with no hand in it."""
        search = self.searching and now.seconds - self._searched_s >= _SEARCH_EVERY_S
        if self.last is None or not self._unchanged(self.last, now):
            survey = finder.survey(frame, now.small)
            find = self._search if search else self._dice
            dice = find(frame, now, survey, wanted)
            # A floor can look like skin, but a hand also changes the picture.
            self.hand = reader.shows_hand(survey) and not (
                calm and now.changed_beyond(calm.glimpse, [one.place for one in calm.dice]) < 0.03
            )
            held = [die.place for die in dice if calm and _held(die.place, survey, now, calm)]
            loose = [die for die in dice if all(die.place.widths_from(one) > 2 for one in held)]
            self.last = Lie(loose, now)
        return replace(self.last, glimpse=now)

    def _unchanged(self, last: Lie, now: Glimpse) -> bool:
        return (
            now.seconds - last.glimpse.seconds < _STALE_S
            and cv2.countNonZero(now.changes(last.glimpse)) <= 1
        )

    def _search(self, frame: Picture, now: Glimpse, survey: Survey, wanted: int) -> list[Opinion]:
        """Tries every zoom, and keeps the one that shows the most dice."""
        found = {}
        for self._zoom in reader.zooms(frame):
            found[self._zoom] = self._dice(frame, now, survey, wanted)
        plain = {zoom: sum(die.belief > 0.99 for die in dice) for zoom, dice in found.items()}
        self._zoom, self._searched_s = max(plain, key=plain.__getitem__), now.seconds
        return found[self._zoom]

    def _dice(self, frame: Picture, now: Glimpse, survey: Survey, wanted: int) -> list[Opinion]:
        if self._zoom != 1:
            survey = finder.survey(frame, finder.shrink(frame, self._zoom))
        places = [
            place
            for place in survey.places
            if place.score > 0.2 and not (self.bare and now.matches(self.bare, place))
        ]
        dice = [die for die in reader.dice_among(frame, places, wanted) if die.belief > 0.6]
        # A doubtful die counts beside a plain one. Alone, it is a knuckle or a crumb.
        return dice if any(die.belief > 0.95 for die in dice) else []


def _held(place: Place, survey: Survey, now: Glimpse, calm: Lie) -> bool:
    return (
        now.around(survey.hand, place) > 0.6
        and now.around(now.changes(calm.glimpse), place) > 0.6 * 255
    )
