"""The club's pages, through plain requests."""

import html
import re
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest

from bunco_hub.house_rules import save_club_rules
from bunco_hub.rules import CLASSIC
from tests.hub.club.past import play_night
from tests.hub.web.looks import words

ODD = '<b>Zoë</b> & "Jo"'


@pytest.fixture
def club(roster, hostess):
    hostess.cookies["bunco_today"] = "2027-01-04|America/Chicago"
    names = [ODD, "Ada", "Bea", "Cy", "Di", "Eve", "Flo", "Gia", "Hana"]
    return [roster.add(name, email=f"p{n}@example.com") for n, name in enumerate(names)]


def test_the_reminder_says_everything_and_opens_in_mail(hostess, club):
    page = hostess.post(
        "/club/details",
        data={"meeting": "2027-01", "day": "2027-01-15", "theme": "Hats & 100% wool?"},
    )
    link = urlsplit(html.unescape(re.search(r'href="(mailto:[^"]+)"', page.text)[1]))
    assert len(link.path.split(",")) == 9
    assert parse_qs(link.query)["body"][0].split("\r\n") == [
        "Bunko is on Friday, January 15 at 7:00 pm!",
        f"Hostess: {ODD}",
        f"Where: {ODD}'s home",
        "Theme: Hats & 100% wool?",
        "Bring your $5.",
        "There is no room for guests this time.",
        "Please answer yes or no soon.",
    ]
    assert "Send by January 8" in words(page)


def test_the_reminder_and_cards_follow_the_clubs_rules(hub, hostess, club):
    save_club_rules(hub.store, replace(CLASSIC, prizes=("triples",)))
    assert "There is no buy-in." in words(hostess.get("/club"))
    assert "Buncos Triples" in words(hostess.get("/club/cards"))


def test_replies_give_tables_ghosts_and_prizes(hostess, club):
    def reply(member, answer, **more):
        data = {
            "meeting": "2027-01",
            "day": "2027-01-15",
            "member": member.id,
            "answer": answer,
            **more,
        }
        return hostess.post("/club/reply", data=data)

    for member in club[:7]:
        reply(member, "yes")
    reply(club[0], "yes", guests=2)
    reply(club[6], "none")
    reply(club[7], "no")
    said = words(
        hostess.post("/club/guest", data={"meeting": "2027-01", "day": "2027-01-15", "name": "Pat"})
    )
    assert "No answer yet from Flo and Hana." in said
    assert "9 players 3 tables 3 ghosts" in said
    assert "pot of $45 Games $15 Bunkos $15 Traveling $10 Loser $5" in said
    assert hostess.get("/club/cards?who=yes").text.count("<article") == 9
    assert hostess.get("/club/cards").text.count("<article") == 11
    assert reply(club[0], "yes", meeting="2026-12").status_code == 409


def test_a_mistake_stands_beside_its_field_and_keeps_what_was_typed(hostess, club):
    page = hostess.post("/club/roster", data={"name": "ada", "kind": "guest", "phone": "555-0199"})
    assert page.status_code == 422
    assert "Ada is already on the roster" in words(page)
    assert 'value="555-0199"' in page.text
    page = hostess.post("/club/schedule/2027-02", data={"day": "soon", "theme": "Hearts"})
    assert "Choose a day." in words(page)
    assert 'value="Hearts"' in page.text


def test_changing_the_dates_reaches_the_calendar_file(hostess, club):
    assert "TZID=America/Chicago:20270115T190000" in hostess.post("/club/calendar.ics").text
    usual = {"week": 5, "weekday": 3, "time": "18:30", "zone": "Europe/London", "together": 1}
    assert "the last Thursday at 6:30 pm" in words(hostess.post("/club/schedule", data=usual))
    hostess.post("/club/schedule/2027-02/swap", data={"other": "2027-04"})
    page = hostess.post("/club/schedule/2027-03/skip", data={"turn": "missed"})
    assert "Feb 25 Cy Mar 25 Skipped Apr 29 Ada" in words(page)
    assert "TZID=Europe/London:20270128T183000" in hostess.post("/club/calendar.ics").text
    assert "Mar 25 Bea" in words(hostess.post("/club/schedule/2027-03/restore"))
    assert "Feb 25 Ada" in words(hostess.post("/club/schedule/deal"))


def test_a_weekly_club_with_shared_nights(hostess, club):
    usual = {"week": 6, "weekday": 3, "time": "19:00", "together": 2}
    assert "Jan 14 Bea and Cy Jan 21 Di and Eve" in words(
        hostess.post("/club/schedule", data=usual)
    )
    three = {"hostess": club[1].id, "hostess2": club[2].id, "hostess3": club[3].id}
    hostess.post("/club/schedule/2027-W01", data={"day": "2027-01-07", "time": "19:00", **three})
    assert "Ada, Bea and Cy are hostesses" in words(hostess.get("/club"))


def test_a_meeting_with_no_night_can_be_marked_as_not_held(hub, hostess, club):
    hostess.post("/club/schedule/keep")
    hostess.cookies["bunco_today"] = "2027-01-20|America/Chicago"
    assert "Gone by" in words(hostess.get("/club/schedule"))
    assert "It was not held" in words(hostess.get("/club/schedule/2027-01"))
    hub.resume_night(play_night(hub.store, club[:4], "2027-01-16"))
    assert "Gone by" not in words(hostess.get("/club/schedule"))


def test_cards_for_no_yeses_say_so(hostess, club):
    assert "Nobody has said yes yet" in words(hostess.get("/club/cards?who=yes"))


def test_a_swap_waits_for_her_to_choose_the_other_month(hostess, club):
    assert "Swap with Choose January 15, 2027" in words(hostess.get("/club/schedule/2027-02"))
    page = hostess.post("/club/schedule/2027-02/swap", data={"other": ""})
    assert "Choose the hostess to swap with." in words(page)


def test_only_a_post_gives_out_the_calendar_file(hub, hostess, club):
    assert hostess.get("/club/calendar.ics").status_code == 405
    assert hub.store.all("calendar_event") == {}


def test_the_hubs_own_date_settles_nothing(hub, hostess, roster):
    roster.add("Ada")
    hostess.cookies["bunco_today"] = "9999-12-31|Nowhere"
    assert hostess.get("/club").status_code == 200
    assert hub.store.all("planned") == {}


def test_rename_merge_retire_and_forget_keep_her_record(hub, hostess, roster, club):
    play_night(hub.store, club[:8], "2027-01-15")
    first = f"/club/roster/{club[0].id}"
    hostess.post(first, data={"name": "Zoë", "kind": "regular", "phone": "407-555-0101"})
    assert "Zoë 1 night 6\N{EN DASH}0 1" in words(hostess.get("/club/history"))
    hostess.post(f"{first}/merge", data={"into": club[8].id})
    kept = f"/club/roster/{club[8].id}"
    hostess.post(f"{kept}/retire", data={"retired": "on"})
    assert "Retired 1 Hana p8@example.com · 407-555-0101" in words(hostess.get("/club/roster"))
    assert "407-555-0101" not in hostess.post(f"{kept}/forget").text
    assert "Hana 1 night 6 wins" in words(hostess.get(f"/club/history/player/{club[0].id}"))


def test_the_history_spells_the_game_as_the_club_does(hub, hostess, club):
    night = play_night(hub.store, club[:4], "2027-01-15", rounds=1)
    pages = ["/club/history", f"/club/history/night/{night}", f"/club/history/player/{club[1].id}"]
    for path in pages:
        said = words(hostess.get(path))
        assert "Bunkos" in said and "Buncos" not in said
    save_club_rules(hub.store, CLASSIC)
    assert "Buncos" in words(hostess.get("/club/history"))


def test_a_club_of_guests_is_told_how_to_get_regulars(hostess, roster):
    roster.add("Ada", kind="guest")
    said = words(hostess.get("/club"))
    assert "no regulars yet" in said and "Every regular has answered" not in said


def test_a_trial_night_can_be_left_out_and_counted_again(hub, hostess, club):
    trial = play_night(hub.store, club[:4], "2027-01-14", rounds=1)
    play_night(hub.store, club[:4], "2027-01-15")
    said = words(hostess.post(f"/club/history/night/{trial}/trial", data={"trial": "on"}))
    assert "2027: 1 night" in said and "$20 paid in" in said and "1 trial night left out" in said
    assert "2027-01-14" not in hostess.get("/club/export.csv").text
    assert "Count it again" in words(hostess.get(f"/club/history/night/{trial}"))
    assert "$40 paid in" in words(hostess.post(f"/club/history/night/{trial}/trial"))


def test_a_trial_that_was_taken_for_the_meeting_gives_it_back(hub, hostess, club):
    hostess.get("/club")
    hub.resume_night(trial := play_night(hub.store, club[:4], "2027-01-13"))
    hostess.cookies["bunco_today"] = "2027-01-14|America/Chicago"
    assert "Bunko is on Friday, February 19" in words(hostess.get("/club"))
    hostess.post(f"/club/history/night/{trial}/trial", data={"trial": "on"})
    said = words(hostess.get("/club"))
    assert "Bunko is on Friday, January 15" in said and f"Hostess: {ODD}" in said


def test_history_downloads(hub, hostess, club):
    night = play_night(hub.store, club[:8], "2027-01-15", unpaid=club[:1])
    said = words(hostess.get(f"/club/history/night/{night}"))
    assert "$35 paid in, $40 paid out" in said
    assert "put in $5" in said
    assert hostess.get(f"/club/export.json?night={night}").json()["players"][ODD]["wins"] == 6
    assert hostess.get("/club/export.xlsx").content.startswith(b"PK")
    assert "bunco-history.csv" in hostess.get("/club/export.csv").headers["content-disposition"]


@pytest.mark.parametrize(
    "path",
    ["roster/99", "schedule/1999-01", "schedule/x", "cards?night=x", "cards?who=99", "export.pdf",
     "cards?paper=x", "history/night/x", "history/player/x", "export.csv?night=x"],
)  # fmt: skip
def test_what_is_not_there(hostess, path):
    assert hostess.get(f"/club/{path}").status_code == 404
