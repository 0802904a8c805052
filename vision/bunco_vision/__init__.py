"""Frames to readings, and a run of frames to rolls."""

from bunco_vision.annotation import annotate
from bunco_vision.reader import read_dice
from bunco_vision.reading import Die, Reading, Reason
from bunco_vision.watcher import RollWatcher

__all__ = ["Die", "Reading", "Reason", "RollWatcher", "annotate", "read_dice"]
