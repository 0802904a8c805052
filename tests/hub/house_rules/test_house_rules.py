import sys
from contextlib import suppress
from dataclasses import fields, replace

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from bunco_cli import main
from bunco_hub.house_rules import (
    BadRulesFile,
    club_rules,
    load_rules,
    read_rules,
    save_club_rules,
    write_rules,
)
from bunco_hub.house_rules.describe import describe, examples
from bunco_hub.house_rules.switches import BY_NAME
from bunco_hub.rules import CLASSIC, OVIEDO, HouseRules
from bunco_hub.store import Store
from tests.hub.party import Party
from tests.hub.rules.strategies import house_rules


def test_saved_rules_are_text_and_no_encoding_is_guessed(monkeypatch):
    monkeypatch.delattr("bunco_hub.house_rules.file.encoding_of")
    save_club_rules(store := Store(None), rules := replace(OVIEDO, name="Zoë's"))
    assert club_rules(store) == rules


def test_every_rule_has_a_switch():
    assert set(BY_NAME) == {field.name for field in fields(HouseRules)}


@given(house_rules())
def test_any_rules_come_back_from_their_file_and_can_be_put_in_words(rules):
    assert read_rules(write_rules(rules).encode()) == rules
    assert all(describe(rules).values())


@given(
    st.binary()
    | st.builds("{} = {}".format, st.sampled_from(list(BY_NAME)), st.text()).map(str.encode)
)
def test_any_file_gives_rules_or_a_message(content):
    with suppress(BadRulesFile):
        assert isinstance(read_rules(content), HouseRules)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_short_file_saved_on_windows(tmp_path, encoding):
    path = tmp_path / "friday.toml"
    path.write_bytes('start_from = "classic"\r\nfixed_chairs = ["Renée"]\r\n'.encode(encoding))
    assert load_rules(str(path)) == replace(CLASSIC, name="friday", fixed_chairs=("Renée",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("bunko_points = 25", "bunko_points is not a setting: did you mean bunco_points"),
        ('goal = "21"', "goal must be a whole number"),
        ("goal = true", "goal must be a whole number"),
        ("targets = [0, 7]", "targets must list"),
        ("targets = 6", "targets must be a list"),
        ('ties = "coin"', "ties must be one of sudden_death, one_more_turn"),
        ('token_trigger = "none"', "prizes has one for the token, but token_trigger is none"),
        ("goal = 0", "nothing ends a round"),
        ('targets = ["1"]', "targets has an item that must be a whole number"),
        ("prizes = []", "buy_in_cents makes a pot"),
        ("wipe_out_on_target = true", "wipe_out_face is 0"),
        ("[scoring]\ngoal = 25", r"\[scoring\] is a heading"),
        ("\ngoal: 25", "line 2"),
        ("version = 4", "newer release"),
        ('version = "1"', "without quotes"),
        ("", "no settings"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(BadRulesFile, match=message):
        read_rules(text.encode())


@pytest.mark.parametrize(("stem", "name"), [("caf\udce9", "caf"), (" ", "ours")])
def test_a_file_with_an_odd_name_still_gives_rules_that_can_be_saved(tmp_path, stem, name):
    if sys.platform != "linux" and not stem.isascii():
        pytest.skip("only Linux lets a file's name be bytes that are not text")
    (path := tmp_path / f"{stem}.toml").write_text("sets = 1")
    assert read_rules(write_rules(load_rules(str(path))).encode()).name == name


@pytest.mark.parametrize(("version", "order"), [(2, ["Best", "Door"]), (3, ["Door", "Best"])])
def test_a_draw_in_an_older_file_still_comes_last(version, order):
    own = 'own_prizes = [{name = "Door", goes_to = "draw"}, {name = "Best"}]'
    assert [prize.name for prize in read_rules(f"version = {version}\n{own}").own_prizes] == order


def test_tonights_rules_follow_the_settings():
    def words(**switches):
        return " ".join(s for part in describe(replace(OVIEDO, **switches)).values() for s in part)

    assert "Three of the target is a Bunko: 21 points" in words()
    assert "wipe-out" not in words()
    assert "1-1-1 is a wipe-out" in words(wipe_out_face=1)
    assert "4 sets of 1 round, always rolling for 6s" in words(targets=(6,))
    assert "puts in $7.50" in words(buy_in_cents=750)


def test_an_old_night_replays_under_the_rules_it_was_played_by():
    party = Party(4, bunco_points=50)
    party.ring()
    party.roll(0, "bunco")
    old = party.hub.night_id
    save_club_rules(party.store, CLASSIC)
    party.hub.new_night(CLASSIC)
    assert party.store.night(old).game(1, 0).points == (50, 0)


def test_the_rules_page_shows_what_each_kind_of_roll_is_worth():
    assert dict(examples(OVIEDO, 6)) == {
        (1, 3, 6): "1 point",
        (2, 6, 6): "2 points",
        (3, 3, 3): "5 points",
        (6, 6, 6): "Bunko!",
    }
    harsh = replace(OVIEDO, triple_points=1, wipe_out_face=1, wipe_out_on_target=True)
    assert list(examples(harsh, 1))[2:] == [((4, 4, 4), "1 point"), ((1, 1, 1), "Wipe-out")]


def test_the_command_prints_a_file_to_edit_and_checks_one(tmp_path):
    path = tmp_path / "ours.toml"
    path.write_text(CliRunner().invoke(main, ["rules", "classic"]).stdout)
    assert load_rules(str(path)) == CLASSIC
    path.write_text("gaol = 3")
    result = CliRunner().invoke(main, ["rules", str(path)])
    assert (result.exit_code, "did you mean goal" in result.stderr) == (2, True)
