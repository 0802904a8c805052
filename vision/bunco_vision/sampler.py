"""Which frames are worth a scan.

A scan takes a small Pi about a tenth of a second, in which it sees nothing else. So scans go where
they tell most: to the start of a flight, and to the first frame in which the dice are still.
"""

from collections import deque
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property, partial

from bunco_vision.finder import Place
from bunco_vision.reading import Picture
from bunco_vision.thumbnail import Difference, Thumbnail

_STILL_S = 0.06  # the stillness that a roll needs: two frames at 30 fps
_FRAME_S = 0.03  # a faster camera tells no more
_STIR = 0.04  # of the picture: more than three dice change
_TICK_S = 0.09  # the usual pace: every frame at 10 fps
_SLOW_S = 0.11  # for a scan
_ARM_S = 0.15  # between scans of a flight in which an arm moves too
_WHOLE_ARM_S = 0.12  # between scans while an arm sweeps the tray, to the nearest frame
_REACH_S = 0.5  # between scans while a hand moves about dice that it has yet to take
_FLIGHT_S = 0.35
_GRAIN_S = 0.25  # between scans of an empty tray in which only noise seems to move
_REBOUND_S = 0.5  # in which dice may cross the picture, leave it, and come back off a wall
_STALE_S, _LYING_S = 1.0, 2.0  # the longest that a scan is trusted while nothing seems to change


class State(Enum):
    LYING = auto()  # dice lie in the tray, and nothing is owed for them
    OUT = auto()  # they are in a hand, or in the air and not yet known to be thrown
    LANDING = auto()  # they were thrown, and a reading is owed


@dataclass(frozen=True)
class SampledFrame:
    """A frame, with what came just before it."""

    now: Thumbnail
    earlier: Thumbnail  # long enough ago to tell stillness by; at the very start, `now` itself
    gap_s: float  # since the frame before

    @cached_property
    def change(self) -> Difference:
        return Difference(self.now, self.earlier)

    @property
    def moving(self) -> bool:
        """Whether anything moves, even one die."""
        return self.change.real

    @property
    def quiet(self) -> bool:
        """Whether nothing larger than the dice moves."""
        return self.change.part < _STIR or not self.moving

    @property
    def whole_arm(self) -> bool:
        return self.change.part > 4 * _STIR

    def holds_still(self, place: Place) -> bool:
        return self.earlier is not self.now and self.now.matches(self.earlier, place)


class Sampler:
    def __init__(self) -> None:
        self.zoom = 1.0  # the scanner's
        self.recent: deque[Thumbnail] = deque()
        self._scanned: SampledFrame | None = None
        self._resumed_s = 0.0  # the first frame after that scan
        self._landing_scans = 0

    def follows(self, frame: Picture, seconds: float) -> bool:
        """False where a recording starts again, or another camera takes over."""
        last = self.recent[-1] if self.recent else None
        return last is None or (last.seconds <= seconds and last.shape == frame.shape)

    def take(
        self, frame: Picture, seconds: float, state: State, dice: list[Place], unsettled: bool
    ) -> SampledFrame | None:
        """The frame, if it should be scanned. The latest scan showed `dice`, maybe `unsettled`."""
        recent, last = self.recent, self._scanned
        gap_s = seconds - recent[-1].seconds if recent else 0
        if recent and gap_s < (_TICK_S if state is State.LYING else _FRAME_S):
            return None
        if last and recent[-1] is last.now:
            self._resumed_s = seconds
        recent.append(Thumbnail(frame, seconds, self.zoom))
        while len(recent) > 2 and seconds - recent[1].seconds >= _REBOUND_S:
            recent.popleft()
        earlier = (one for one in reversed(recent) if seconds - one.seconds >= _STILL_S)
        sample = SampledFrame(recent[-1], next(earlier, recent[0]), gap_s)
        if last and seconds - sample.earlier.seconds < _STILL_S:
            return None
        pause_s = self._pause_s(sample, last, state, dice, unsettled) if last else 0
        sample.now.calm = pause_s >= _GRAIN_S
        if last and seconds - last.now.seconds < pause_s:
            return None
        self._scanned = sample
        self._landing_scans = self._landing_scans + 1 if state is State.LANDING else 0
        return sample

    def _pause_s(
        self,
        sample: SampledFrame,
        last: SampledFrame,
        state: State,
        dice: list[Place],
        unsettled: bool,
    ) -> float:
        """How long after the last scan the next is due."""
        if state is State.LANDING:
            if unsettled and all(map(sample.holds_still, dice)):
                return 0
            busy_s = self._resumed_s - last.now.seconds
            if unsettled and busy_s > _SLOW_S and not sample.moving:
                return busy_s + _STILL_S  # only two frames from after the scan can show stillness
            if not sample.moving:
                return 0 if last.moving or unsettled else _TICK_S
            if not self._landing_scans and busy_s < _SLOW_S:
                return _STILL_S  # once more, to see which way they fly
            # The time that a scan took is no pause, or a slow Pi would be busy as the dice stop.
            return busy_s + (_FLIGHT_S if sample.quiet else _ARM_S)
        if unsettled:
            return 0
        since = cache(partial(Difference, sample.now, last.now))  # most frames do not need it
        if not last.moving and not since().real:
            return _STALE_S if state is State.OUT else _LYING_S
        if state is State.OUT:
            if not dice and last.change.part > _STIR and last.change.faint and since().faint:
                return _GRAIN_S
            # Dice leave an arm over several frames, but those from out of view need catching early.
            return _WHOLE_ARM_S - sample.gap_s / 2 if last.whole_arm else _STILL_S
        if since().faint and all(sample.now.matches(last.now, place) for place in dice):
            return _LYING_S if dice else _GRAIN_S
        return _REACH_S if any(sample.now.matches(last.now, place) for place in dice) else _TICK_S
