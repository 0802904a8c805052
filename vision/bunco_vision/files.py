"""Pictures and videos from disk as frames, with a plain message for a file that is neither."""

import io
import os
import warnings
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from bunco_vision.reading import Picture

_MOST_PIXELS = 80_000_000
_MOST_BYTES = 200_000_000
_LONGEST_SIDE = 4096
_TOO_LARGE = "the picture is too large; save a copy of under 80 megapixels and 200 MB"


class BadFile(Exception):
    """Its message names the cause and the fix."""


def load_picture(path: Path) -> Picture:
    """An upright BGR frame from a picture of any depth: colour, grey or transparent.

    Pillow decodes it, because OpenCV fills in the rest of a cut-off JPEG with grey, and can tell a
    picture's size only by unpacking all of it.
    """
    if _size(path) > _MOST_BYTES:
        raise BadFile(_TOO_LARGE)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(path.read_bytes()))
            if image.width * image.height > _MOST_PIXELS:
                raise BadFile(_TOO_LARGE)
            image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            return _as_frame(ImageOps.exif_transpose(image) or image)
    except Image.DecompressionBombError:
        raise BadFile(_TOO_LARGE) from None
    except UnidentifiedImageError:
        raise BadFile("not a picture that can be opened; save it as JPEG or PNG") from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadFile("the picture is cut off or damaged; copy it again") from None


def _as_frame(image: Image.Image) -> Picture:
    if image.mode.startswith("I"):  # Pillow would clip 16 bits of grey to white
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "grey"), image.convert("RGBA"))
    return cv2.cvtColor(np.asarray(image.convert("RGB")), cv2.COLOR_RGB2BGR)


def save_picture(path: Path, frame: Picture) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cv2.imencode(path.suffix, frame)[1].tobytes())
    except OSError as error:
        raise BadFile(f"cannot be written ({error.strerror}); choose another folder") from None


def video_frames(path: Path) -> Iterator[tuple[Picture, float]]:
    """Each frame with its time in the video. A video that is cut off raises where it ends."""
    _size(path)
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # its complaints would bury ours
    capture = cv2.VideoCapture(os.fsdecode(path.absolute()))
    try:
        fps = capture.get(cv2.CAP_PROP_FPS)
        fps = fps if 0 < fps < 1000 else 30
        promised_s = capture.get(cv2.CAP_PROP_FRAME_COUNT) / fps
        seconds = None
        while (grabbed := capture.read())[0]:
            # Phones vary their frame rate, so a frame's own time is better than a count.
            stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            seconds = 0.0 if seconds is None else stamp if stamp > seconds else seconds + 1 / fps
            yield grabbed[1], seconds
    finally:
        capture.release()
    if seconds is None:
        raise BadFile("not a video that can be played, or cut off; try an MP4 or AVI file")
    if seconds < 0.9 * promised_s - 1:
        raise BadFile(f"the video is cut off at {seconds:.1f} s of {promised_s:.1f}; copy it again")


def _size(path: Path) -> int:
    try:
        with path.open("rb"):
            size = path.stat().st_size
    except FileNotFoundError:
        raise BadFile("no such file; check its name") from None
    except IsADirectoryError:
        raise BadFile("this is a folder; name the files in it") from None
    except OSError as error:
        raise BadFile(f"cannot be opened ({error.strerror}); check its permissions") from None
    if not size:
        raise BadFile("the file is empty; copy it again")
    return size
