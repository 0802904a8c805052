"""Dates and turns, and what each of the hostess's changes does to them."""

import datetime as dt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco_hub.club import Mistake, Replies, Reply
from bunco_hub.club.calendar.changing import deal_again, skip, swap, unskip
from bunco_hub.club.calendar.dates import FORTNIGHTLY, LAST, WEEKLY, Usual
from tests.hub.club.calendar.club import FRIDAY, NAMES, THURSDAY, TUESDAY, Club


@pytest.fixture
def club(store):
    return Club(store, "2027-01-04", NAMES[:4])


def facts(club):
    return [(m.key, m.day, m.hosted_by, m.place, m.on) for m in club.schedule.upcoming]


@given(st.dates(dt.date(2000, 1, 1), dt.date(2199, 1, 1)), st.integers(1, LAST), st.integers(0, 6))
def test_the_usual_day_is_that_weekday_of_that_week(within, week, weekday):
    day = Usual(week, weekday).due(within)
    assert (day.year, day.month, day.weekday()) == (within.year, within.month, weekday)
    if week == LAST:
        assert (day + dt.timedelta(7)).month != day.month
    else:
        assert (day.day + 6) // 7 == week


def test_regulars_take_the_third_friday_in_turn_while_the_kit_is_off(club):
    club.roster.add("Pat", kind="substitute")
    assert club.schedule.next.when == "Friday, January 15 at 7:00 pm"
    assert [club.on(day).schedule.next.key for day in ("2027-01-15", "2027-01-16")] == [
        *("2027-01", "2027-02")
    ]
    assert club.on("2027-03-25").turns() == "Sue Ada Jo Bea Sue Ada"
    assert club.usually(time=dt.time(18)).turns() == "Sue Ada Jo Bea Sue Ada"


@pytest.mark.parametrize(
    ("begun", "today", "usual", "dates"),
    [
        ("2027-09-10", "2027-09-10", (1, TUESDAY), "Oct 5 Ada, Nov 2 Jo"),
        ("2027-09-10", "2027-09-20", (1, TUESDAY), "Oct 5 Ada, Nov 2 Jo"),
        ("2026-12-25", "2026-12-25", (LAST, THURSDAY), "Dec 31 Ada, Jan 28 Jo"),
        ("2020-03-03", "2027-01-04", (3, FRIDAY), "Jan 15 Ada, Feb 19 Jo"),
        ("2035-03-03", "2027-01-04", (3, FRIDAY), "Jan 15 Ada, Feb 19 Jo"),
    ],
)
def test_a_new_clubs_first_hostess_has_its_first_meeting(store, begun, today, usual, dates):
    assert Club(store, begun).on(today).meets(*usual).dates() == dates


def test_a_change_made_by_a_phone_that_is_years_out_leaves_the_year_alone(club):
    club.send()
    before = facts(club)
    club.on("2020-03-03").edit(0, theme="Hats").on("2035-03-03").edit(0, theme="Cats")
    assert facts(club.on("2027-01-04")) == before and club.schedule.gone_by == []


def test_hostesses_move_and_a_place_and_theme_stay_with_their_date(club):
    club.edit(1, theme="Snow", elsewhere="The hall").do(swap, "2027-02", "2027-03")
    assert club.turns() == "Ada Bea Jo Sue Ada Jo"
    club.do(skip, "2027-01", move_later=True).do(deal_again).retire("Ada")
    assert [(m.day.month, m.theme) for m in club.coming if m.elsewhere] == [(2, "Snow")]


@pytest.mark.parametrize(
    ("move_later", "expected"), [(True, "Ada - Jo Bea Sue Ada"), (False, "Ada - Bea Sue Ada Jo")]
)
def test_a_skipped_month_and_second_thoughts(club, move_later, expected):
    before = facts(club)
    assert club.do(skip, "2027-02", move_later=move_later).turns() == expected
    assert facts(club.do(unskip, "2027-02"))[:12] == before


def test_a_meeting_that_was_not_held_costs_no_turn(club):
    (missed,) = club.on("2027-01-20").schedule.gone_by
    assert club.do(skip, missed.key, move_later=True).dates() == "Feb 19 Ada, Mar 19 Jo"
    assert club.do(unskip, missed.key).dates() == "Feb 19 Jo, Mar 19 Bea"


def test_a_newcomer_takes_no_meeting_from_anyone_until_they_are_shared_out(club):
    club.send()
    club.roster.add("Mia")
    assert club.turns() == "Ada Jo Bea Sue Ada Jo"
    assert club.retire("Jo").turns() == "Ada Mia Bea Sue Ada Mia"
    club.roster.add("Zoë")
    assert club.do(deal_again).turns() == "Ada Bea Sue Mia Zoë Ada"


@pytest.mark.parametrize("together", [1, 2])
@pytest.mark.parametrize("back", [("Ada", "Jo"), ("Jo", "Ada")])
def test_those_who_retire_and_come_back_have_their_meetings_again(club, back, together):
    before = facts(club.usually(together=together).edit(0, elsewhere="The cabin"))
    assert not {"Ada", "Jo"} & {*club.retire("Ada").retire("Jo").turns(12).split()}
    assert back[1] not in club.retire(back[0], False).turns(12)
    assert facts(club.retire(back[1], False)) == before


def test_a_new_time_changes_only_the_time(store):
    club = Club(store, "2027-01-04", [*NAMES, "Kay", "Liz", "Cat"])
    club.do(swap, "2027-02", "2027-05").do(skip, "2027-12", move_later=True).retire("Bea")
    before = facts(club.edit(2, time=dt.time(17)))
    assert facts(club.usually(time=dt.time(18, 30))) == before
    assert [m.time.hour for m in club.coming] == [18, 18, 17] + [18] * 9


@pytest.mark.parametrize("between", [(WEEKLY, FRIDAY), (WEEKLY, 0), (FORTNIGHTLY, TUESDAY)])
def test_going_weekly_and_back_loses_nothing(club, between):
    club.do(skip, "2027-12", move_later=True).do(swap, "2027-02", "2027-04")
    before = facts(club.edit(3, elsewhere="The hall"))
    assert facts(club.meets(*between).meets(3, FRIDAY)) == before


def test_going_monthly_and_back_keeps_a_skipped_week(club):
    club.meets(WEEKLY, TUESDAY).do(skip, "2027-W05", move_later=False)
    assert club.meets(2, TUESDAY).dates() == "Jan 12 Ada, Feb 9 Jo"
    assert {*club.turns(4).split()} == {*NAMES[:4]}
    assert club.meets(WEEKLY, TUESDAY).schedule.meeting("2027-W05").skipped


def test_meetings_that_were_sent_out_can_be_shared_from_a_chosen_one_on(club):
    club.send()
    club.usually(together=2, first=dt.date(2027, 2, 19))
    assert [len(meeting.hostesses) for meeting in club.coming] == [1] + [2] * 11
    assert [meeting.hostesses[0].name for meeting in club.coming] == list(NAMES[:4]) * 3


def test_a_new_day_moves_nothing_into_the_past_and_no_month_meets_twice(club):
    club.send()
    assert club.on("2027-01-08").meets(1, TUESDAY).dates() == "Jan 15 Ada, Feb 2 Jo"
    assert club.on("2027-01-16").meets(4, THURSDAY).dates() == "Feb 25 Jo, Mar 25 Bea"
    assert club.meets(1, 0, first=dt.date(2027, 3, 25)).dates(3) == (
        "Feb 25 Jo, Mar 1 Bea, Apr 5 Sue"
    )


@pytest.mark.parametrize(("in_earnest", "dates"), [(True, "Feb 19 Jo"), (False, "Jan 15 Ada")])
def test_a_meeting_played_early_is_held_but_a_trial_is_not(club, in_earnest, dates):
    club.played[dt.date(2027, 1, 13)] = in_earnest
    assert club.on("2027-01-14").dates(1) == dates


def test_meetings_run_by_date_and_stay_near_their_month(club):
    assert club.edit(0, day=dt.date(2027, 2, 22)).dates(3) == "Feb 19 Jo, Feb 22 Ada, Mar 19 Bea"
    for day, why in [((2, 22), "already meets"), ((9, 1), "February 2027"), ((1, 1), "gone by")]:
        with pytest.raises(Mistake, match=why):
            club.edit(0, day=dt.date(2027, *day))


def test_weekly_and_fortnightly_clubs(club):
    assert club.meets(WEEKLY, THURSDAY).dates(3) == "Jan 7 Ada, Jan 14 Jo, Jan 21 Bea"
    club.send()
    assert club.on("2027-01-08").meets(WEEKLY, 5).dates() == "Jan 16 Jo, Jan 23 Bea"
    club.meets(FORTNIGHTLY, TUESDAY, starts=dt.date(2027, 1, 26))
    assert [meeting.day.day for meeting in club.coming[:3]] == [12, 26, 9]


def test_a_pair_take_turns_at_whose_home_it_is(club):
    club.usually(together=2)
    assert [m.hostesses[0].name for m in club.coming[:5]] == ["Ada", "Bea", "Jo", "Sue", "Ada"]


def test_a_substitute_who_was_asked_to_host_keeps_her_meeting(club):
    club.edit(0, hostesses=(club.roster.add("Pat", kind="substitute"),))
    assert club.meets(4, THURSDAY).retire("Sue").dates() == "Jan 28 Pat, Feb 25 Jo"


def test_a_merged_entrys_meetings_and_answer_are_those_of_the_one_kept(club, store):
    club.send()
    ada, ada_moss = club.roster.named("Ada"), club.roster.add("Ada Moss", kind="guest")
    Replies(store, club.coming[0]).note(Reply(ada, True, 1))
    club.roster.merge(ada.id, ada_moss.id)
    assert club.turns(5) == "Ada Moss Jo Bea Sue Ada Moss"
    assert [(r.member.name, r.guests) for r in Replies(store, club.coming[0]).yeses()] == [
        ("Ada Moss", 1)
    ]
