"""Time in play when the table was not watching the dice, so that throws may have gone uncounted."""

from bunco_protocol.moment import ROLLING, Moment
from bunco_protocol.report import Blind

SHORTEST_S = 1.0  # the watcher starts afresh after a gap, so even a short one can hide a throw


class BlindTime:
    """`left_off` is where the night stood when the program last stopped, if it has run before."""

    def __init__(self, left_off: Moment | None) -> None:
        self._left_off = left_off
        self._lost_at: float | None = None  # the camera's last frame, while it gives none
        self._play: Moment | None = None  # while throws count
        self._play_since = 0.0
        # With no clock that runs while it is off, the table leaves the length to the hub.
        self._due = [Blind(saw=left_off)] if left_off and left_off.phase in ROLLING else []

    def lose(self, since: float) -> None:
        if self._lost_at is None:
            self._lost_at = since

    def regain(self, now: float) -> None:
        self._end_stretch(now)
        self._lost_at = None

    def follow(self, moment: Moment, now: float) -> None:
        """Call with each of the hub's views."""
        play = moment if moment.phase in ROLLING else None
        left_off, self._left_off = self._left_off, None
        if left_off and play and _game(left_off) != _game(play):
            self._due.append(Blind(saw=play))
        if _game(play) != _game(self._play):
            self._end_stretch(now)
            self._play, self._play_since = play, now

    def take(self) -> list[Blind]:
        due, self._due = self._due, []
        return due

    def _end_stretch(self, now: float) -> None:
        if self._play and self._lost_at is not None:
            seconds = now - max(self._lost_at, self._play_since)
            if seconds >= SHORTEST_S:
                self._due.append(Blind(saw=self._play, seconds=round(seconds)))


def _game(moment: Moment | None) -> object:
    return (moment.night, moment.round) if moment and moment.phase in ROLLING else None
