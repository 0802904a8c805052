"""Rings round the dice, and the doctor's own advice on light, focus and size."""

from collections import deque
from collections.abc import Sequence

from bunco_device.doctor import picture
from bunco_device.doctor.camera import check_rate
from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.tryout.clips import LOOK_S, as_jpeg, lie_alike
from bunco_hardware import Frame
from bunco_vision import Die, annotate, read_dice

_EVERY_S = 0.7  # any faster could not be read
_STANDS_S = 10.0
_NO_DICE = {
    "Focus": "Put three dice in the tray. If they get no rings, wipe the lens and add light.",
    "Size": "Put three dice in the tray. It should just fill the picture, seen from above.",
}


class Aiming:
    """Focus and size are judged on dice at rest, and stand while the dice are in a hand."""

    def __init__(self) -> None:
        self.jpeg = b""  # the latest picture, with its rings
        self._findings = {
            part: Finding(part, Verdict.SKIPPED, "Waiting for a picture.")
            for part in ("Light", "Focus", "Size", "Camera")
        }
        self._times: deque[float] = deque(maxlen=30)
        self._seen: Sequence[Die] = ()
        self._looked_s = self._due_s = self._rested_s = float("-inf")

    @property
    def findings(self) -> list[Finding]:
        return list(self._findings.values())

    def see(self, frame: Frame) -> None:
        self._times.append(frame.seconds)
        if frame.seconds - self._looked_s >= LOOK_S:
            reading = read_dice(frame.pixels)
            self.jpeg = as_jpeg(annotate(frame.pixels, reading, caption=False), 80)
            self._judge(frame, reading.seen if lie_alike(reading.seen, self._seen) else ())
            self._seen, self._looked_s = reading.seen, frame.seconds

    def _judge(self, frame: Frame, resting: Sequence[Die]) -> None:
        found = []
        if frame.seconds >= self._due_s and len(self._times) > 1:
            self._due_s = frame.seconds + _EVERY_S
            found += [picture.check_light(frame.pixels), check_rate(frame, list(self._times))]
            if resting:
                self._rested_s = frame.seconds
                found += [
                    picture.check_focus(frame.pixels, resting),
                    picture.check_size(frame.pixels, resting),
                ]
            elif frame.seconds - self._rested_s > _STANDS_S:
                found += [Finding(part, Verdict.SKIPPED, ask) for part, ask in _NO_DICE.items()]
        self._findings |= {finding.part: finding for finding in found}
