import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco_hardware.fonts import DICE, NARROW, WIDE
from bunco_hardware.lettering import draw, overhang, wrap
from bunco_hardware.mock import sketch
from bunco_hardware.mock.reading import read


@pytest.mark.parametrize(
    "text", ["BUNCO!", "AGAIN", "OFFLINE", "HEAD C", "GO 100D", "104-99", "6 21-18", "BARBARA", ""]
)
def test_the_games_words_fit_without_scrolling(text):
    assert overhang(text) == 0
    assert read(draw(text)) == text


@pytest.mark.parametrize(
    "name, shown",
    [
        ("José", "JOSE"),
        ("Jose\u0301", "JOSE"),
        ("Søren", "SOREN"),
        ("Groß", "GROSS"),
        ("O\u2019Neil", "O'NEIL"),
        ("Мария", "MARIYA"),
        ("美玲", "MEILING"),
        ("Jo 🎉", "JO"),
        ("Jo 👍🏽", "JO"),
        ("🎉", "?"),
        (" Al\tB\n", "AL B"),
    ],
)
def test_a_name_is_spelt_in_the_signs_own_letters(name, shown):
    assert read(draw(name)) == shown


def test_a_long_name_scrolls_from_its_first_letter_to_its_last():
    name = "Wilhelmina K"
    assert read(draw(name, -1)).startswith("WILHE")
    assert read(draw(name, overhang(name))).endswith("MINA K")
    assert draw(name, 999) == draw(name, overhang(name)) != draw(name, overhang(name) - 1)


@pytest.mark.parametrize("die", range(1, 7))
def test_a_die_shows_as_many_pips_as_it_is_worth(die):
    assert 7 * 7 - int.from_bytes(draw(DICE[die - 1])).bit_count() == die


def test_three_dice_stand_apart():
    assert sketch(draw("⚀⚁⚅")) == (
        "  ███████   █████▀█   █▀███▀█   ",
        "  ███▀███   ███████   █▀███▀█   ",
        "  ███████   █▀█████   █▀███▀█   ",
        "  ▀▀▀▀▀▀▀   ▀▀▀▀▀▀▀   ▀▀▀▀▀▀▀   ",
    )


def test_no_two_characters_look_alike():
    glyphs = {*WIDE.items(), *NARROW.items()}
    assert len({glyph for _, glyph in glyphs}) == len(glyphs)


@given(st.text(), st.integers(-5, 500))
def test_any_text_gives_a_picture_that_can_be_read(text, scroll):
    dots = draw(text, scroll)
    assert len(dots) == 32
    assert "\ufffd" not in read(dots)


def test_the_target_keeps_to_the_left_and_any_score_that_fits_keeps_to_the_right():
    for text in ("① 0-0", "③ 20-20", "⑥ 104-98"):
        dots = draw(text)
        assert (overhang(text), read(dots)) == (0, text)
        assert dots[0] and dots[-1] and bytes(3) in dots


def test_short_words_take_turns_and_a_long_one_is_left_to_scroll():
    assert wrap("WAIT FOR BEEP") == ("WAIT FOR", "BEEP")
    assert wrap("Ann B.") == ("Ann B.",)
    assert wrap("Jo Featherstonehaugh") == ("Jo Featherstonehaugh",)
