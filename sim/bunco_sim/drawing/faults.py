"""Camera faults that show in a single frame, for training and for measuring alike."""

import numpy as np

from bunco_sim.drawing.camera import Array


def flickered(
    frame: Array, phase: float, depth: float = 0.25, bands: float = 3, hardness: float = 1
) -> Array:
    """Under a lamp that pulses while a rolling shutter works down the rows.

    The darkest rows lose `depth` of their light. `phase` is in radians, and advancing it from
    frame to frame makes the bands drift. A `hardness` above 1 gives a dimmed LED's sharp edges.
    """
    wave = np.sin(np.linspace(0, 2 * np.pi * bands, len(frame)) + phase)
    gain = 1 - depth * (1 - (hardness * wave).clip(-1, 1)) / 2
    return np.asarray(frame * gain.astype(np.float32)[:, None, None], frame.dtype)
