"""Frames to readings, and a run of frames to rolls."""

from bunco_vision.annotation import annotate
from bunco_vision.reader import read_dice
from bunco_vision.reading import Die, Reading, Reason, Side
from bunco_vision.watcher import RollWatcher

__all__ = ["Die", "Reading", "Reason", "RollWatcher", "Side", "annotate", "read_dice"]
