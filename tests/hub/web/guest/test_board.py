import json
import re

import pytest

from bunco_hub.rules import CLASSIC
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.rules.room.seating import draw
from bunco_protocol import Knock
from tests.hub.web.looks import words
from tests.hub.web.nights import ODD_NAME, check_in, finish_round, ring, roll, seat, start


def board(guest, query=""):
    return words(guest.get(f"/{query}"))


def test_with_no_night_it_says_how_to_begin(guest):
    assert "No night has begun" in board(guest) and "Begin a night" in board(guest)


@pytest.mark.parametrize(
    ("places", "players", "tables", "invited"),
    [
        (None, 40, 3, True),
        (19, 12, 3, True),
        (19, 13, 3, False),
        (19, 1, 4, False),
        (7, 1, 0, False),
    ],
)
def test_guests_are_invited_onto_the_wifi_only_if_the_tables_keep_their_places(
    guest, hub, places, players, tables, invited
):
    wifi = {"version": 2, "ssid": "Bunco-2345", "password": "three-sixes", "places": places}
    (hub.folder / "wifi.json").write_text(json.dumps(wifi))
    check_in(hub, [f"Maggie {n}" for n in range(players)])
    for n in range(tables):
        hub.devices.knock(Knock(tray=f"tray-{n}", secret="ab" * 16), local=True)
    assert ("QR code: join the Wi-Fi" in guest.get("/").text) == invited
    assert ("Turn off mobile data" in board(guest)) == invited
    assert ("room only for the tables" in board(guest)) != invited


def test_it_welcomes_each_arrival_and_her_name_stays_text(guest, hub):
    check_in(hub, ["Ann", ODD_NAME])
    assert f"2 here so far. Ann {ODD_NAME}" in board(guest)


def test_it_shows_the_target_scores_roller_bunco_and_token(guest, hub, clock):
    start(hub, clock)
    roll(hub, 0, "114", "235")
    roll(hub, 1, "222", "345", "111")
    shown = board(guest)
    assert "Rolling for Ones Set 1 of 4 · Round 1 Traveling Eve" in shown
    assert "Head Table A Ann C Cora 2 B Bea D Dot 0 Bea rolls" in shown
    assert "Bunko! Fay , Table 1" in shown
    assert "1 Fay 0 1" in shown  # the standings


def test_it_says_whom_the_room_is_waiting_for(guest, hub, clock):
    start(hub, clock, 12)
    roll(hub, 0, "111")
    assert "Head Table, ring the bell!" in board(guest)
    ring(hub, clock)
    assert "Waiting for Tables 1 and 2" in board(guest)
    roll(hub, 1, "123", "234")
    hub.act(*(ev.BellHeard(**saw(hub.night, table)) for table in (1, 2)))
    assert "Waiting for Table 2" in board(guest) and "Table 2 Tied" in board(guest)


def test_between_rounds_it_draws_the_moves(guest, hub, clock):
    start(hub, clock, 7)
    finish_round(hub, clock)
    shown = board(guest)
    assert "Next, roll for Twos" in shown and "Move to your new chair" in shown
    assert "Ann stays" in shown and "Eve from Table 1" in shown and "Ghost" in shown


def test_a_table_that_reports_only_its_winners_is_given_no_score(guest, hub, clock):
    start(hub, clock, 4)
    assert "Ann rolls" in board(guest)
    finish_round(hub, clock)
    ring(hub, clock)
    assert 'class="points"' not in guest.get("/").text and "rolls" not in board(guest)


def test_it_shows_a_pause_a_time_limit_and_a_device_that_is_away(guest, hub, clock):
    start(hub, clock, round_minutes=5)
    hub.devices.knock(Knock(tray="tray-0a1b", secret="ab" * 16), local=True)
    clock.advance(130)
    assert "2:50" in board(guest) and "Head Table Offline" in board(guest)
    hub.act(ev.Paused())
    clock.advance(60)
    assert "Paused" in board(guest) and "2:50" in board(guest)


def test_it_pages_through_a_hundred_tables_unless_a_page_is_held(guest, hub, clock):
    start(hub, clock, 400)
    for table in range(1, 26):
        roll(hub, table, "111")
    seen = []
    for _ in range(9):
        seen += re.findall(r"<h2>(Head Table|Table \d+)</h2>", guest.get("/").text)
        clock.advance(8)
    assert len(seen) == len(set(seen)) == 100
    assert "Page 3 of 9" in board(guest, "?page=3") and "Top 20" in board(guest, "?page=²")


def test_a_pod_on_paper_is_shown_no_moves(guest, hub, clock):
    seat(hub, 24, pod_tables=3)
    hub.act(ev.PodOnPaper(pod=1))
    ring(hub, clock)
    assert "Table 3 On paper" in board(guest)
    finish_round(hub, clock)
    assert "Table 3 is on paper" in board(guest)


def test_a_draw_at_the_break_tells_those_sent_to_a_pod_on_paper_where_to_sit(
    guest, hub, clock, access
):
    seat(hub, 24, pod_tables=3)
    hub.act(ev.PodOnPaper(pod=1))
    ring(hub, clock)
    finish_round(hub, clock)
    hub.act(draw(hub.night, hub.night.here[::-1]))
    assert "Table 5 A Dot from Head Table" in board(guest)
    assert "Head Table A Hope 1 B" in board(guest)  # nobody knows which table she comes from
    assert "Table 5, chair D" in words(guest.get("/player/card/p0"))
    assert "Ann Table 5 D" in words(guest.get("/player"))
    assert "Sitting here next" in words(guest.get(access.table_path(hub.night_id, 5)))

    ring(hub, clock)
    finish_round(hub, clock)
    assert "Table 5 is on paper" in board(guest)
    assert "chair D" not in words(guest.get("/player/card/p0"))


def test_prizes_stay_secret_until_the_hostess_reveals_them(guest, hub, clock):
    start(hub, clock, sets=1, targets=(6,))
    roll(hub, 0, "666")
    finish_round(hub, clock)
    assert "$" not in board(guest)
    hub.act(ev.Revealed(prizes=("buncos",)))
    assert "Bunkos $10 Ann 1 Bunko" in board(guest) and "Loser" not in board(guest)
    hub.act(ev.TieSettled(prize="games", how="roll_off"))
    assert "Roll-off: Ann throws one die" in board(guest)
    assert "Standings" not in board(guest)
    hub.act(ev.Revealed(prizes=hub.night.rules.prizes))
    assert "Standings" in board(guest)


def test_a_night_of_sixes_counts_rounds_and_not_sets(guest, hub, clock):
    start(hub, clock, targets=(6,), sets=12)
    finish_round(hub, clock)
    assert "Round 2 of 12" in board(guest)


def test_those_tied_for_most_wins_who_do_not_fit_are_counted(guest, hub, clock):
    start(hub, clock, 16, CLASSIC, sets=1, targets=(6,))
    finish_round(hub, clock)
    assert "Most wins Ann, Cora, Eve, Gail, Iris and 3 more 1 win" in board(guest)


def test_a_big_rooms_leaders_have_all_won_something(guest, hub, clock):
    start(hub, clock, 40)
    assert "Top " not in board(guest)
    roll(hub, 9, "111")
    assert "Top 1 " in board(guest)


def test_a_night_with_no_prizes_still_names_its_best(guest, hub, clock):
    start(hub, clock, 4, CLASSIC, sets=1, targets=(6,))
    finish_round(hub, clock)
    assert "Most wins Ann and Cora 1 win" in board(guest)
