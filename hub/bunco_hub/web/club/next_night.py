"""Getting ready for the next night: the reminder, the replies and the checklist."""

from dataclasses import replace

from fastapi import APIRouter, Request, Response

from bunco_hub.club import Meeting, Mistake, Replies, Reply, Roster
from bunco_hub.club.calendar.checklist import CHORES, chores_done, tick_chore
from bunco_hub.club.calendar.ics import NOTICE
from bunco_hub.club.calendar.reminder import needs, reminder
from bunco_hub.club.calendar.replies import MOST_GUESTS
from bunco_hub.web.club.context import rules_of, schedule_and_today, store_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done, page

router = APIRouter()
_ANSWERS = {"yes": True, "no": False, "none": None}


@router.get("/club")
async def show(request: Request) -> Response:
    return _page(request)


@router.post("/club/details")
async def set_details(request: Request) -> Response:
    form = await read_form(request)
    schedule, today = schedule_and_today(request)
    meeting = replace(
        _meeting(request, form),
        theme=form.typed("theme"),
        guests_welcome=form.ticked("guests_welcome"),
    )
    with form.refusals():
        schedule.change(meeting, today)
    return _page(request, form) if form.errors else done(request, "/club", "The reminder is ready.")


@router.post("/club/reply")
async def note_reply(request: Request) -> Response:
    form = await read_form(request)
    coming = _ANSWERS[form.choice("answer", _ANSWERS)]
    guests = form.number("guests", 0, MOST_GUESTS, blank=0)
    form.insist()
    member = Roster(store_of(request)).existing(form.typed("member"))
    Replies(store_of(request), _meeting(request, form).key).note(Reply(member, coming, guests))
    return done(request, "/club")


@router.post("/club/guest")
async def add_guest(request: Request) -> Response:
    form = await read_form(request)
    roster = Roster(store_of(request))
    replies = Replies(store_of(request), _meeting(request, form).key)
    with form.refusals():
        known = roster.named(form.typed("name"))
        back = known and known.kind == "guest" and not known.retired
        guest = known if known and back else roster.add(form.typed("name"), kind="guest")
        replies.note(Reply(guest, coming=True))
        return done(request, "/club", f"{guest.name} is coming.")
    return _page(request, form)


@router.post("/club/chore")
async def tick(request: Request) -> Response:
    form = await read_form(request)
    chore = form.choice("chore", CHORES)
    form.insist()
    tick_chore(store_of(request), _meeting(request, form).key, chore, form.ticked("done"))
    return done(request, "/club")


def _meeting(request: Request, form: Form) -> Meeting:
    """The one that her page showed, which may no longer be the next."""
    schedule, today = schedule_and_today(request)
    meeting = schedule.next(today)
    if meeting.key != form.typed("month"):
        raise Mistake("That night has gone by or been skipped. Reload the page.")
    schedule.settle(meeting)  # so that what is noted about it has a meeting to stay with
    return meeting


def _page(request: Request, form: Form | None = None) -> Response:
    schedule, today = schedule_and_today(request)
    meeting, rules = schedule.next(today), rules_of(request)
    replies = Replies(store_of(request), meeting.key)
    everyone = replies.everyone()
    invited = [r.member for r in everyone if r.member.kind == "regular" or r.coming]
    context = {
        "meeting": meeting,
        "today": today,
        "remind_by": meeting.day - NOTICE,
        "reminder": reminder(meeting, rules),
        "invited": invited,
        "replies": everyone,
        "silent": replies.silent(),
        "needs": needs(replies.head_count(), rules),
        "most_guests": MOST_GUESTS,
        "chores": CHORES,
        "chores_done": chores_done(store_of(request), meeting.key),
    }
    return page(request, "club/next_night.html", context, form)
