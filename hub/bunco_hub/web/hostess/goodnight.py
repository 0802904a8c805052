"""What Tonight becomes once the prizes are out: new regulars, the next hostess and one message."""

import datetime as dt
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.club import Roster, Schedule, read_schedule
from bunco_hub.club.calendar.changing import edit, swap
from bunco_hub.club.calendar.meetings import Meeting
from bunco_hub.club.calendar.records import members_by_id, save_schedule, write_down
from bunco_hub.club.history.results import day_of
from bunco_hub.club.roster.members import Member
from bunco_hub.dates import short_day
from bunco_hub.hub import Hub
from bunco_hub.rules import Night, Refused
from bunco_hub.web.club.changing import change_schedule
from bunco_hub.web.club.tonight import players_by_member
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.responses import HOME, done
from bunco_hub.web.scores.results import group_text

router = APIRouter(prefix="/hostess/goodnight")


def goodnight(hub: Hub, night: Night) -> dict[str, Any]:
    schedule, here = _schedule(hub, night), _players(hub)
    meeting, choices = schedule.next, []
    for her in Roster(hub.store).members():
        if her.takes_turns or her in here or her in meeting.hostesses:
            turn = _turn_to_swap(schedule, her)
            choices.append((her.id, her.name + (f" (swaps {short_day(turn.day)})" if turn else "")))
    news = [
        f"Next time: {meeting.when}",
        meeting.hostesses and f"Hosted by {meeting.hosted_by}",
        meeting.place and f"Where: {meeting.place}",
    ]
    return {
        "newcomers": [her for her in here if her.kind != "regular"],
        "meeting": meeting,
        "hostesses": choices,
        "message": group_text(night) + "\n\n" + "\n".join(line for line in news if line),
    }


@router.post("/regulars")
async def make_regulars(request: Request) -> Response:
    form, hub = await read_form(request), hub_of(request)
    schedule, draft = _schedule(hub, night_of(request)), hub.store.draft()
    chosen = [her for her in _players(hub) if her.id in form.all("member")]
    if not chosen:
        raise Refused("Tick those who are to be regulars.")
    Roster(draft).keep(*(replace(her, kind="regular") for her in chosen))
    write_down(hub.store, schedule)
    # The message names the next hostess, so no turn stays in pencil.
    before = schedule.written_down()
    save_schedule(draft, before, replace(before, members=members_by_id(draft)).written_down())
    act(request, form, writes=draft.writes, about=["member"])
    return done(request, HOME)


@router.post("/hostess")
async def choose_hostess(request: Request) -> Response:
    form, hub = await read_form(request), hub_of(request)
    schedule = _schedule(hub, night_of(request))
    meeting, before = schedule.next, schedule.written_down()
    if not form.typed("hostess") or form.typed("day") != str(meeting.day):
        raise Refused(f"Choose who hosts on {short_day(meeting.day)}.")
    her = Roster(hub.store).existing(form.typed("hostess"))
    if turn := _turn_to_swap(schedule, her):
        after = swap(before, meeting.key, turn.key)
    else:
        stay = meeting.hostesses[her not in meeting.hostesses :]
        after = edit(before, replace(meeting, hostesses=(her, *stay)))
    # A place does not go with its hostess, which she may not expect.
    named = [m.key for m in (meeting, turn) if m and not m.elsewhere]
    return change_schedule(request, form, schedule, after, *named, to=HOME)


def _schedule(hub: Hub, night: Night) -> Schedule:
    """As it will be tomorrow, with tonight's meeting held."""
    day = day_of(night) or dt.date.today()
    return replace(read_schedule(hub.store, day + dt.timedelta(1)), played={day: True})


def _players(hub: Hub) -> list[Member]:
    members = members_by_id(hub.store)
    return [her for id_ in players_by_member(hub) if (her := members.get(id_)) and not her.retired]


def _turn_to_swap(schedule: Schedule, her: Member) -> Meeting | None:
    """Her next turn, which goes to the one whose place she takes."""
    turn = next((m for m in schedule.upcoming if m.on and her in m.hostesses), None)
    return turn if turn != schedule.next and schedule.next.hostesses else None
