"""The calendars of earlier releases, from databases and calendar files that they wrote."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from icalendar import Calendar

from bunco_hub.club import Replies
from bunco_hub.club.calendar.replies import chores_done
from bunco_hub.store import Store
from tests.hub.club.calendar.club import Club

HERE = Path(__file__).parent


@pytest.fixture
def club(tmp_path, release):
    with closing(sqlite3.connect(tmp_path / "hub.db")) as db:
        db.executescript((HERE / f"schedule-{release}.sql").read_text("utf-8"))
    with closing(Store(tmp_path)) as store:
        assert store.troubles == []
        yield Club(store, "2027-01-04", names=())


@pytest.mark.parametrize(("release", "ticks"), [("0.1", {"food"}), ("0.2", {"food", "remind"})])
def test_the_next_meeting_keeps_its_place_answers_and_ticks(club, ticks):
    january = club.coming[0]
    assert (january.when, january.place) == ("Thursday, January 21 at 5:00 pm", "The lodge")
    assert [(r.member.name, r.guests) for r in Replies(club.store, january).yeses()] == [("Jo", 2)]
    assert (january.theme, chores_done(club.store, january)) == ("Snow", ticks)
    assert club.meets(1, 0).coming[0].when == january.when


@pytest.mark.parametrize("release", ["0.1"])
def test_the_first_releases_swap_and_skip(club):
    assert club.dates(4) == "Jan 21 Ada, Feb 25 Sue, Apr 29 Bea, May 27 Jo"


@pytest.mark.parametrize("release", ["0.2"])
def test_the_year_is_as_the_second_release_showed_it(club):
    rows = [
        (m.key, m.when, *((m.hosted_by, m.place) if m.on else ["skipped"]), m.theme)
        for m in club.schedule.upcoming
    ]
    shown = (HERE / "schedule-0.2.txt").read_text("utf-8").splitlines()
    assert [" | ".join(filter(None, row)) for row in rows] == shown


@pytest.mark.parametrize("release", ["0.1", "0.2"])
def test_the_next_file_updates_the_events_that_were_sent(club, release):
    if release == "0.2":  # she retired after the file went out
        club.retire("Sue", False)
    now = club.send()
    for event in Calendar.from_ical((HERE / f"schedule-{release}.ics").read_bytes()).walk("VEVENT"):
        if event["status"] == "CONFIRMED":
            assert now[event["uid"]].to_ical() == event.to_ical()
        assert now[event["uid"]]["status"] == event["status"]
        assert now[event["uid"]]["sequence"] >= event["sequence"]
