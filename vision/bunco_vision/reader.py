"""Frame to reading: pale dice on a darker floor, and the holes in them."""

import cv2

from bunco_vision.reading import Die, Picture, Reading, Reason


def read_dice(frame: Picture, dice: int = 3) -> Reading:
    grey = cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY)
    pale = cv2.threshold(grey, 160, 255, cv2.THRESH_BINARY)[1]
    outlines, tree = cv2.findContours(pale, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    seen = []
    for index, outline in enumerate(outlines):
        (x, y), sides, _ = cv2.minAreaRect(outline)
        if tree[0][index][3] < 0 and min(sides) > max(20, 0.7 * max(sides)) and max(sides) < 99:
            holes = [o for o, t in zip(outlines, tree[0], strict=True) if t[3] == index]
            pips = sum(
                cv2.contourArea(hole) > 25 and min(cv2.minAreaRect(hole)[1]) > 7 for hole in holes
            )
            if 1 <= pips <= 6:
                seen.append(Die(x, y, min(sides), pips))
    if len(seen) != dice:
        return Reading(None, Reason.TOO_FEW if len(seen) < dice else Reason.TOO_MANY, tuple(seen))
    return Reading(tuple(sorted(die.value or 0 for die in seen)), None, tuple(seen))
