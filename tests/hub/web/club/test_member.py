"""Changes to one person, and what they do to the turns and the nights."""

import re

import pytest

from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from tests.hub.club.past import play_night
from tests.hub.web.looks import words


@pytest.fixture
def club(roster, hostess):
    hostess.cookies["bunco_today"] = "2027-01-04|America/Chicago"
    return [roster.add(name) for name in ("Ada", "Bea", "Cy", "Di", "Eve")]


@pytest.mark.parametrize(
    ("action", "data"),
    [
        ("/retire", {"retired": "on"}),
        ("", {"name": "Ada", "kind": "regular"}),
        ("", {"name": "Ada", "kind": "substitute", "hosts": "on"}),
    ],
    ids=["retires", "stops hosting", "becomes a substitute"],
)
def test_a_hostess_who_leaves_the_turns_hands_on_her_meeting(hostess, club, action, data):
    meeting = {"day": "2027-01-15", "time": "19:00", "hostess": club[0].id, "place": "Ada's cabin"}
    hostess.post("/club/schedule/2027-01", data=meeting)
    page = hostess.post(f"/club/roster/{club[0].id}{action}", data=data)
    assert "January 15 goes from Ada to Eve and is still at Ada's cabin." in words(page)
    assert "Hostess: Eve Where: Ada's cabin" in words(hostess.get("/club"))


def test_pages_that_were_open_during_a_merge_are_stale(hostess, roster, club):
    zoe = roster.add("Zoe", kind="guest")
    seen = re.search(r'name="seen" value="(\w+)"', hostess.get(f"/club/roster/{zoe.id}").text)[1]
    hostess.post(f"/club/roster/{club[0].id}/merge", data={"into": zoe.id})
    kept = roster.named("Zoe")
    for action in ("", "/retire", "/forget", "/delete"):
        data = {"name": "Ada", "kind": "guest", "retired": "on", "name_too": "on"}
        page = hostess.post(f"/club/roster/{club[0].id}{action}", data=data)
        assert "merged into Zoe" in words(page)
    page = hostess.post(
        f"/club/roster/{zoe.id}", data={"name": "Zoe", "kind": "guest", "seen": seen}
    )
    assert "has changed since" in words(page)
    assert roster.named("Zoe") == kept


def test_two_who_played_the_same_night_are_not_merged(hub, hostess, roster, club):
    play_night(hub.store, club[:4], "2026-12-18", rounds=1)
    page = hostess.post(f"/club/roster/{club[0].id}/merge", data={"into": club[1].id})
    assert "Ada and Bea both played on 2026-12-18" in words(page)
    hub.new_night(OVIEDO)
    hub.act(*(ev.CheckedIn(player=member.id, name=member.name) for member in club[3:]))
    page = hostess.post(f"/club/roster/{club[3].id}/merge", data={"into": club[4].id})
    assert "Di and Eve are both checked in" in words(page)
    assert roster.members() == club


def test_only_an_entry_that_is_in_no_night_can_be_deleted(hub, hostess, roster, club):
    play_night(hub.store, club[1:], "2026-12-18", rounds=1)
    hostess.post(
        "/club/reply",
        data={"meeting": "2027-01", "day": "2027-01-15", "member": club[0].id, "answer": "yes"},
    )
    hostess.post(f"/club/roster/{club[0].id}/delete")
    assert "Eve is hostess" in words(hostess.get("/club"))
    assert "Retire her instead" in words(hostess.post(f"/club/roster/{club[1].id}/delete"))
    assert roster.members(retired=True) == club[1:]


def test_a_name_taken_off_leaves_the_results_of_any_night_that_is_opened(hub, hostess, club):
    nights = [play_night(hub.store, club[:4], day) for day in ("2026-11-20", "2026-12-18")]
    hub.resume_night(nights[1])
    assert "Ada" in words(hostess.get("/player/results"))
    hostess.post(f"/club/roster/{club[0].id}/forget", data={"name_too": "on"})
    for night in reversed(nights):
        hostess.post("/hostess/nights/resume", data={"night": night})
        said = words(hostess.get("/player/results"))
        assert "Former player 1" in said and "Ada" not in said
