import numpy as np
import pytest

from bunco_sim.drawing import Tray
from bunco_vision import RollWatcher


@pytest.mark.parametrize("seed", range(6))
def test_each_drawn_throw_is_exactly_one_right_roll(seed):
    tray, watcher, now = Tray(seed), RollWatcher(), 0
    for faces in np.random.default_rng(seed).integers(1, 7, (6, 3)).tolist():
        frames = list(tray.throw(faces, now))
        now = frames[-1][1]
        said = [reading.dice for timed in frames if (reading := watcher.see(*timed))]
        assert said == [tuple(sorted(faces))]


def test_the_seed_decides_every_pixel():
    first, again, other = (list(Tray(seed).throw((1, 2, 3)))[-1][0] for seed in (7, 7, 8))
    assert (first == again).all()
    assert (first != other).any()


def test_a_die_has_no_seven():
    with pytest.raises(ValueError, match="1 to 6"):
        list(Tray().throw((1, 2, 7)))
