"""Getting ready for the next night: the reminder, the replies and the checklist."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

from bunco_hub.club import Meeting, Mistake, Replies, Reply, Roster, Schedule
from bunco_hub.club.calendar.changing import edit
from bunco_hub.club.calendar.ics import NOTICE
from bunco_hub.club.calendar.records import write_down
from bunco_hub.club.calendar.reminder import needs, reminder
from bunco_hub.club.calendar.replies import (
    CHORES,
    MOST_GUESTS,
    chores_done,
    reminder_is_outdated,
    tick_chore,
)
from bunco_hub.web.club.changing import change_schedule
from bunco_hub.web.club.context import rules_of, schedule_of, store_of
from bunco_hub.web.core.acting import act
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, page

router = APIRouter()
_ANSWERS = {"yes": True, "no": False, "none": None}


@router.get("/club")
async def show(request: Request) -> Response:
    return _page(request, await schedule_of(request))


@router.post("/club/details")
async def set_details(request: Request) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    meeting = replace(
        _meeting(request, form, schedule),
        theme=form.typed("theme"),
        guests_welcome=form.ticked("guests_welcome"),
    )
    with form.refusals():
        after = edit(schedule.written_down(), meeting)
        return change_schedule(request, form, schedule, after, meeting.key, to="/club")
    return _page(request, schedule, form)


@router.post("/club/reply")
async def note_reply(request: Request) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    coming = _ANSWERS[form.choice("answer", _ANSWERS)]
    guests = form.number("guests", 0, MOST_GUESTS, blank=0)
    form.insist()
    member = Roster(store_of(request)).existing(form.typed("member"))
    meeting, draft = _meeting(request, form, schedule), store_of(request).draft()
    Replies(draft, meeting).note(Reply(member, coming, guests))
    act(request, form, writes=draft.writes, about=["reply"])
    return done(request, "/club")


@router.post("/club/guest")
async def add_guest(request: Request) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    meeting, draft = _meeting(request, form, schedule), store_of(request).draft()
    roster = Roster(draft)
    with form.refusals():
        known = roster.named(form.typed("name"))
        back = known and known.kind == "guest" and not known.retired
        guest = known if known and back else roster.add(form.typed("name"), kind="guest")
        Replies(draft, meeting).note(Reply(guest, coming=True))
        act(request, form, writes=draft.writes, about=["reply", f"member/{guest.id}"])
        return done(request, "/club")
    return _page(request, schedule, form)


@router.post("/club/chore")
async def tick(request: Request) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    chore = form.choice("chore", CHORES)
    form.insist()
    meeting, draft = _meeting(request, form, schedule), store_of(request).draft()
    tick_chore(draft, meeting, chore, form.ticked("done"))
    act(request, form, writes=draft.writes, about=["chore"])
    return done(request, "/club")


def _meeting(request: Request, form: Form, schedule: Schedule) -> Meeting:
    """The one that her page showed, written down so that what is noted about it stays with it."""
    meeting = schedule.next
    if (meeting.key, str(meeting.day)) != (form.typed("meeting"), form.typed("day")):
        raise Mistake("That night has gone by, moved or been skipped. Look at the page again.")
    write_down(store_of(request), schedule)
    return meeting


def _page(request: Request, schedule: Schedule, form: Form | None = None) -> Response:
    meeting, rules, store = schedule.next, rules_of(request), store_of(request)
    replies = Replies(store, meeting)
    everyone = replies.everyone()
    invited = [r.member for r in everyone if r.member.kind == "regular" or r.coming]
    context = {
        "meeting": meeting,
        "today": schedule.today,
        "remind_by": meeting.day - NOTICE,
        "reminder": reminder(meeting, rules),
        "invited": invited,
        "replies": everyone,
        "silent": replies.silent(),
        "needs": needs(replies.head_count(), rules),
        "most_guests": MOST_GUESTS,
        "chores": CHORES,
        "chores_done": chores_done(store, meeting),
        "outdated": reminder_is_outdated(store, meeting),
    }
    return page(request, "club/next_night.html", context, form)
