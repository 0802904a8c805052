"""How each of the club's pages makes a change."""

import datetime as dt

from fastapi import Request, Response

from bunco_hub.club import Schedule
from bunco_hub.club.calendar.changing import follow_roster
from bunco_hub.club.calendar.records import members_by_id, save_schedule, write_down
from bunco_hub.club.effects import effects
from bunco_hub.store import RecordsDraft
from bunco_hub.web.club.context import store_of
from bunco_hub.web.core.forms import Form
from bunco_hub.web.core.responses import done


def change(request: Request, form: Form, draft: RecordsDraft, *about: str, to: str) -> Response:
    told = [effect.text for effect in effects(store_of(request), draft, dt.date.today())]
    store_of(request).save(draft.writes)
    return done(request, to, " ".join(told))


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
    return change(request, form, draft, "calendar", *(f"meeting/{key}" for key in keys), to=to)


def change_roster(request: Request, form: Form, schedule: Schedule, *ids: str) -> Response:
    before = schedule.written_down(begin=False)
    after = follow_roster(before, members_by_id(store_of(request)))
    write_down(store_of(request), schedule, begin=False)
    save_schedule(draft := store_of(request).draft(), before, after)
    return change(request, form, draft, to="/club/roster")
