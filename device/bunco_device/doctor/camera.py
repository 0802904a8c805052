"""The camera: its frames, a test roll and its aim."""

from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import chain

import cv2

from bunco_device.doctor import picture
from bunco_device.doctor.chairs import check_chairs
from bunco_device.doctor.context import Context
from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.play.refusals import refusal
from bunco_device.storage.settings import Settings
from bunco_hardware import Camera, Fault, Frame, open_camera
from bunco_hardware.camera import public_name
from bunco_vision import Reading, RollWatcher, annotate, read_dice

_SETTLE_S = 2.0  # for the exposure
_THROW_S = 20.0
_SLOWEST_FPS = 8


def check_camera(context: Context, source: str, settings: Settings) -> Iterator[Finding]:
    try:
        camera = open_camera(source, settings.mains_hz)
    except Fault as fault:
        yield context.absent("Camera", str(fault))
        return
    with closing(camera):
        try:
            yield from _check(context, camera, public_name(source))
        except Fault as fault:
            yield Finding("Camera", Verdict.FAILED, str(fault))


def _check(context: Context, camera: Camera, source: str) -> Iterator[Finding]:
    times, opening = [], []
    for frame in _frames(camera, _SETTLE_S if camera.live else 0.2):
        times.append(frame.seconds)
        if not camera.live:  # a video's first throw may come at once
            opening.append(frame)
    yield check_rate(frame, times)

    asking = context.ask is not None and camera.live
    if asking:
        context.tell("Sit at chair A. Take any dice out of the tray, then throw three in.")
    if asking or not camera.live:
        frame, reading = _watch(chain(opening, _frames(camera, _THROW_S)), frame)
    else:
        lying = read_dice(frame.pixels)
        reading = lying if lying.dice else None
    yield picture.check_light(frame.pixels)
    yield _check_roll(context, frame, reading, asking)
    yield picture.check_focus(frame.pixels, reading.seen if reading else ())
    if asking:
        side = reading.side if reading else None
        yield check_chairs(context, source, side, lambda: _side_of_throw(camera, frame))
    else:
        yield Finding("Chairs", Verdict.SKIPPED, "Needs someone to throw from chair A.")

    if asking and context.ask and context.ask("Put a die in each of the four corners. Ready?"):
        *_, frame = _frames(camera, 1)  # the first few may be older than the answer
        corners = read_dice(frame.pixels, dice=4)
        _keep(context, "framing", frame, corners)
        yield picture.check_framing(frame.pixels, corners.seen)
    else:
        yield Finding("Framing", Verdict.SKIPPED, "Needs someone to put dice in the corners.")


def _frames(camera: Camera, seconds: float) -> Iterator[Frame]:
    first = None
    while frame := camera.read():
        yield frame
        first = frame.seconds if first is None else first
        if frame.seconds - first >= seconds:
            return


def check_rate(frame: Frame, times: list[float]) -> Finding:
    height, width = frame.pixels.shape[:2]
    rate = (len(times) - 1) / max(times[-1] - times[0], 1e-6)
    words = f"{width}x{height} at {rate:.0f} frames a second."
    if rate < _SLOWEST_FPS:
        advice = (
            "Quick throws may be missed. A webcam slows down in dim light: add a lamp. "
            "Weak Wi-Fi or a busy computer can do the same."
        )
        return Finding("Camera", Verdict.WARNING, f"{words} {advice}")
    return Finding("Camera", Verdict.OK, words)


def _watch(frames: Iterator[Frame], frame: Frame) -> tuple[Frame, Reading | None]:
    watcher = RollWatcher()
    for frame in frames:
        if (reading := watcher.see(*frame)) is not None:
            return frame, reading
    return frame, None


def _side_of_throw(camera: Camera, frame: Frame) -> str | None:
    _, reading = _watch(_frames(camera, _THROW_S), frame)
    return reading.side if reading else None


def _check_roll(context: Context, frame: Frame, reading: Reading | None, asking: bool) -> Finding:
    look = _keep(context, "roll", frame, reading or read_dice(frame.pixels))
    if reading is None and not asking:
        return Finding("Test roll", Verdict.SKIPPED, f"No three dice were seen.{look}")
    if reading is None:
        advice = "No throw was seen. Check that the lens has no film on it, and faces the tray."
    elif reading.dice is None:
        advice = f"The throw was {reading}. {refusal(str(reading.reason))[2]}"
    elif asking and context.ask and not context.ask(f"Do the dice show {reading}?"):
        advice = f"Misread as {reading}. Try white dice with black pips, and less glare."
    else:
        return Finding("Test roll", Verdict.OK, f"Read as {reading}.{look}")
    return Finding("Test roll", Verdict.FAILED, advice + look)


def _keep(context: Context, name: str, frame: Frame, reading: Reading) -> str:
    """Save what the reader saw, and give a sentence that says where."""
    path = context.folder / f"doctor-{name}.jpg"
    with suppress(OSError):  # the disk has a finding of its own
        path.write_bytes(cv2.imencode(".jpg", annotate(frame.pixels, reading))[1].tobytes())
        return f" The picture is {path}"
    return ""
