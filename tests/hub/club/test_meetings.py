"""Meetings keep their dates, and turns stay fair, whatever the club changes."""

import datetime as dt
import sqlite3
from collections import Counter
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icalendar import Calendar

from bunco_hub.club import Mistake, Replies, Reply, Roster, Schedule
from bunco_hub.club.calendar.checklist import chores_done
from bunco_hub.club.calendar.dates import FORTNIGHTLY, LAST, WEEKLY, Usual
from bunco_hub.club.calendar.ics import calendar_file
from bunco_hub.rules import OVIEDO
from bunco_hub.store import Store

TUESDAY, THURSDAY = 1, 3
NAMES = ("Ada", "Jo", "Bea", "Sue", "Mia")


class Club:
    def __init__(self, store, today, names=NAMES):
        self.store, self.roster, self.schedule = store, Roster(store), Schedule(store)
        for name in names:
            self.roster.add(name)
        self.on(today)

    def on(self, day):
        self.today = dt.date.fromisoformat(str(day))
        self.schedule.catch_up(self.today)
        return self

    def meets(self, week, weekday, keep="all", **more):
        usual = Usual(week, weekday, dt.time(19), "", **more)
        self.schedule.set_usual(usual, self.today, keep)
        return self.on(self.today)

    @property
    def coming(self):
        return [meeting for meeting in self.schedule.upcoming(self.today) if not meeting.skipped]

    def dates(self, count=2):
        return ", ".join(f"{m.day:%b} {m.day.day} {m.hosted_by}" for m in self.coming[:count])

    def send(self):
        events = Calendar.from_ical(calendar_file(self.store, self.today, OVIEDO)).walk("VEVENT")
        return {str(event["uid"]): event for event in events}


@pytest.fixture
def club(store):
    return Club(store, "2027-10-01").meets(2, TUESDAY)


@pytest.mark.parametrize(
    ("begun", "today", "usual", "dates"),
    [
        ("2027-09-10", "2027-09-10", (1, TUESDAY), "Oct 5 Ada, Nov 2 Jo"),
        ("2027-09-10", "2027-09-20", (1, TUESDAY), "Oct 5 Ada, Nov 2 Jo"),
        ("2026-12-25", "2026-12-25", (LAST, THURSDAY), "Dec 31 Ada, Jan 28 Jo"),
    ],
)
def test_a_new_clubs_first_hostess_has_its_first_meeting(store, begun, today, usual, dates):
    assert Club(store, begun).on(today).meets(*usual).dates() == dates


def test_rows_that_a_repair_brought_back_for_a_deleted_member_are_ignored(club, store):
    with store.transaction() as change:
        change.execute("INSERT INTO hostesses VALUES ('2027-10', 1, 99, 1)")
        change.execute("INSERT INTO former_names VALUES (99, 'Zed')")
    assert club.dates(1) == "Oct 12 Ada"
    assert "zed" not in club.roster.by_every_name()


def test_a_month_that_has_met_does_not_meet_again(club, store):
    Replies(store, "2027-10").note(Reply(club.roster.named("Jo"), True))
    assert club.on("2027-10-13").meets(4, THURSDAY).dates() == "Nov 25 Jo, Dec 23 Bea"
    assert Replies(store, club.coming[0].key).yeses() == []


@pytest.mark.parametrize(("in_earnest", "dates"), [(True, "Nov 25 Jo"), (False, "Oct 28 Ada")])
def test_a_meeting_played_early_is_held_but_a_trial_is_not(club, in_earnest, dates):
    club.on("2027-10-11").schedule.note_played(club.today, in_earnest=in_earnest)
    assert club.on("2027-10-12").meets(4, THURSDAY).dates(1) == dates


@pytest.mark.parametrize(
    ("keep", "dates"),
    [
        ("all", "Nov 9 Jo, Dec 14 Bea"),
        ("next", "Nov 9 Jo, Dec 7 Bea"),
        ("none", "Nov 9 Jo, Dec 7 Bea"),
    ],
)
def test_what_was_sent_out_moves_only_when_asked_and_never_into_the_past(club, keep, dates):
    first = club.on("2027-11-03").send()
    assert club.meets(1, TUESDAY, keep).dates() == dates
    assert club.send().keys() == first.keys()


def test_meetings_run_by_date(store):
    club = Club(store, "2027-01-04").meets(2, 0)
    club.schedule.change(replace(club.coming[0], day=dt.date(2027, 2, 22)), club.today)
    assert club.dates(3) == "Feb 8 Jo, Feb 22 Ada, Mar 8 Bea"
    with pytest.raises(Mistake, match="already meets"):
        club.schedule.change(replace(club.coming[0], day=dt.date(2027, 2, 22)), club.today)


def test_a_meeting_that_was_not_held_costs_no_turn(club):
    (missed,) = club.on("2027-10-20").schedule.gone_by(club.today)
    club.schedule.skip(missed.key, club.today, move_later=True)
    assert club.dates() == "Nov 9 Ada, Dec 14 Jo"
    club.schedule.restore(missed.key, club.today)
    assert club.dates() == "Nov 9 Jo, Dec 14 Bea"


def test_weekly_and_fortnightly_clubs(club):
    assert club.meets(WEEKLY, THURSDAY).dates(3) == "Oct 7 Ada, Oct 14 Jo, Oct 21 Bea"
    assert club.on("2027-10-08").meets(WEEKLY, 5).dates() == "Oct 16 Jo, Oct 23 Bea"
    starts = dt.date(2027, 10, 26)
    assert club.meets(FORTNIGHTLY, TUESDAY, starts=starts).dates() == "Oct 12 Jo, Oct 26 Bea"


def test_going_monthly_cancels_the_weeks_that_were_sent(club):
    first = club.meets(WEEKLY, TUESDAY).send()
    second = club.meets(2, TUESDAY, "none").send()
    assert first.keys() <= second.keys()
    on = [event.start.date() for event in second.values() if event["status"] == "CONFIRMED"]
    assert on == [meeting.day for meeting in club.coming]
    assert club.dates() == "Oct 12 Ada, Nov 9 Jo"


def test_hostesses_share_a_night(club):
    club.meets(2, TUESDAY, together=2)
    assert club.dates(3) == "Oct 12 Ada and Jo, Nov 9 Bea and Sue, Dec 14 Mia and Ada"
    event = next(iter(club.send().values()))
    assert "Hostesses: Ada and Jo\nWhere: Ada's home" in event["description"]
    club.roster.retire(club.roster.named("Ada").id)
    assert (club.coming[0].hosted_by, club.coming[0].place) == ("Jo and Mia", "Jo's home")


def test_a_pair_take_turns_at_whose_home_it_is(store):
    club = Club(store, "2027-10-01", NAMES[:4]).meets(2, TUESDAY, together=2)
    assert [m.hostesses[0].name for m in club.coming[:5]] == ["Ada", "Bea", "Jo", "Sue", "Ada"]


def test_a_substitute_who_was_asked_to_host_keeps_her_meeting(club):
    pat = club.roster.add("Pat", kind="substitute")
    club.schedule.change(replace(club.coming[0], hostesses=(pat,)), club.today)
    assert club.meets(4, THURSDAY).dates() == "Oct 28 Pat, Nov 25 Ada"


def test_the_first_releases_schedule_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "hub.db")) as db:
        db.executescript((Path(__file__).parent / "schedule-0.1.sql").read_text("utf-8"))
    with closing(Store(tmp_path)) as store:
        club = Club(store, "2027-01-04", names=())
        assert club.dates(4) == "Jan 21 Ada, Feb 25 Sue, Apr 29 Bea, May 27 Jo"
        january = club.coming[0]
        assert (january.when, january.place) == ("Thursday, January 21 at 5:00 pm", "The lodge")
        assert [(r.member.name, r.guests) for r in Replies(store, january.key).yeses()] == [
            ("Jo", 2)
        ]
        assert (january.theme, chores_done(store, january.key)) == ("Snow", {"food"})
        sent = (Path(__file__).parent / "schedule-0.1.ics").read_bytes()
        now = club.send()
        for event in Calendar.from_ical(sent).walk("VEVENT"):
            if event["status"] == "CONFIRMED":
                assert now[event["uid"]].to_ical() == event.to_ical()
            assert now[event["uid"]]["status"] == event["status"]


waits = st.tuples(st.just("wait"), st.integers(1, 70))
new_days = st.tuples(
    st.just("meets"),
    st.integers(1, FORTNIGHTLY),
    st.integers(0, 6),
    st.sampled_from(["all", "next", "none"]),
)
edits = st.tuples(
    st.sampled_from(["send", "send", "move", "swap", "skip", "restore", "retire", "play"]),
    st.integers(0, 3),
    st.integers(-20, 20),
)
first_days = st.dates(dt.date(2026, 12, 1), dt.date(2027, 12, 31))


def carry_out(club, step):
    schedule, today = club.schedule, club.today
    match step:
        case ("wait", days):
            club.on(today + dt.timedelta(days))
        case ("meets", *usual):
            club.meets(*usual)
        case ("move", n, days):
            meeting = club.coming[n]
            schedule.change(replace(meeting, day=meeting.day + dt.timedelta(days)), today)
        case ("swap", n, other):
            schedule.swap(club.coming[n].key, club.coming[other % 6].key, today)
        case ("skip", n, later):
            schedule.skip(club.coming[n].key, today, move_later=later > 0)
        case ("restore", n, _):
            schedule.restore(schedule.upcoming(today)[n].key, today)
        case ("retire", n, retired):
            club.roster.retire(str(n + 1), retired > 0)
        case ("play", *_):
            club.on(club.coming[0].day).schedule.note_played(club.today, in_earnest=True)


@pytest.mark.slow
@settings(max_examples=25)
@given(first_days, st.lists(waits | new_days | edits, max_size=10))
def test_any_changes_keep_dates_in_order_and_calendars_true(begun, steps):
    club, phones = Club(Store(None), begun).meets(3, 4), {}
    for step in [("send",), *steps, ("send",)]:
        before = {m.key: m for m in club.schedule.every(club.today) if m.due}
        with suppress(Mistake):
            carry_out(club, step)
        days = [meeting.day for meeting in club.coming]
        assert days == sorted(set(days)) and days[0] >= club.today
        assert all(m.hostesses and not m.hostesses[0].retired for m in club.coming if not m.held)
        if step[0] == "meets":
            after = {
                m.key: (m.day, m.hostesses, m.skipped) for m in club.schedule.every(club.today)
            }
            for m in before.values():
                if (
                    m.day < club.today
                    or m.held
                    or (m.sent and step[3] == "all" and not m.vacancies)
                ):
                    assert after[m.key] == (m.day, m.hostesses, m.skipped)
        if step[0] == "send":
            for uid, event in club.send().items():
                if uid not in phones or event["sequence"] > phones[uid]["sequence"]:
                    phones[uid] = event
            on = [event for event in phones.values() if event["status"] == "CONFIRMED"]
            shown = sorted(
                (e.start.date(), e["summary"]) for e in on if e.start.date() >= club.today
            )
            assert shown == [(m.day, f"Bunko with {m.hosted_by}") for m in club.coming]


@settings(max_examples=25)
@given(first_days, st.integers(1, 3), st.lists(waits | new_days, max_size=8))
def test_turns_stay_fair_through_any_changes_of_day(begun, together, steps):
    club = Club(Store(None), begun)
    club.meets(3, 4, together=together)
    for step in steps:
        if step[0] == "meets":
            club.meets(*step[1:], together=together)
        else:
            carry_out(club, step)
    turns = Counter(dict.fromkeys(NAMES, 0))
    for meeting in club.schedule.every(club.today):
        assert len(meeting.hostesses) == (0 if meeting.skipped else together)
        turns.update(her.name for her in meeting.hostesses)
        assert max(turns.values()) - min(turns.values()) <= 1
