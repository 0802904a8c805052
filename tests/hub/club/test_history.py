import asyncio
import csv
import io
import json

import openpyxl
import pytest

from bunco_hub.club.history.exports import exported
from bunco_hub.club.history.standings import nights_played, seasons, standings
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from tests.hub.club.past import play_night

NAMES = ["Ada", "Renée", "=1+1", "@Jo", "Sue", "Bea", "Mia", "#N/A"]


@pytest.fixture
def club(roster):
    return [roster.add(name) for name in NAMES]


def history(store):
    return asyncio.run(nights_played(store))


def export(store, kind):
    async def whole(nights):
        return b"".join([piece async for piece in exported(store, nights, kind)])

    return asyncio.run(whole(history(store)))


def test_seasons_add_up_wins_and_money(store, club):
    play_night(store, club, "2027-02-19", unpaid=club[:1])
    play_night(store, club, "2026-12-18")
    play_night(store, club, "2027-01-15")
    play_night(store, club, "2027-03-19", rounds=2)
    Hub(store).new_night(OVIEDO, "2027-04-16")
    by_season = seasons(history(store))
    assert list(by_season) == ["2027", "2026"]
    assert [(n.day.month, n.finished, n.in_cents, n.out_cents) for n in by_season["2027"]] == [
        (1, True, 4000, 4000),
        (2, True, 3500, 4000),
        (3, False, 4000, 0),
    ]
    ada = standings(by_season["2027"])[0]
    assert (ada.name, ada.nights, ada.wins, ada.buncos, ada.in_cents) == ("Ada", 3, 14, 3, 1000)


def test_history_follows_a_merge_a_retirement_and_a_forgotten_name(store, roster, club):
    guest = roster.add("Ada M", kind="guest")
    play_night(store, [guest, *club[1:]], "2027-01-15")
    play_night(store, club, "2027-02-19")
    history(store)
    roster.merge(guest.id, club[0].id)
    roster.retire(club[0].id)
    roster.forget(club[4].id, name_too=True)
    totals = standings(history(store))
    assert (len(totals), totals[0].name, totals[0].wins) == (8, "Ada", 12)
    for kind in ("csv", "json"):
        assert b"Sue" not in export(store, kind)
        assert b"Ada M" not in export(store, kind)


def test_two_players_of_one_night_merged_by_mistake_both_stay_in_its_record(store, roster, club):
    play_night(store, club, "2027-01-15")
    roster.merge(club[1].id, club[0].id)
    assert len(json.loads(export(store, "json"))[0]["players"]) == 8


def test_a_late_correction_reaches_the_history(store, club):
    play_night(store, club, "2027-01-15")
    assert history(store)[0].in_cents == 4000
    Hub(store).act(ev.Paid(player=club[0].id, paid=False))
    assert history(store)[0].in_cents == 3500


def test_names_stay_text_in_a_csv(store, club):
    play_night(store, club, "2027-01-15", theme="-Hats, gloves")
    rows = list(csv.DictReader(io.StringIO(export(store, "csv").decode("utf-8-sig"))))
    assert {row["Player"] for row in rows} >= {"Renée", "'=1+1", "'@Jo"}
    assert (rows[0]["Theme"], rows[0]["Wins"], rows[0]["Paid in"]) == (
        "'-Hats, gloves",
        "6",
        "5.00",
    )


def test_names_stay_text_in_a_workbook_and_numbers_stay_numbers(store, club):
    play_night(store, club, "2027-01-15")
    book = openpyxl.load_workbook(io.BytesIO(export(store, "xlsx")))
    assert book.sheetnames == ["Results", "Nights", "Standings"]
    for names in (book["Results"]["C"], book["Standings"]["B"]):
        assert {(cell.value, cell.data_type) for cell in names[1:]} == {(n, "s") for n in NAMES}
    assert book["Results"]["A2"].is_date
    assert sum(cell.value for cell in book["Results"]["H"][1:]) == pytest.approx(40)
