"""What a real room and a real camera do to a run of clean frames."""

from collections.abc import Sequence
from math import exp, pi, sin

import cv2
import numpy as np

from bunco_sim.drawing.camera import Array
from bunco_sim.drawing.faults import flickered
from bunco_sim.drawing.tray import Frames


def ringing_mast(frames: Frames, knocks_s: Sequence[float]) -> Frames:
    """After each knock the picture swings by 1% of its height, eight times a second, dying away."""
    for frame, seconds in frames:
        ages = [seconds - knock for knock in knocks_s if 0 < seconds - knock < 3]
        swing = sum(sin(2 * pi * 8 * age) * exp(-2 * age) for age in ages) * len(frame) / 100
        shift = np.array([[1, 0, swing], [0, 1, -swing / 2]])
        size = frame.shape[1], frame.shape[0]
        yield cv2.warpAffine(frame, shift, size, borderMode=cv2.BORDER_REPLICATE), seconds


def flickering_lamp(frames: Frames) -> Frames:
    for frame, seconds in frames:
        yield flickered(frame, phase=27 * seconds), seconds


def hunting_webcam(frames: Frames) -> Frames:
    """Exposure and colour follow the scene late, and the focus slips while they are out."""
    first = metered = None
    for frame, seconds in frames:
        light = np.add(cv2.mean(frame)[:3], 1)
        if first is None or metered is None:
            first = metered = light
        metered = metered + (light - metered) / 8
        blur = min(2.0, 20 * abs(float(np.log(light.sum() / metered.sum()))))
        soft = cv2.GaussianBlur(frame, (0, 0), blur) if blur > 0.4 else frame
        yield cv2.transform(soft, np.diag(np.clip(first / metered, 0.5, 2))), seconds


def dim_lamp(frames: Frames) -> Frames:
    """A third of the light, most of it red, and the grain that goes with it."""
    grains: list[Array] = []
    chance = np.random.default_rng(0)
    for index, (frame, seconds) in enumerate(frames):
        grains = grains or list(chance.normal(0, 5, (11, *frame.shape)).astype(np.int16))
        dim = cv2.transform(frame, np.diag([0.25, 0.33, 0.42]))
        yield cv2.add(dim, grains[index % len(grains)], dtype=cv2.CV_8U), seconds


def distant_webcam(frames: Frames) -> Frames:
    """The tray takes half the height of a 1280x720 picture of a plain table."""
    for frame, seconds in frames:
        wide = np.full((720, 1280, 3), (70, 100, 130), np.uint8)
        wide[180:540, 400:880] = cv2.resize(frame, (480, 360), interpolation=cv2.INTER_AREA)
        yield wide, seconds


def pi_camera(frames: Frames) -> Frames:
    return ((cv2.resize(frame, (1024, 768)), seconds) for frame, seconds in frames)


def uneven_phone(frames: Frames) -> Frames:
    """A browser sends 10 to 15 frames a second, as they happen to be ready."""
    chance, due_s = np.random.default_rng(0), 0.0
    for frame, seconds in frames:
        if seconds >= due_s:
            due_s = seconds + chance.uniform(0.03, 0.12)
            yield frame, seconds
