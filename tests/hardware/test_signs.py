import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from luma.led_matrix.device import max7219 as luma_max7219
from PIL import Image

from bunco_hardware import Fault, max7219
from bunco_hardware.lettering import draw
from bunco_hardware.mock import MockRig
from bunco_hardware.mock.chain import Chain
from bunco_hardware.parts import Parts
from bunco_hardware.signs import BUDGET_MA

WORDS = ("ROLL", "12-7", "GO 10C", "⚀⚃⚅")
PICTURES = [draw(word) for word in WORDS]
FULL = [b"\xff" * 32] * 4


def drawn_ma(chain):
    return max7219.current_ma(int.from_bytes(b"".join(chain.dots)).bit_count(), chain.intensity)


def test_each_chair_sees_its_own_sign(bench):
    bench.parts.signs.show(PICTURES, 50)
    assert bench.rig.texts == WORDS


@given(st.lists(st.binary(min_size=128, max_size=128), min_size=1, max_size=3), st.integers(0, 100))
def test_any_pictures_arrive_whole_and_within_the_current_budget(frames, brightness):
    rig = MockRig()
    with Parts(print, float, rig) as parts:
        for frame in frames:
            pictures = tuple(frame[start : start + 32] for start in range(0, 128, 32))
            parts.signs.show(pictures, brightness)
            assert rig.dots == pictures
            assert drawn_ma(rig.chain) <= BUDGET_MA


def test_no_moment_between_a_sparse_picture_and_a_full_one_is_over_budget(bench, monkeypatch):
    chain, seen = bench.rig.chain, []
    bench.parts.signs.show(PICTURES, 50)

    def write(data):
        Chain.write(chain, data)
        seen.append(drawn_ma(chain))

    monkeypatch.setattr(chain, "write", write)
    for pictures in (FULL, [draw("1")] * 4, FULL):
        bench.parts.signs.show(pictures, 100)
    assert len(seen) > 24
    assert max(seen) <= BUDGET_MA


def test_the_hostess_turns_the_brightness_up_and_down(bench):
    levels = []
    for brightness in (0, 50, 100):
        bench.parts.signs.show([draw("TIE")] * 4, brightness)
        levels.append(bench.rig.intensity)
        assert bench.rig.texts == ("TIE",) * 4
    assert levels == [0, 3, 7]


def test_an_unchanged_picture_sends_nothing(bench):
    bench.parts.signs.show(PICTURES, 50)
    writes = bench.rig.writes
    bench.now += 4
    bench.parts.signs.show(list(PICTURES), 50)
    assert bench.rig.writes == writes


@pytest.mark.parametrize("register, value", [(0x0F, 1), (0x0C, 0), (0x0B, 2), (9, 255), (3, 255)])
def test_a_glitch_in_one_chip_is_gone_in_five_seconds(bench, register, value):
    bench.parts.signs.show(PICTURES, 50)
    bench.rig.chain.write(bytes(10) + bytes([register, value]) + bytes(20))
    assert bench.rig.texts != WORDS
    bench.now += 5
    bench.parts.signs.show(PICTURES, 50)
    assert bench.rig.texts == WORDS


@pytest.mark.parametrize("jump", [5, -3600])
def test_signs_that_lost_power_come_back_even_if_the_clock_jumps(bench, jump):
    bench.parts.signs.show(PICTURES, 50)
    bench.rig.chain.power_up()
    bench.now += jump
    bench.parts.signs.show(PICTURES, 50)
    assert bench.rig.texts == WORDS


def test_a_failed_write_says_what_to_check_and_the_next_one_starts_afresh(bench, mocker):
    bench.parts.signs.show(PICTURES, 50)
    mocker.patch.object(bench.rig.chain, "write", side_effect=OSError("transfer failed"))
    with pytest.raises(Fault, match=r"dtparam=spi=on.*GPIO10"):
        bench.parts.signs.show(FULL, 50)
    mocker.stopall()
    bench.rig.chain.power_up()
    bench.parts.signs.show(PICTURES, 50)
    assert bench.rig.texts == WORDS


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize("turn, luma_turn", [(0, 90), (90, 0), (180, -90), (270, 180)])
@pytest.mark.parametrize("reverse", [False, True])
def test_every_mounting_lights_the_dots_that_lumas_driver_would(bench, turn, luma_turn, reverse):
    picture = random.Random(turn).randbytes(32)
    bench.restart(turn=turn, reverse=reverse)
    bench.parts.signs.show([picture] * 4, 50)

    theirs = Chain()
    theirs.data, theirs.cleanup = theirs.write, theirs.close
    image = Image.new("1", (128, 8))
    image.putdata([255 * (column >> y & 1) for y in range(8) for column in picture * 4])
    luma_max7219(
        theirs,
        cascaded=16,
        block_orientation=luma_turn,
        blocks_arranged_in_reverse_order=not reverse,  # luma expects IN on the left
    ).display(image)
    assert bench.rig.dots == theirs.dots
