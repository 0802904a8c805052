import datetime as dt
from zoneinfo import ZoneInfo

import pytest

from bunco_hub.club.calendar.changing import skip
from bunco_hub.club.calendar.dates import WEEKLY
from tests.hub.club.calendar.club import TUESDAY, Club


@pytest.fixture
def club(store):
    return Club(store, "2027-01-04")


@pytest.mark.parametrize(
    ("zone", "rules"),
    [
        ("America/New_York", ["2SU", "1SU"]),
        ("Europe/London", ["-1SU", "-1SU"]),
        ("Australia/Sydney", ["1SU", "1SU"]),
        ("America/Phoenix", []),
    ],
)
def test_seven_oclock_holds_by_the_files_own_yearly_rules(club, zone, rules):
    file = club.meets(WEEKLY, 6, zone=zone).file()
    (defined,) = file.walk("VTIMEZONE")
    assert file.subcomponents[0] is defined and b"RDATE" not in file.to_ical()
    shifts = sorted(defined.subcomponents, key=lambda shift: shift.DTSTART)
    assert [shift["rrule"]["byday"][0] for shift in shifts if "rrule" in shift] == rules
    for event in file.walk("VEVENT"):
        start = event.start.replace(tzinfo=defined.to_tz(lookup_tzid=False))
        assert start.astimezone(ZoneInfo(zone)).time() == dt.time(19)


def test_a_zone_with_no_yearly_rule_is_given_in_universal_time(club):
    file = club.usually(zone="Africa/Casablanca").file()
    assert file.walk("VTIMEZONE") == [] and b"TZID" not in file.to_ical()
    hours = {e.start.astimezone(ZoneInfo("Africa/Casablanca")).hour for e in file.walk("VEVENT")}
    assert hours == {19}


def test_each_event_has_both_alarms(club):
    alarms = club.file().walk("VEVENT")[1].walk("VALARM")
    assert [(a["trigger"].dt.days, a["description"]) for a in alarms] == [
        (-7, "Bunko with Jo is in 7 days"),
        (-8, "Jo: send your Bunko reminder today"),
    ]


def test_a_second_file_updates_the_same_events(club):
    first, theme = club.send(), "Hats; gloves, END:VEVENT"
    club.edit(0, day=dt.date(2027, 1, 22), theme=theme).do(skip, "2027-02", move_later=False)
    second = club.file().walk("VEVENT")[:12]
    assert [event["uid"] for event in second] == list(first)
    assert [event["sequence"] for event in second] == [1, 1] + [0] * 10
    assert f"Theme: {theme}\nBring your $5." in second[0]["description"]
    assert second[1]["status"] == "CANCELLED"


def test_going_monthly_cancels_the_weeks_that_were_sent(club):
    first = club.meets(WEEKLY, TUESDAY).send()
    second = club.meets(2, TUESDAY).send()
    assert first.keys() <= second.keys()
    on = [event.start.date() for event in second.values() if event["status"] == "CONFIRMED"]
    assert on == [meeting.day for meeting in club.coming]
