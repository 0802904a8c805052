"""The table's sounds. Each is a few notes, high up where a piezo is loudest."""

from enum import Enum

_A5, _C6, _E6, _G6, _C7, _E7, _G7 = 880, 1047, 1319, 1568, 2093, 2637, 3136
_REST = 0


class Sound(Enum):
    """The value is the tune: pairs of hertz and milliseconds."""

    TICK = ((_E7, 30),)
    CLICK = ((_C7, 40),)
    UNDO = ((_E7, 70), (_C7, 70), (_G6, 90))
    AGAIN = ((_A5, 150), (_REST, 70), (_A5, 150))
    SNATCHED = ((_G7, 90), (_A5, 90), (_G7, 90), (_A5, 90), (_G7, 90), (_A5, 200))
    START = ((_G6, 110), (_C7, 220))
    BELL = ((_G7, 180), (_REST, 60), (_G7, 180), (_REST, 60), (_G7, 350))
    REMINDER = ((_C7, 100), (_REST, 80), (_E7, 100), (_REST, 80), (_C7, 100))
    TRIPLE = ((_C7, 80), (_E7, 80), (_G7, 140))
    BUNCO = ((_G6, 110), (_C7, 110), (_E7, 110), (_G7, 220), (_E7, 110), (_G7, 450))
    WIPE_OUT = ((_G6, 200), (_E6, 200), (_C6, 450))
    TROUBLE = ((_A5, 600),)
