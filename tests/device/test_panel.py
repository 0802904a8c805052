"""Pages, scrolling and tunes, read back from the mock pins."""

import itertools

import pytest

from bunco_device.panel import Pager, Tunes
from bunco_device.play.announcer import Show
from bunco_device.play.sounds import Sound
from bunco_hardware.lettering import draw, overhang
from bunco_hardware.mock import MockRig
from bunco_hardware.parts import Parts


@pytest.fixture
def rig():
    return MockRig()


@pytest.fixture
def parts(rig):
    with Parts(lambda *_: None, lambda: 0.0, rig) as parts:
        yield parts


def watch(parts, rig, pages, seconds):
    """When chair A's sign was redrawn, and what it then showed."""
    signs, now, seen = Pager(parts), 0.0, []
    while now < seconds:
        signs.show(Show((pages,) * 4, "", 50, 50), now)
        seen.append((round(now, 2), rig.texts[0], rig.dots[0]))
        now = signs.due + 1e-6
    return seen


def test_pages_take_turns(parts, rig):
    seen = watch(parts, rig, ("Zoë", "GO 2C"), 4)
    assert [each[:2] for each in seen] == [(0, "ZOE"), (1.5, "GO 2C"), (3, "ZOE")]


def test_a_long_name_rests_scrolls_to_its_end_and_rests(parts, rig):
    name = "Marie-Thérèse Ångström"
    seen = watch(parts, rig, (name, "STAY"), 8)
    scroll = list(itertools.takewhile(lambda each: each[1] != "STAY", seen))
    assert [dots for *_, dots in scroll] == [draw(name, n) for n in range(overhang(name) + 1)]
    assert scroll[1][0] > 0.5
    assert seen[len(scroll)][0] - scroll[-1][0] > 0.5


def test_sounds_play_one_after_another_and_end_in_silence(parts, rig):
    tunes = Tunes(parts)
    tunes.play([Sound.BELL], 70, 0)
    tunes.play([Sound.TICK], 70, 0.1)
    while rig.tone or tunes.due < 10:
        tunes.play([], 70, tunes.due)
    notes = [hertz for sound in (Sound.BELL, Sound.TICK) for hertz, _ in sound.value if hertz]
    assert list(rig.tones) == notes


def test_no_two_sounds_are_alike():
    assert len(Sound) == len(Sound.__members__)
