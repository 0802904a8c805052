"""One short night of `make chaos`."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bunco_hub.rules import OVIEDO
from bunco_sim.trials.chaos import ChaosNight
from tests.programs import need

pytestmark = pytest.mark.slow


def test_a_night_of_kills_loses_nothing(tmp_path):
    need("mosquitto")
    kills = Counter()
    rules = replace(OVIEDO, targets=(1,), sets=1, goal=6, bunco_points=1, triple_points=1)
    night = ChaosNight(tmp_path, Random(1), kills, own_broker=True)
    # At two points a roll at most, a goal of six takes a roll for each of these.
    found = night.play(rules, rolls_a_kill=50, first=["Mosquitto", "table", "hub"])
    assert found.clean, found
    assert found.rounds == 1
    assert set(kills) == {"Mosquitto", "table", "hub"}
