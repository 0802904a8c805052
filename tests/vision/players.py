"""Players at a drawn tray, and what the watcher says of them."""

from itertools import chain

from bunco_sim.drawing import Tray
from bunco_vision import RollWatcher

SIDES = "left", "top", "right", "bottom"


class Players:
    def __init__(self, seed=0, fps=10):
        self.tray, self.watcher, self.readings = Tray(seed, fps), RollWatcher(), []
        self.do(self.tray.rest(0.2))

    def do(self, *actions):
        """What the watcher says meanwhile."""
        said = [one for timed in chain(*actions) if (one := self.watcher.see(*timed))]
        self.readings += said
        return [one.dice or one.reason for one in said]
