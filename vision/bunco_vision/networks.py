"""Runs the two small networks in models/ through OpenCV. `sim/training` makes them."""

import threading
from importlib.resources import files

import cv2
import numpy as np

from bunco_vision.reading import Picture

_loaded = threading.local()  # a cv2 network holds its input, so threads cannot share one


def run(name: str, planes: Picture) -> Picture:
    """One network's answer for one float32 picture, given a channel at a time."""
    networks: dict[str, cv2.dnn.Net] = vars(_loaded)
    if name not in networks:
        model = files("bunco_vision").joinpath("models", f"{name}.onnx").read_bytes()
        networks[name] = cv2.dnn.readNetFromONNX(np.frombuffer(model, np.uint8))
    networks[name].setInput(np.ascontiguousarray(planes)[None])
    return np.array(networks[name].forward()[0])


def chance(logits: Picture) -> Picture:
    return np.asarray(0.5 + 0.5 * np.tanh(logits / 2))
