"""Past nights, over any run of dates, on the page and in files."""

import io
import time

import openpyxl
import pytest

from bunco_hub.club.history import standings
from bunco_hub.house_rules import save_club_rules
from bunco_hub.rules import CLASSIC
from bunco_hub.store import Store
from tests.hub.club.past import play_night
from tests.hub.taps import resume


@pytest.fixture
def club(roster):
    return [roster.add(name) for name in ("Ada", "Bea", "Cy", "Di")]


def test_each_quarter_has_its_champion_and_its_files(she, hub, club):
    for day in ("2026-12-31", "2027-01-01", "2027-03-31", "2027-04-01"):
        play_night(hub.store, club if "-01-" in day or "-03-" in day else club[::-1], day)
    assert "2026: 1 night Champion: Di , with 6 wins" in she.open("/club/history").text
    she.open("/club/history?from=2027-01-01&to=2027-03-31")
    quarter = "January 1, 2027 to March 31, 2027"
    assert f"{quarter}: 2 nights Champion: Ada , with 12 wins and 2 Bunkos." in she.text
    page, book = she.page, openpyxl.load_workbook(io.BytesIO(she.tap("Excel").page.content))
    assert [cell.value for cell in book["Standings"][2]][:4] == [quarter, "Ada", 2, 12]
    assert "2027-01-01-to-2027-03-31.xlsx" in she.page.headers["content-disposition"]
    she.page = page
    assert [n["date"] for n in she.tap("JSON records").page.json()] == ["2027-01-01", "2027-03-31"]
    assert "From April 1, 2027: 1 night" in she.open("/club/history?from=2027-04-01&to=").text
    assert "No night was played on these dates" in she.open("/club/history?to=2020-01-01").text


@pytest.mark.parametrize(
    ("query", "why"),
    [("from=soon", "Choose a date"), ("from=2027-02-01&to=2027-01-01", "comes before the first")],
)
def test_dates_that_make_no_run_are_refused(she, hub, club, query, why):
    play_night(hub.store, club, "2027-01-15", rounds=1)
    assert why in she.open(f"/club/history?{query}").text
    assert why in she.open(f"/club/export.csv?{query}").text


def test_excel_comes_from_a_hub_whose_clock_says_1970(she, hub, club, mocker):
    play_night(hub.store, club, "2027-01-15")
    mocker.patch("time.localtime", return_value=time.gmtime(60))
    book = openpyxl.load_workbook(io.BytesIO(she.open("/club/export.xlsx").page.content))
    assert book["Results"]["C2"].value == "Ada"


@pytest.mark.parametrize("today", ["2020-03-03", "2027-01-20", "2035-03-03", "9999-12-31"])
def test_looking_writes_nothing(she, hub, club, app, mocker, today):
    night = play_night(hub.store, club, "2027-01-15")
    saving, she = mocker.spy(Store, "save"), she.on(today)
    key = she.schedule.next.key if today < "3" else "2027-02"
    names = {"member": club[0].id, "player": club[0].id, "night": night, "kind": "csv", "key": key}
    paths = [path for path, methods in app.openapi()["paths"].items() if "get" in methods]
    paths = [path.format(**names) for path in paths if path.startswith("/club")]
    assert len(paths) > 10
    for path in paths:
        assert she.open(path).page.status_code in (200, 404), path
    assert saving.call_count == 0
    assert she.on("2027-01-04").schedule.gone_by == []


def test_results_are_saved_when_the_next_night_begins(she, hub, club, mocker):
    resume(hub, play_night(hub.store, club, "2027-01-15"))
    she.open("/hostess/nights").tap("Start a new night", date="2027-02-19")
    (saved,) = hub.store.all("results").values()
    assert (saved["day"], saved["rounds"]) == ("2027-01-15", 6)
    replays = mocker.spy(standings, "sum_up")
    assert "Champion: Ada" in she.open("/club/history").text
    assert [call.args[0] for call in replays.call_args_list] == [hub.night_id]


def test_the_history_spells_the_game_as_the_club_does(she, hub, club):
    night = play_night(hub.store, club, "2027-01-15", rounds=1)
    for path in ("", f"/night/{night}", f"/player/{club[1].id}"):
        assert "Bunkos" in she.open(f"/club/history{path}").text and "Buncos" not in she.text
    save_club_rules(hub.store, CLASSIC)
    assert "Buncos" in she.open("/club/history").text


def test_a_trial_night_can_be_left_out_and_counted_again(she, hub, club):
    trial = play_night(hub.store, club, "2027-01-14", rounds=1)
    play_night(hub.store, club, "2027-01-15")
    said = she.open(f"/club/history/night/{trial}").tap("Leave it out").text
    assert "The night of January 14, 2027 is left out" in said
    assert "2027: 1 night" in said and "$20 paid in" in said and "1 trial night left out" in said
    assert "2027-01-14" not in she.open("/club/export.csv").page.text
    assert "$40 paid in" in she.open(f"/club/history/night/{trial}").tap("Count it again").text


def test_a_trial_that_was_taken_for_the_meeting_gives_it_back(she, hub, club):
    trial = play_night(hub.store, club, "2027-01-13")
    assert "Bunko is on Friday, February 19" in she.on("2027-01-14").open("/club").text
    she.open(f"/club/history/night/{trial}").tap("Leave it out")
    assert "January 15 at 7:00 pm! Hostess: Ada" in she.open("/club").text


def test_one_nights_page_and_downloads(she, hub, club):
    night = play_night(hub.store, club, "2027-01-15", unpaid=club[:1])
    assert "$15 paid in, $20 paid out" in she.open(f"/club/history/night/{night}").text
    assert she.tap("JSON record").page.json()["players"]["Ada"]["wins"] == 6
    assert "bunco-history.csv" in she.open("/club/export.csv").page.headers["content-disposition"]
