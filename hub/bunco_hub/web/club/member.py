"""One person on the roster: her details, and retiring, merging, forgetting or deleting her."""

import hashlib

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.club import Member, Mistake, Roster
from bunco_hub.club.calendar.records import clear_places
from bunco_hub.club.history.standings import nights_played
from bunco_hub.web.club.changing import change_roster
from bunco_hub.web.club.context import schedule_of, store_of
from bunco_hub.web.club.tonight import follow_roster, players_by_member
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import page

router = APIRouter()


@router.get("/club/roster/{member}")
async def show(request: Request, member: str) -> Response:
    return _page(request, member)


@router.post("/club/roster/{member}")
async def edit(request: Request, member: str) -> Response:
    form, roster = await read_form(request), Roster(store_of(request))
    if form.typed("seen") not in ("", _digest(roster.unmerged(member))):
        raise Mistake("Her entry has changed since this page was opened. Reload the page.")
    details = {name: form.typed(name) for name in ("name", "kind", "email", "phone", "address")}
    with form.refusals():
        schedule = await schedule_of(request)
        roster.edit(member, hosts=form.ticked("hosts"), **details)
        return change_roster(request, form, schedule)
    return _page(request, member, form)


@router.post("/club/roster/{member}/retire")
async def retire(request: Request, member: str) -> Response:
    form = await read_form(request)
    retired = form.ticked("retired")
    schedule = await schedule_of(request)
    Roster(store_of(request)).retire(member, retired)
    return change_roster(request, form, schedule)


@router.post("/club/roster/{member}/merge")
async def merge(request: Request, member: str) -> Response:
    form, roster = await read_form(request), Roster(store_of(request))
    nights = await _players_of_nights(request)
    extra, kept = roster.unmerged(member), roster.member(form.typed("into"))
    with form.refusals():
        for when, players in nights:
            if kept and kept != extra and {extra.id, kept.id} <= players:
                raise Mistake(f"{extra.name} and {kept.name} {when}, so they count as two.", "into")
        schedule = await schedule_of(request)
        roster.merge(member, form.typed("into"))
        follow_roster(hub_of(request))
        return change_roster(request, form, schedule)
    return _page(request, member, form)


@router.post("/club/roster/{member}/forget")
async def forget(request: Request, member: str) -> Response:
    form = await read_form(request)
    await schedule_of(request)
    draft = store_of(request).draft()
    Roster(draft).forget(member, name_too=form.ticked("name_too"))
    clear_places(draft, member)
    store_of(request).save(draft.writes)
    await store_of(request).backed_up()
    follow_roster(hub_of(request))
    return change_roster(request, form, await schedule_of(request))


@router.post("/club/roster/{member}/delete")
async def delete(request: Request, member: str) -> Response:
    nights, roster = await _players_of_nights(request), Roster(store_of(request))
    form, her = await read_form(request), roster.unmerged(member)
    if any(her.id in players for _, players in nights):
        raise Mistake(f"{her.name} is in a night, which needs her entry. Retire her instead.")
    schedule = await schedule_of(request)
    roster.delete(member)
    await store_of(request).backed_up()
    return change_roster(request, form, schedule)


async def _players_of_nights(request: Request) -> list[tuple[str, set[str]]]:
    """What two members of each night did together, and the ids of all its members."""
    nights = [
        (f"both played on {night.day or 'one night'}", {result.player for result in night.results})
        for night in await nights_played(store_of(request), trials=True)
    ]
    return [*nights, ("are both checked in", set(players_by_member(hub_of(request))))]


def _digest(member: Member) -> str:
    return hashlib.sha256(ascii(member).encode()).hexdigest()[:16]


def _page(request: Request, member_id: str, form: Form | None = None) -> Response:
    roster = Roster(store_of(request))
    if not (member := roster.member(member_id)):
        raise HTTPException(404, "She is not on the roster.")
    others = [(m.id, m.name) for m in roster.members(retired=True) if m != member]
    context = {"member": member, "others": others, "seen": _digest(member)}
    return page(request, "club/member.html", context, form)
