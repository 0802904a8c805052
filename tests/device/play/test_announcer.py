"""Signs and sounds in fast play, and when the game's past changes under them."""

from itertools import groupby

import pytest

from bunco_device.panel import Pager
from bunco_device.play.sign_text import faces
from bunco_device.play.sounds import Sound
from bunco_hardware.mock import MockRig
from bunco_hardware.parts import Parts
from bunco_protocol.view import LastRoll, MovedRolls, ShiftOffer, Token
from tests.device.play.test_evening import MOVED, last

OFFER = ShiftOffer(n=7, chair="B", rolls=5, points=(0, 25))
BUNCO = last(5, (3, 3, 3), "bunco")


def test_at_a_throw_every_two_seconds_all_can_read_the_score_and_the_target(game):
    """Read from the dots ten times a second. A scores six times running, and then all miss."""
    rig, points = MockRig(), 0
    with Parts(lambda *_: None, lambda: game.now, rig) as parts:
        pager = Pager(parts)
        for n, (chair, then) in enumerate(zip("AAAAAAABCDAB", "AAAAAABCDABC", strict=True), 1):
            hit = chair == then
            dice, points = (1, 3, 5) if hit else (1, 2, 5), points + hit
            game.roll(*dice)
            game.tell(
                last=last(n, dice, "hit" if hit else "miss", chair),
                points=(points, 0),
                turn=then,
                lamp=then,
                token=Token(name="Traveling", holder=f"Guest {n // 5}"),
            )
            samples = []
            for _ in range(20):
                pager.show(game.table.show(), game.now)
                samples.append(rig.texts)
                game.wait(0.1)
            for each, texts in zip("ABCD", zip(*samples, strict=True), strict=True):
                standing = f"③ {points}-0" if each in "AC" else f"③ 0-{points}"
                shown = [text for text, _ in groupby(texts)]
                assert shown == ([faces(dice), standing] if each == chair else [standing])
                assert texts.count(standing) >= 9


def test_a_score_too_long_to_share_a_sign_takes_turns_with_the_target(game):
    game.tell(points=(104, 100))
    assert game.sign("B") == ("100-104", "ON 3")


@pytest.mark.parametrize(
    ("kind", "changes", "sounds"),
    [
        ("hit", {}, ["SCORED"]),
        ("miss", {"turn": "B"}, ["PASS"]),
        ("triple", {}, ["TRIPLE"]),
        ("bunco", {"turn": "B"}, ["BUNCO", "PASS"]),
        ("wipe_out", {"turn": "B"}, ["WIPE_OUT", "PASS"]),
        ("hit", {"phase": "ring", "turn": None}, ["REMINDER"]),
    ],
)
def test_the_sound_says_go_on_or_pass_the_dice(game, kind, changes, sounds):
    game.roll(1, 2, 3)
    game.tell(last=LastRoll(n=1, dice=(1, 2, 3), chair="A", points=0, kind=kind), **changes)
    assert game.heard() == ["TICK", *sounds]


def test_the_sounds_are_low_and_those_that_steer_play_are_long():
    assert max(hertz for sound in Sound for hertz, _ in sound.value) <= 1600
    for sound in (Sound.SCORED, Sound.PASS, Sound.AGAIN):
        assert max(hertz for hertz, _ in sound.value) < 1100
        assert 400 <= sum(milliseconds for _, milliseconds in sound.value) <= 700


@pytest.mark.parametrize("now_last", [None, last(4, (1, 2, 4)), last(5, (3, 3, 4), "hit")])
def test_a_bunco_that_is_struck_or_corrected_goes_at_once_and_in_silence(game, now_last):
    game.tell(last=BUNCO, points=(21, 0))
    game.heard()
    game.tell(last=now_last, points=(2, 0), amended=1)
    assert (game.sign("B"), game.heard()) == (("③ 0-2",), [])


def test_a_result_that_is_corrected_while_on_show_changes_at_once(game):
    game.tell(round=2, phase="seated", seats=MOVED, last=BUNCO, winners="AC", points=(25, 4))
    game.tell(last=None, winners="BD", points=(3, 4), amended=1)
    assert game.sign("B") == ("WON", "4-3")


def test_no_old_fanfare_or_notice_outlasts_a_reconnection(head):
    head.lose_wifi()
    head.roll(3, 3, 3)
    head.press("bell")
    head.heard()
    head.hub.change(last=BUNCO, points=(21, 0))
    head.regain_wifi()
    head.wait(1)
    assert (head.sign("B"), head.heard()) == (("③ 0-21",), [])


def test_when_the_hub_moves_rolls_the_table_says_so_once(game):
    game.tell(last=last(6, (1, 2, 3), "hit"), moved=MovedRolls(n=6, rolls=4), points=(0, 9))
    assert (game.sign("B"), game.heard()) == (("FIXED", "③ 9-0"), ["FIXED", "SCORED"])
    game.tell(last=last(7, (1, 2, 3), "hit"))
    assert (game.sign("B"), game.heard()) == (("③ 9-0",), ["SCORED"])


def test_a_hold_shows_the_score_that_a_shift_would_give_and_one_more_press_takes_it(game):
    game.press("B", 2)
    game.tell(shift=OFFER, amended=1)
    assert (game.sign("B"), game.sign("A")) == (("25-0?", "PRESS", "TO FIX"), ("0-25?",))
    game.wait(10)
    game.press("B")
    assert (game.story, game.hub.log[-1].offer) == (["my_roll", "shift"], 7)


def test_only_her_press_takes_a_shift_and_only_while_it_is_on_show(game):
    game.tell(shift=OFFER)
    game.press("C")
    game.wait(13)
    game.press("B")
    game.plug_in()
    game.press("B")
    assert game.story == ["my_turn"] * 3


def test_between_rounds_the_signs_speak_to_those_leaving_and_then_to_those_arriving(game):
    def spoken_to():
        return list(game.table.show().names)

    game.tell(round=2, phase="seated", seats=MOVED, winners="AC")
    assert spoken_to() == ["Ann", "Bea", "Cat", "Dot"]
    game.wait(10)
    game.roll(1, 2, 4)  # idly, while the moves are on show
    assert game.sign("B") == (faces([1, 2, 4]),)
    assert spoken_to() == ["Ann", "Bea", "Cat", "Dot"]
    game.wait(10)
    assert spoken_to() == ["Ann", "Eve", None, "Cat"]
