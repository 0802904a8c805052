"""Plays a Show and its sounds on the signs, lamps and buzzer, waking only when one must change."""

import logging
import math
import time
from collections import deque

from bunco_device.play.announcer import Show
from bunco_device.play.sign_text import Pages, seconds
from bunco_device.play.sounds import Sound
from bunco_device.trouble import Trouble, Troubles
from bunco_hardware import Fault
from bunco_hardware.lettering import Dots, draw, overhang, wrap
from bunco_hardware.parts import Parts

log = logging.getLogger(__name__)

# In real seconds. A roll's view follows it within milliseconds, so one redraw serves both, and
# nobody's bell waits for it.
_REDRAW_AFTER_S = 0.02
_COLUMNS_A_SECOND = 20
_BEFORE_SCROLL_S = 0.7
_REFRESH_S = 2.5  # even with no change, so that the driver can put right a chip that glitched
_BETWEEN_SOUNDS_S = 0.05
_LONGEST_QUEUE_S = 2.0  # a sound any later than this would be taken for news


class WiredPanel:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._signs, self._tunes = Pager(parts), Tunes(parts)
        self._shown: Show | None = None
        self._redraw_at = math.inf
        for warning in parts.warnings:
            log.warning("%s", warning)

    def play(self, show: Show, sounds: list[Sound], troubles: Troubles, now: float) -> None:
        try:
            self._parts.lamps.light(show.lamps)
            self._tunes.play(sounds, show.volume, now)
            if self._time_to_redraw(show, now):
                self._redraw_at = math.inf
                troubles.buttons("stuck", self._parts.buttons.stuck())
                self._signs.show(show, now)
                troubles.clear("parts")
        except Fault as fault:
            troubles.set("parts", Trouble("", str(fault)))

    def wait(self, now: float, pace: float) -> float:
        """Real seconds until something must change, when the table's clock runs at `pace`."""
        animation = (min(self._signs.due, self._tunes.due) - now) / pace
        return min(max(animation, _REDRAW_AFTER_S), self._redraw_at - time.monotonic())

    def finish(self, show: Show, now: float) -> None:
        self._parts.buzzer.hush()
        self._signs.show(show, now)

    def _time_to_redraw(self, show: Show, now: float) -> bool:
        changed, self._shown = show != self._shown, show
        if changed and self._redraw_at == math.inf:
            self._redraw_at = time.monotonic() + _REDRAW_AFTER_S
        if self._redraw_at == math.inf:
            return now >= self._signs.due
        return time.monotonic() >= self._redraw_at


class Pager:
    def __init__(self, parts: Parts) -> None:
        self.due = math.inf
        self._parts = parts
        self._since: list[tuple[Pages, float]] = [((), 0.0)] * 4

    def show(self, show: Show, now: float) -> None:
        self._since = [
            old if old[0] == pages else (pages, now)
            for old, pages in zip(self._since, show.signs, strict=True)
        ]
        pictures, waits = zip(*(_at(pages, now - t) for pages, t in self._since), strict=True)
        self.due = now + min(*waits, _REFRESH_S)
        self._parts.signs.show(pictures, show.brightness)


class Tunes:
    def __init__(self, parts: Parts) -> None:
        self._buzzer = parts.buzzer
        self._notes: deque[tuple[int, float]] = deque()  # hertz, and when the note ends

    @property
    def due(self) -> float:
        return self._notes[0][1] if self._notes else math.inf

    def play(self, sounds: list[Sound], volume: int, now: float) -> None:
        notes = self._notes
        while notes and notes[0][1] <= now:
            notes.popleft()
        for sound in sounds:
            if notes and notes[-1][1] > now + _LONGEST_QUEUE_S:
                notes.clear()
            if notes:
                notes.append((0, notes[-1][1] + _BETWEEN_SOUNDS_S))
            for hertz, milliseconds in sound.value:
                notes.append((hertz, (notes[-1][1] if notes else now) + milliseconds / 1000))
        if notes and notes[0][0]:
            self._buzzer.tone(notes[0][0], volume)
        else:
            self._buzzer.hush()


def _at(pages: Pages, elapsed: float) -> tuple[Dots, float]:
    """What a sign shows this long after it got its pages, and how long until that changes."""
    pages = tuple(line for page in pages for line in wrap(page))
    if len(pages) == 1 and not overhang(pages[0]):
        return draw(pages[0]), math.inf
    lengths = [seconds(page) + overhang(page) / _COLUMNS_A_SECOND for page in pages]
    elapsed %= sum(lengths)
    index = 0
    while index < len(pages) - 1 and elapsed >= lengths[index]:
        elapsed -= lengths[index]
        index += 1
    page = pages[index]
    scroll = min(max(0, int((elapsed - _BEFORE_SCROLL_S) * _COLUMNS_A_SECOND)), overhang(page))
    if scroll == overhang(page):
        return draw(page, scroll), lengths[index] - elapsed
    return draw(page, scroll), _BEFORE_SCROLL_S + (scroll + 1) / _COLUMNS_A_SECOND - elapsed
