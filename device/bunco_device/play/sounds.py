"""The table's sounds, and which of them a change of view calls for.

Age takes hearing from the top down, so no note is above 1,600 Hz. A piezo is loudest higher up,
where its square wave's overtones still reach. The sounds differ in rhythm as well as in pitch.
"""

from enum import Enum

from bunco_protocol import View
from bunco_protocol.moment import ROLLING

_C5, _D5, _E5, _G5, _A5, _C6, _E6, _G6 = 523, 587, 659, 784, 880, 1047, 1319, 1568
_REST = 0


class Sound(Enum):
    """The value is the tune: pairs of hertz and milliseconds."""

    TICK = ((_E6, 70),)
    SCORED = ((_G5, 160), (_C6, 300))
    PASS = ((_D5, 480),)
    CLICK = ((_C6, 60),)
    UNDO = ((_C6, 110), (_G5, 110), (_E5, 160))
    AGAIN = ((_A5, 150), (_REST, 90), (_A5, 150), (_REST, 90), (_A5, 150))
    SNATCHED = ((_E6, 100), (_E5, 100), (_E6, 100), (_E5, 100), (_E6, 100), (_E5, 220))
    FIXED = ((_C6, 250), (_G5, 250), (_REST, 80), (_C6, 250), (_G5, 250))
    START = ((_G5, 200), (_REST, 150), (_G5, 200), (_REST, 150), (_E6, 450))
    BELL = ((_G6, 250), (_REST, 70), (_G6, 250), (_REST, 70), (_G6, 450))
    REMINDER = ((_C6, 150), (_REST, 80), (_E6, 150), (_REST, 80), (_C6, 150))
    TRIPLE = ((_G5, 120), (_C6, 120), (_E6, 120), (_G6, 260))
    BUNCO = ((_G5, 130), (_C6, 130), (_E6, 130), (_G6, 260), (_E6, 130), (_G6, 500))
    WIPE_OUT = ((_G5, 250), (_E5, 250), (_C5, 550))
    TROUBLE = ((_A5, 350), (_C5, 350), (_A5, 350), (_C5, 350))


_FANFARES = {"bunco": Sound.BUNCO, "triple": Sound.TRIPLE, "wipe_out": Sound.WIPE_OUT}


def roll_sounds(view: View) -> list[Sound]:
    """For a view whose last roll is new: any fanfare, and whether to go on or pass the dice."""
    if view.last is None:
        return []
    sounds = [_FANFARES[view.last.kind]] if view.last.kind in _FANFARES else []
    rolling = view.now.phase in ROLLING
    if view.last.kind == "miss" or (rolling and view.turn not in (None, view.last.chair)):
        return [*sounds, Sound.PASS]
    return sounds or ([Sound.SCORED] if rolling else [])


def phase_sounds(old: View, new: View) -> list[Sound]:
    if new.rung and not old.rung:
        return [Sound.BELL]
    if new.now.phase == "playing" and old.now.phase in ("seated", "warm_up", "paused"):
        return [Sound.START]
    return [Sound.REMINDER] if new.now.phase == "ring" != old.now.phase else []
