"""The club's changes as actions, with all that follows from each."""

from collections.abc import Sequence

from fastapi import Request, Response

from bunco_hub.club import Roster, Schedule
from bunco_hub.club.calendar.following import turns_follow
from bunco_hub.club.calendar.records import clear_places, save_schedule, write_down
from bunco_hub.nights.names import free_chairs, renamings, take_off_names
from bunco_hub.store import RecordsDraft
from bunco_hub.web.club.context import store_of
from bunco_hub.web.core.acting import act
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form
from bunco_hub.web.core.responses import done


def change_schedule(
    request: Request,
    form: Form,
    before: Schedule,
    after: Schedule,
    *keys: str,
    begin: bool = True,
    to: str = "/club/schedule",
) -> Response:
    """She is asked about every meeting that changes, but for those with these keys."""
    store = store_of(request)
    write_down(store, before, begin=begin)
    save_schedule(draft := store.draft(), before.written_down(begin=begin), after)
    act(request, form, writes=draft.writes, about=["calendar", *(f"meeting/{k}" for k in keys)])
    return done(request, to)


async def change_roster(
    request: Request,
    form: Form,
    schedule: Schedule,
    draft: RecordsDraft,
    *about: str,
    say: str = "",
    question: str = "",
    erases: Sequence[str] = (),
) -> Response:
    """Save the roster as it is in the draft. The turns and tonight's names follow it.

    `erases` are a member's ids, and other words that no place or listed change may keep."""
    store = store_of(request)
    before = Roster(store).entries().values()
    turns_follow(store, schedule, draft)
    if erases:
        clear_places(draft, erases)
        erases = [*erases, *free_chairs(draft, before)]
    events = renamings(hub_of(request).night, Roster(draft), was=Roster(store))
    act(
        request,
        form,
        *events,
        writes=draft.writes,
        about=about,
        say=say,
        question=question,
        erases=erases,
    )
    if erases:
        await take_off_names(hub_of(request).ledger, store.night_ids(), before)
        await store.backed_up()
    return done(request, "/club/roster")
