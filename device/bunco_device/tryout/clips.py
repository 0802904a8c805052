"""A throw's frames, and saving them with a label in the form that the benchmark scores."""

import json
import threading
from bisect import bisect_left
from collections.abc import Sequence
from itertools import count
from math import hypot
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np

from bunco_device.storage.pictures import Pixels
from bunco_disk.whole import write_whole
from bunco_vision import Die, Reading, read_dice

LABELS = "labels.json"
LOOK_S = 0.09  # between frames that are read whole
_SNATCHED_S = 1.0  # from when dice are picked up to their refusal
_saving = threading.Lock()  # the tables of one night share a folder


class Shot(NamedTuple):
    seconds: float
    jpeg: bytes


class _Look(NamedTuple):
    seconds: float
    seen: Sequence[Die]


class NotSaved(Exception):
    """Its message names the cause and the fix."""


def as_jpeg(pixels: Pixels, quality: int) -> bytes:
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()


def lie_alike(these: Sequence[Die], those: Sequence[Die]) -> bool:
    """Whether two looks saw the same dice in the same places."""
    return len(these) == len(those) > 0 and all(
        any(hypot(a.x - b.x, a.y - b.y) < 0.15 * a.width for b in those) for a in these
    )


def save(
    folder: Path,
    clip: Sequence[Shot],
    dice: Sequence[int] | None,
    reading: Reading | None,
    at_s: float,
) -> Path:
    """Add a clip to the folder's labels. `dice` is None if nothing in it should count.

    `at_s` is when the watcher gave its reading or, if it gave none, when she said so.
    """
    times = _lying(clip, at_s, answered=reading is not None)
    settled_s, picked_up_s = (round(at - clip[0].seconds, 2) for at in times)
    rolls = (
        [{"dice": sorted(dice), "settled_s": settled_s, "picked_up_s": picked_up_s}] if dice else []
    )
    try:
        with _saving:
            folder.mkdir(parents=True, exist_ok=True)
            labels = _labels(folder / LABELS)
            names = (f"clip-{number:03}.avi" for number in count(1))
            path = next(folder / name for name in names if not (folder / name).exists())
            _write_video(path, clip)
            labels[path.name] = {"rolls": rolls, "read_as": str(reading or "nothing")}
            write_whole(folder / LABELS, json.dumps(labels, indent=1), mode=0o644)
    except OSError as error:
        raise NotSaved(
            f"The clip could not be saved in {folder} ({error.strerror or error}). Make room "
            "there, or start again with --data and another folder."
        ) from None
    return path


def _lying(clip: Sequence[Shot], at_s: float, *, answered: bool) -> tuple[float, float]:
    """When the thrown dice lay still: the latest time before `at_s` that dice kept their places.

    Earlier ones are the throw before, or a pass. With none seen, it is the whole clip.
    """
    spells: list[list[_Look]] = []
    for shot in clip:
        if not spells or shot.seconds - spells[-1][-1].seconds >= LOOK_S:
            look = _Look(shot.seconds, read_dice(_pixels(shot)).seen)
            if not spells or not lie_alike(look.seen, spells[-1][0].seen):
                spells.append([])
            spells[-1].append(look)
    lain = [s for s in spells if len(s) > 1 and s[0].seconds < at_s + LOOK_S]
    if answered:  # the dice were still there, or all but
        lain = [s for s in lain if s[-1].seconds > at_s - _SNATCHED_S]
    elif lain:  # a hand may be hiding some by now
        lain = [s for s in lain if len(s[0].seen) == max(len(one[0].seen) for one in lain)]
    if not lain:
        return clip[0].seconds, clip[-1].seconds
    same = [look.seconds for s in spells if lie_alike(s[0].seen, lain[-1][0].seen) for look in s]
    return min(same[0], at_s), max(same[-1], at_s) if answered else same[-1]


def _labels(path: Path) -> dict[str, Any]:
    try:
        return {**json.loads(path.read_bytes())} if path.exists() else {}
    except (ValueError, TypeError):
        raise NotSaved(f"{path} is not a labels file. Mend it or move it, and try again.") from None


def _write_video(path: Path, clip: Sequence[Shot]) -> None:
    """A file has one frame rate, so each of its frames is the shot nearest to that time."""
    times = [shot.seconds - clip[0].seconds for shot in clip]
    rate = max(round((len(clip) - 1) / max(times[-1], 0.1)), 1)
    writer = cv2.VideoWriter(
        str(path.absolute()), cv2.VideoWriter.fourcc(*"MJPG"), rate, _pixels(clip[0]).shape[1::-1]
    )
    frames = round(times[-1] * rate) + 1
    for frame in range(frames):
        nearest = min(bisect_left(times, (frame - 0.5) / rate), len(clip) - 1)
        writer.write(_pixels(clip[nearest]))
    writer.release()
    # OpenCV says nothing of a full disk or a closed folder.
    written = cv2.VideoCapture(str(path.absolute())) if path.exists() else None
    if not written or written.get(cv2.CAP_PROP_FRAME_COUNT) != frames:
        path.unlink(missing_ok=True)
        raise OSError("the video was not written whole")


def _pixels(shot: Shot) -> Any:
    return cv2.imdecode(np.frombuffer(shot.jpeg, np.uint8), cv2.IMREAD_COLOR)
