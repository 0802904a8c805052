"""Frames to rolls: one reading for each throw."""

from bunco_vision.reader import read_dice
from bunco_vision.reading import Picture, Reading


class RollWatcher:
    def __init__(self, dice: int = 3) -> None:
        self.dice = dice
        self.dice_out = False
        self._last = Reading(None)
        self._moved_at = 0.0

    def see(self, frame: Picture, seconds: float) -> Reading | None:
        last, reading = self._last, read_dice(frame, self.dice)
        self._last = reading
        if not reading.seen:
            self.dice_out = True
        if not reading.seen or [(d.x // 4, d.y // 4) for d in reading.seen] != [
            (d.x // 4, d.y // 4) for d in last.seen
        ]:
            self._moved_at = seconds
        elif self.dice_out and seconds - self._moved_at > (0.09 if reading.dice else 2):
            self.dice_out = False
            return reading
        return None
