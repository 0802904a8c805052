import datetime as dt
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icalendar import Calendar

from bunco_hub.club import Mistake, Schedule
from bunco_hub.club.calendar.dates import LAST, Usual
from bunco_hub.club.calendar.ics import calendar_file
from bunco_hub.rules import OVIEDO

TODAY = dt.date(2027, 1, 4)


@pytest.fixture
def schedule(store, roster):
    for name in ("Ada", "Jo", "Bea", "Sue"):
        roster.add(name)
    roster.add("Pat", kind="substitute")
    schedule = Schedule(store)
    schedule.catch_up(TODAY, "America/New_York")
    return schedule


def turns(schedule, today=TODAY, months=6):
    meetings = schedule.upcoming(today)[:months]
    return " ".join("-" if meeting.skipped else meeting.hosted_by for meeting in meetings)


def events(store):
    return Calendar.from_ical(calendar_file(store, TODAY, OVIEDO)).walk("VEVENT")


@given(st.integers(2000, 2199), st.integers(1, 12), st.integers(1, LAST), st.integers(0, 6))
def test_the_usual_day_is_that_weekday_of_that_week(year, month, week, weekday):
    day = Usual(week, weekday, dt.time(19), "").due(dt.date(year, month, 1)).date()
    assert (day.year, day.month, day.weekday()) == (year, month, weekday)
    if week == LAST:
        assert (day + dt.timedelta(7)).month != month
    else:
        assert (day.day + 6) // 7 == week


def test_regulars_take_the_third_friday_in_turn(schedule):
    assert schedule.next(TODAY).when == "Friday, January 15 at 7:00 pm"
    assert schedule.next(dt.date(2027, 1, 15)).key == "2027-01"
    assert schedule.next(dt.date(2027, 1, 16)).key == "2027-02"
    assert turns(schedule) == "Ada Jo Bea Sue Ada Jo"


def test_turns_go_by_while_the_kit_is_off(schedule):
    assert turns(schedule, dt.date(2027, 3, 25)) == "Sue Ada Jo Bea Sue Ada"


def test_a_swap_trades_hostess_and_place_but_not_the_theme(schedule):
    schedule.change(replace(schedule.next(TODAY), theme="Snow", elsewhere="The lodge"), TODAY)
    schedule.swap("2027-01", "2027-03", TODAY)
    january, _, march = schedule.upcoming(TODAY)[:3]
    assert turns(schedule) == "Bea Jo Ada Sue Ada Jo"
    assert (january.theme, january.place, march.place) == ("Snow", "Bea's home", "The lodge")


@pytest.mark.parametrize(
    ("move_later", "expected"), [(True, "Ada - Jo Bea Sue Ada"), (False, "Ada - Bea Sue Ada Jo")]
)
def test_a_skipped_month_and_second_thoughts(schedule, move_later, expected):
    before = turns(schedule, months=12)
    schedule.skip("2027-02", TODAY, move_later=move_later)
    assert turns(schedule) == expected
    assert schedule.next(dt.date(2027, 1, 16)).key == "2027-03"
    schedule.restore("2027-02", TODAY)
    assert turns(schedule, months=12) == before


def test_a_month_in_peoples_calendars_changes_only_when_it_must(store, roster, schedule):
    events(store)
    roster.add("Mia")
    assert turns(schedule) == "Ada Jo Bea Sue Ada Jo"
    roster.retire(roster.named("Jo").id)
    assert turns(schedule) == "Ada Mia Bea Sue Ada Mia"
    roster.add("Zoë")
    schedule.deal_again(TODAY)
    assert turns(schedule) == "Ada Bea Sue Mia Zoë Ada"


def test_a_night_put_off_into_the_next_month_is_still_next(schedule):
    schedule.change(replace(schedule.next(TODAY), day=dt.date(2027, 2, 5)), TODAY)
    assert schedule.next(dt.date(2027, 2, 2)).key == "2027-01"
    with pytest.raises(Mistake, match="January 2027"):
        schedule.change(replace(schedule.next(TODAY), day=dt.date(2028, 1, 21)), TODAY)


def test_seven_oclock_holds_across_daylight_saving(store, schedule):
    text = calendar_file(store, TODAY, OVIEDO).decode()
    assert "DTSTART;TZID=America/New_York:20270319T190000" in text
    # By the file's own definition of the zone, which is all that some calendars read.
    zone = Calendar.from_ical(text).walk("VTIMEZONE")[0].to_tz(lookup_tzid=False)
    starts = [event.start.replace(tzinfo=zone) for event in events(store)]
    assert {start.hour for start in starts} == {19}
    assert [start.astimezone(dt.UTC).hour for start in starts] == [0] * 2 + [23] * 8 + [0] * 2


def test_each_event_has_both_alarms(store, schedule):
    alarms = [(a["trigger"].dt.days, a["description"]) for a in events(store)[1].walk("VALARM")]
    assert alarms == [
        (-7, "Bunko with Jo is in 7 days"),
        (-8, "Jo: send your Bunko reminder today"),
    ]


def test_a_second_file_updates_the_same_events(store, schedule):
    first = events(store)
    theme = "Hats; gloves, END:VEVENT"
    schedule.change(replace(schedule.next(TODAY), day=dt.date(2027, 1, 22), theme=theme), TODAY)
    schedule.skip("2027-02", TODAY, move_later=False)
    second = events(store)[:12]
    assert [event["uid"] for event in second] == [event["uid"] for event in first]
    assert len({event["uid"] for event in second}) == 12
    assert [event["sequence"] for event in second] == [1, 1] + [0] * 10
    assert f"Theme: {theme}\nBring your $5." in second[0]["description"]
    assert second[1]["status"] == "CANCELLED"
