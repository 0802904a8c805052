"""`bunco demo --headless`, run as a user runs it."""

import copy
import json
import subprocess
import sys

import pytest

from bunco_sim.brokers import OpenMosquitto
from tests.programs import need
from tests.sim import rescorer

BUNCO = "from bunco_cli import main; main()"
NO_MOSQUITTO = "import shutil; shutil.which = lambda *args, **kwargs: None; " + BUNCO
STALLING = f"""
import time
from bunco_sim.table import VirtualTable
toss = VirtualTable.toss
def stalled_toss(table, *args, **kwargs):
    if table.in_hand and table.look.view.rung:
        table.program.in_turn(lambda: time.sleep(1.2))
    return toss(table, *args, **kwargs)
VirtualTable.toss = stalled_toss
{BUNCO}
"""
SHORT = "targets = [1, 2, 3]\nsets = 1\ngoal = 4\n"


def start(*options, code=BUNCO):
    command = [sys.executable, "-c", code, "demo", *map(str, options)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def finish(demo):
    try:
        out, err = demo.communicate(timeout=280)
    finally:
        demo.kill()
    return demo.returncode, out, err


def record_of(demo):
    status, out, err = finish(demo)
    assert status == 0, err
    assert "Traceback" not in err
    return json.loads(out)


def play(*options, code=BUNCO):
    return record_of(start("--headless", "--json", *options, code=code))


def games(record):
    return [table for round_ in record["rounds"] for table in round_["tables"]]


def outcome(part):
    """A record, less what only the camera decides. A refused throw takes a number in the log."""
    if isinstance(part, dict):
        return {k: outcome(v) for k, v in part.items() if k not in ("n", "seen_from", "refused")}
    return [outcome(each) for each in part] if isinstance(part, list) else part


def rules_file(folder, text):
    (path := folder / "house.toml").write_text(text)
    return path


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "players"), [("oviedo", 9), ("classic", 8), ("oviedo", 2)])
def test_a_second_scorer_agrees_with_the_record(rules, players):
    record = play("--rules", rules, "--players", players, "--sets", 1, "--seed", 3, "--no-camera")
    assert len(record["rounds"]) == 6
    assert len(record["players"]) == players
    rescorer.check(record)
    for game in games(record):
        seated = [roll for roll in game["rolls"] if game["seats"]["ABCD".index(roll["chair"])]]
        assert all(roll["seen_from"] == roll["chair"] for roll in seated)
    if players > 4:
        assert any(game["bell_after"] < len(game["rolls"]) for game in games(record))

    for tamper in (
        lambda record: games(record)[0]["thrown"].pop(),
        lambda record: games(record)[0]["points"].reverse(),
        lambda record: record["players"]["P1"].update(wins=7),
        lambda record: record["prizes"].update(games={"P1": 1}),
    ):
        tamper(tampered := copy.deepcopy(record))
        with pytest.raises(AssertionError):
            rescorer.check(tampered)


@pytest.mark.slow
def test_timed_rounds_with_the_dice_passed_right_agree_with_the_second_scorer(tmp_path):
    rules = rules_file(tmp_path, 'goal = 0\nround_seconds = 45\ndice_pass = "right"\nsets = 1')
    record = play("--rules", rules, "--players", 8, "--seed", 3, "--no-camera")
    rescorer.check(record)
    assert not any(round_["early_ring"] for round_ in record["rounds"])
    assert not any(game["moved"] or game["flags"] for game in games(record))


@pytest.mark.slow
def test_the_seed_alone_decides_the_night_whatever_the_camera_or_the_broker(tmp_path):
    night = ("--rules", rules_file(tmp_path, SHORT), "--players", 7, "--seed", 5)
    read_from_frames = play(*night)
    assert outcome(play(*night, "--no-camera", code=NO_MOSQUITTO)) == outcome(read_from_frames)
    for game in games(read_from_frames):
        assert [roll["dice"] for roll in game["rolls"]] == game["thrown"]


@pytest.mark.slow
def test_a_table_that_stalls_at_the_bell_plays_the_same_night(tmp_path):
    night = ("--rules", rules_file(tmp_path, SHORT), "--players", 7, "--seed", 5, "--no-camera")
    assert outcome(play(*night, code=STALLING)) == outcome(play(*night))


@pytest.mark.slow
def test_careless_players_are_scored_for_whoever_really_threw():
    record = play("--careless", "--players", 11, "--sets", 1, "--seed", 2, "--no-camera")
    summary = record["careless"]
    assert (summary["games"], summary["wrong_unflagged"]) == (18, 0)
    lapses = {"out_of_turn", "pushed", "set_down", "snatched", "ignored_again", "placed"}
    assert lapses <= set(summary["deeds"])
    assert any(game["moved"] for game in games(record))
    assert any(roll.get("placed") for game in games(record) for roll in game["rolls"])
    for round_ in record["rounds"]:
        for game in round_["tables"]:
            points = [0, 0]
            for roll in game["truth"]["rolls"]:
                hits, triple = roll["dice"].count(round_["target"]), len(set(roll["dice"])) == 1
                points[roll["chair"] in "BD"] += 21 if hits == 3 else 5 if triple else hits
            assert points == game["truth"]["points"]


@pytest.mark.slow
def test_with_sightings_switched_off_the_same_check_finds_wrong_games(tmp_path):
    rules = rules_file(tmp_path, "use_sightings = false\nsets = 1\n")
    record = play("--careless", "--rules", rules, "--players", 8, "--seed", 2, "--no-camera")
    assert record["careless"]["wrong_flagged"] + record["careless"]["wrong_unflagged"] > 0


@pytest.mark.slow
def test_careless_players_finish_a_night_under_the_camera(tmp_path):
    rules = rules_file(tmp_path, SHORT)
    record = play("--careless", "--rules", rules, "--players", 4, "--seed", 1)
    assert (record["finished"], record["careless"]["wrong_unflagged"]) == (True, 0)


@pytest.mark.slow
def test_the_night_ends_whole_when_its_broker_is_killed(tmp_path):
    need("mosquitto")
    with OpenMosquitto(tmp_path) as broker:
        options = ("--players", 8, "--sets", 1, "--seed", 6, "--no-camera")
        demo = start("--headless", "--json", "--broker", repr(broker.login), *options)
        kills = 0
        while kills < 3 and (line := demo.stderr.readline()):
            if line.startswith("Round"):
                broker.kill()
                broker.start()
                kills += 1
        rescorer.check(record_of(demo))
    assert kills == 3


@pytest.mark.parametrize(
    "switches",
    [
        'goal = 5\nbell_rings_itself = true\nat_bell = "stop_dead"\nwipe_out_face = 1\n'
        'prizes = ["points", "draw"]\nfixed_chairs = ["Aunt Bea"]',
        'goal = 199\nround_minutes = 1\nat_bell = "everyone_rolls"\nties = "one_more_turn"\n'
        'moves = "up_and_down"\nbuy_in_cents = 0\nprizes = []\ntoken_trigger = "none"',
    ],
    ids=["the bell rings itself", "a time limit"],
)
@pytest.mark.slow
def test_house_rules_play_to_the_end(tmp_path, switches):
    rules = rules_file(tmp_path, f"targets = [6, 6, 2]\nsets = 1\n{switches}")
    record = play("--rules", rules, "--players", 10, "--seed", 7, "--no-camera")
    assert record["finished"]
    assert [round_["target"] for round_ in record["rounds"]] == [6, 6, 2]
    for game in games(record):
        assert [roll["dice"] for roll in game["rolls"]] == game["thrown"]
    assert all(len(paid) == 1 for paid in record["prizes"].values())
    assert sum(sum(paid.values()) for paid in record["prizes"].values()) == record["pot"]


@pytest.mark.slow
def test_without_json_it_prints_the_standings(tmp_path):
    options = ("--rules", rules_file(tmp_path, SHORT), "--players", 4, "--no-camera")
    status, out, err = finish(start("--headless", *options))
    assert status == 0
    assert "Round 3 of 3" in err
    assert out.startswith("Player  Wins  Losses  Bunkos\nP")
    assert "Prize, games: P" in out


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (["--json"], "Add --headless"),
        (["--players", 1], "2<=x<=400"),
        (["--rules", "ovido"], "ovido"),
    ],
)
def test_a_bad_option_is_named(options, says):
    status, out, err = finish(start(*options))
    assert (status, out) == (2, "")
    assert says in err
