"""A meeting's date, hostesses and place change only when she changes them, or agrees."""

import datetime as dt
import random

import pytest
from icalendar import Calendar

from bunco_hub.club.calendar.replies import CHORES
from bunco_hub.dates import short_day
from tests.hub.club.past import play_night

NAMES = ["Ada", "Bea", "Cy", "Di", "Eve", "Flo", "Gia", "Hana"]


@pytest.fixture
def club(she, roster):
    for name in NAMES:
        she.add(name)
    return roster.members()


def send(she):
    return Calendar.from_ical(she.open("/club/schedule").tap("Get the calendar file").page.content)


def test_turns_follow_the_roster_until_she_keeps_them(she, club):
    assert "pencilled in" in she.open("/club/schedule").text and "Sep 17 Ada" in she.text
    assert "September 17 Ivy" in she.add("Ivy").text
    before = she.open("/club/schedule").tap("Keep these turns").facts
    assert she.add("Joy").facts == before
    assert "No turn yet for Joy" in she.open("/club/schedule").text
    assert "October 15 goes from Ada to Joy" in she.tap("Share them out again").text
    assert she.facts == before != she.agree().facts


def test_even_in_pencil_she_is_asked_before_a_first_turn_moves(she, club):
    before = she.facts
    assert "April 16 goes from Di to Eve." in she.member("Bea").tap("Save", kind="substitute").text
    assert she.asked and she.facts == before


def test_a_new_time_is_asked_about_and_deals_nothing_again(she, club):
    assert (
        "February 19 goes from Bea to Di"
        in she.meeting("2027-02").tap("Swap", other="2027-04").text
    )
    she.meeting("2027-12").tap("Skip it").member("Cy").tap("Retire her").agree()
    before = [(m.day, m.ids, m.on) for m in she.schedule.upcoming]
    assert "March 19 moves from 7:00 pm to 6:30 pm." in she.usually(time="18:30").text
    assert "goes from" not in she.text
    assert [(m.day, m.ids, m.on) for m in she.agree().schedule.upcoming] == before
    assert b"TZID=America/Chicago:20270115T183000" in send(she).to_ical()


def test_meeting_every_other_week_keeps_the_next_meeting(she, club):
    she.meeting("2027-01").tap("Save", place="The hall")
    coming = she.usually(week="7").agree().schedule.upcoming
    assert [(m.day.day, m.elsewhere) for m in coming[:2]] == [(15, "The hall"), (29, "")]


def test_two_share_the_meetings_that_were_sent_out(she, club):
    send(she)
    assert "January 15 goes from Ada to Ada and " in she.usually(together="2").text
    assert "Send everyone a new calendar file." in she.text
    assert {len(meeting.hostesses) for meeting in she.agree().schedule.upcoming} == {2}


def test_a_hall_stays_with_its_date_and_she_is_told(she, club):
    she.meeting("2027-02").tap("Save", day="2027-02-24", place="The hall")
    she.meeting("2027-01").tap("Skip it")
    assert "February 24 goes from Bea to Ada and is still at The hall." in she.text
    assert "Feb 24 Ada Wednesday, February 24 at 7:00 pm · The hall" in she.agree().text
    assert "still at The hall" in she.meeting("2027-02").tap("Swap", other="2027-03").text
    assert she.asked


@pytest.mark.parametrize("change", [{"day": "2027-01-22"}, {"time": "17:00"}, {"place": "Hall"}])
def test_a_meeting_that_changes_needs_its_reminder_again(she, club, change):
    assert "Ada is coming on January 15." in she.open("/club").tap("Ada: Yes").text
    assert "The reminder Sent" in she.tap(f"Save: {CHORES['remind']}", done="on").text
    assert "Send the reminder again." in she.meeting("2027-01").tap("Save", **change).text
    she.open("/club")
    assert "Send it again" in she.text and "The reminder Sent" not in she.text
    moved = "day" in change
    assert ("Ada answered for January 15" in she.text, "0 players" in she.text) == (moved, moved)
    assert "The reminder Sent" in she.undo().open("/club").text and "1 player" in she.text


def test_an_answer_tapped_for_the_old_day_is_refused(she, helper, club):
    she.open("/club")
    helper.meeting("2027-01").tap("Save", day="2027-01-22")
    assert "gone by, moved or been skipped" in she.tap("Ada: Yes").text


def test_the_second_of_two_phones_on_one_meeting_is_told_what_the_first_did(she, helper, club):
    she.meeting("2027-03")
    helper.meeting("2027-03").tap("Save", place="The hall")
    assert "March 19 is at The hall" in she.tap("Save", theme="Hats").text
    assert (she.schedule.meeting("2027-03").elsewhere, she.schedule.next.theme) == ("The hall", "")


def test_a_swap_sent_twice_is_one_swap_and_can_be_undone_after_later_changes(she, club):
    she.meeting("2027-02").tap_twice("Swap", other="2027-04")
    assert "Feb 19 Di Mar 19 Cy Apr 16 Bea" in she.text
    she.meeting("2027-03").tap("Save", theme="Hats").open("/club").tap("Ada: Yes")
    assert "Feb 19 Bea Mar 19 Cy Hats Apr 16 Di" in she.undo(2).open("/club/schedule").text


def test_a_meeting_with_no_night_can_be_marked_as_not_held(she, hub, club):
    assert "Gone by" in she.on("2027-01-20").open("/club/schedule").text
    assert "Feb 19 Ada" in she.meeting("2027-01").tap("It was not held").agree().text
    assert "Feb 19 Bea" in she.meeting("2027-01").tap("We met after all").agree().text
    play_night(hub.store, club[:4], "2027-01-16", rounds=1)
    assert "Gone by" not in she.open("/club/schedule").text


def test_mistakes_are_named_and_keep_what_was_typed(she, club):
    assert "Choose the hostess to swap with." in she.meeting("2027-02").tap("Swap").text
    assert "Choose a day." in she.meeting("2027-02").tap("Save", day="soon", theme="Hearts").text
    assert 'value="Hearts"' in she.page.text
    assert "Choose a time zone" in she.usually(zone="Mars").text


def a_random_change(she, chance):
    """Taps one form. Gives the keys of the meetings that she meant to change."""
    meeting, other = chance.sample([m for m in she.schedule.upcoming if m.on][:8], 2)
    name = chance.choice(NAMES)
    match chance.choice("usual usual move swap skip unskip retire hosts add deal undo".split()):  # noqa: SIM905
        case "usual":
            values = {
                "week": "1235667",
                "weekday": "0146",
                "together": "123",
                "time": ["18:30", "19:00"],
            }
            names = chance.sample(list(values), chance.randint(1, 2))
            first = chance.choice(["", str(other.day)])
            she.usually(first=first, **{name: chance.choice(values[name]) for name in names})
        case "move":
            day = meeting.day + dt.timedelta(chance.randint(-9, 9))
            she.meeting(meeting.key).tap("Save", day=str(day), place=chance.choice(["", "Hall"]))
            return [meeting.key]
        case "swap":
            she.meeting(meeting.key).tap("Swap", other=other.key)
            return [meeting.key, other.key]
        case "skip":
            she.meeting(meeting.key).tap("Skip it", turn=chance.choice(["later", "missed"]))
            return [meeting.key]
        case "unskip" if skipped := [m for m in she.schedule.upcoming if m.skipped]:
            she.meeting(skipped[0].key).tap("Meet after all")
            return [skipped[0].key]
        case "retire":
            she.member(name).tap("Retire her" if "Retire her" in she.offers else "Bring her back")
        case "hosts":
            she.member(name).tap("Save", hosts=chance.choice(["", "on"]))
        case "deal":
            she.open("/club/schedule").tap("Share them out again")
        case "undo":
            she.undo()
            return list(she.facts) if not she.asked else []
        case _:
            she.add(f"New {chance.random()}")
    return []


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 7))]
)
def test_no_meeting_changes_untold_and_phones_calendars_stay_true(she, club, seed):
    chance, phones = random.Random(seed), {}
    she.open("/club/schedule").tap("Keep these turns")
    for _ in range(15):
        before = she.facts
        she.on(she.today + dt.timedelta(chance.choice([0, 0, 3, 20])))
        assert before.items() <= she.facts.items()
        before, shown = she.facts, {m.key: m for m in she.schedule.every}
        meant, named = a_random_change(she, chance), she.text
        if asked := she.asked:
            assert she.facts == before
            she.agree()
        after = she.facts
        for key, old in shown.items():
            now = after.get(key, (False,))
            if now != before[key] and (old.on or now[-1]):
                assert asked or key in meant, named
                cut_short = key in meant and "more changes" in named
                assert f"{short_day(old.day)} " in named or cut_short, named
                assert old.day >= she.today or key in meant
        coming = [m for m in she.schedule.upcoming if m.on]
        assert len({m.day for m in coming}) == len(coming)
        if chance.random() < 0.3:
            for event in send(she).walk("VEVENT"):
                if event["sequence"] > phones.get(event["uid"], {"sequence": -1})["sequence"]:
                    phones[event["uid"]] = event
            on = [e for e in phones.values() if e["status"] == "CONFIRMED"]
            assert sorted(
                (e.start.date(), e["summary"]) for e in on if e.start.date() >= she.today
            ) == [(m.day, f"Bunko with {m.hosted_by}") for m in coming]
