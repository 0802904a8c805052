import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco_hardware.fonts import NARROW, WIDE
from bunco_hardware.lettering import draw, faces, overhang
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
    assert 7 * 7 - int.from_bytes(draw(faces([die]))).bit_count() == die


def test_three_dice_stand_apart():
    assert sketch(draw(faces((1, 2, 6)))) == (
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
