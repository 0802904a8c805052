"""The last page: new regulars, the next hostess, a backup and one message."""

import datetime as dt
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from bunco_hub.club import Roster, read_schedule
from bunco_hub.club.calendar.records import write_down
from bunco_hub.rules import events as ev
from tests.hub.club.past import play_night
from tests.hub.taps import resume
from tests.hub.web.looks import faults
from tests.hub.web.nights import NAMES

TONIGHT = dt.date(2027, 1, 15)
MAKE, HOSTS = "Make them regulars", "She hosts next"


def finish(hub, regulars):
    roster = Roster(hub.store)
    kinds = ["regular"] * regulars + ["guest"] * (8 - regulars)
    club = [roster.add(name, kind=kind) for name, kind in zip(NAMES, kinds, strict=False)]
    write_down(hub.store, read_schedule(hub.store, TONIGHT))  # as starting a night does
    resume(hub, play_night(hub.store, club, str(TONIGHT)))
    hub.act(ev.Revealed(prizes=tuple(hub.night.rules.all_prizes)))
    return club


@pytest.fixture
def she(she):
    she.client.cookies["bunco_today"] = f"{TONIGHT}|America/Chicago"
    return she


def turns(hub, day=TONIGHT):
    return [meeting.hosted_by for meeting in read_schedule(hub.store, day).upcoming][:5]


def test_a_first_night_ends_with_a_club_a_hostess_a_backup_and_a_message(she, hub):
    club = finish(hub, regulars=0)
    ticked = [her.id for her in club[:7]]
    assert "Gail is now a regular" in she.open().tap(MAKE, member=ticked).text
    assert [her.kind for her in Roster(hub.store).members()] == ["regular"] * 7 + ["guest"]
    assert turns(hub) == ["", "Ann", "Bea", "Cora", "Dot"]
    assert "Cora (swaps April 16)" in she.text
    assert "February 19 goes from Ann to Cora" in she.tap(HOSTS, hostess=club[2].id).text
    assert turns(hub, TONIGHT + dt.timedelta(9)) == ["Cora", "Bea", "Ann", "Dot", "Eve"]
    message = she.text.partition("Copy the message")[2]
    assert "1. Ann: 6 wins, 1 Bunko" in message
    assert "Next time: Friday, February 19 at 7:00 pm Hosted by Cora Where: Cora's home" in message
    assert she.tap("Save a backup").page.content.startswith(b"SQLite")


def test_new_regulars_move_nobodys_turn_and_can_be_undone(she, hub):
    club = finish(hub, regulars=6)
    before = turns(hub)
    she.open().tap(MAKE, member=[her.id for her in club[6:]])
    assert MAKE not in she.offers and turns(hub) == before
    assert MAKE in she.tap("Undo that").offers


def test_a_guest_can_host_and_a_booked_place_is_asked_about(she, hub):
    club = finish(hub, regulars=6)
    she.open("/club/schedule/2027-02").tap("Save", place="The hall")
    she.open().tap(HOSTS, hostess=club[7].id)
    assert "February 19 goes from Bea to Hope and is still at The hall" in she.text
    assert "Hosted by Hope Where: The hall" in she.agree().text
    assert turns(hub) == ["Ann", "Hope", "Cora", "Dot", "Eve"]


def test_a_choice_for_a_meeting_that_has_since_been_skipped_is_refused(she, helper, hub):
    club = finish(hub, regulars=8)
    she.open()
    helper.client.cookies = she.client.cookies
    helper.open("/club/schedule/2027-02").tap("Skip it", turn="missed")
    assert "Choose who hosts on March 19" in she.tap(HOSTS, hostess=club[7].id).text


@pytest.mark.slow
def test_in_a_browser_it_takes_five_taps(hub, visit):
    her = finish(hub, regulars=6)[6]
    Roster(hub.store).keep(replace(her, name="Gail Featherstonehaugh"))
    page = visit("/hostess/guide", hostess=True, timezone_id="UTC")
    page.clock.set_fixed_time(dt.datetime(2027, 1, 15, 22, tzinfo=dt.UTC))
    page.goto("/hostess")
    assert faults(page) == []
    page.get_by_role("button", name=MAKE).click()
    expect(page.get_by_role("button", name=MAKE)).to_be_hidden()
    page.get_by_label("Who hosts?").select_option(label="Hope")
    expect(page.locator("#message")).to_contain_text("Hosted by Hope")
    page.get_by_role("button", name="Copy the message").click()
    expect(page.locator("#notice")).to_contain_text("Copied")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save a backup").click()
    assert download.value.suggested_filename == "bunco-backup-2027-01-15.db"
