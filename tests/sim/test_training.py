"""The part of training that needs no torch: the scenes, and what is said to be true of them."""

from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

from bunco_vision import finder, read_dice


@pytest.fixture
def training(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "sim" / "training")
    return import_module


def test_the_seed_decides_a_scene(training):
    first, again, other = (training("scenes").scene(1, number) for number in (3, 3, 4))
    assert (first.jpeg, first.dice) == (again.jpeg, again.dice)
    assert first.jpeg != other.jpeg


def test_the_finders_lesson_decodes_to_where_the_dice_are(training):
    misses = []
    for number in range(12):
        scene = training("scenes").scene(1, number)
        _, cells = training("examples").for_finder(scene)
        cells[0] = np.where(cells[0] > 0.99, 9, -9)
        for place in finder.places_in(cells, *scene.frame().shape[:2]):
            misses.append(min(np.hypot(die.x - place.x, die.y - place.y) for die in scene.dice))
    assert len(misses) > 30
    assert max(misses) < 0.01


@pytest.mark.slow
def test_four_in_five_throws_of_ivory_and_casino_dice_are_read(training):
    trays = (training("throws").throws("shop", "fair", 3, number) for number in range(30))
    said = [(read_dice(frame).dice, faces) for tray in trays for frame, faces in tray]
    assert sum(dice == faces for dice, faces in said) >= 0.8 * len(said)
