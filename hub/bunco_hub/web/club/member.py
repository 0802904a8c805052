"""One person on the roster: her details, and retiring, merging, forgetting or deleting her."""

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.club import Mistake, Roster
from bunco_hub.club.calendar.records import write_down
from bunco_hub.club.history.standings import nights_played
from bunco_hub.phrases import listed
from bunco_hub.web.club.changing import change_roster
from bunco_hub.web.club.context import schedule_of, store_of
from bunco_hub.web.club.tonight import players_by_member
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import page

router = APIRouter(prefix="/club/roster/{member}")
_FOR_GOOD = "This cannot be undone."


@router.get("")
async def show(request: Request, member: str) -> Response:
    return _page(request, member)


@router.post("")
async def edit(request: Request, member: str) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    roster = Roster(draft := store_of(request).draft())
    details = {name: form.typed(name) for name in ("name", "kind", "email", "phone", "address")}
    with form.refusals():
        roster.edit(member, hosts=form.ticked("hosts"), **details)
        return await change_roster(request, form, schedule, draft, f"member/{member}")
    return _page(request, member, form)


@router.post("/retire")
async def retire(request: Request, member: str) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    Roster(draft := store_of(request).draft()).retire(member, form.ticked("retired"))
    if form.ticked("retired") and schedule.members[member].takes_turns:
        write_down(store_of(request), schedule)  # or every pencilled turn would move up
    return await change_roster(request, form, schedule, draft, f"member/{member}")


@router.post("/merge")
async def merge(request: Request, member: str) -> Response:
    form, nights = await read_form(request), await _players_of_nights(request)
    schedule, roster = await schedule_of(request), Roster(draft := store_of(request).draft())
    extra, kept = roster.unmerged(member), roster.member(form.typed("into"))
    with form.refusals():
        for when, players in nights:
            if kept and kept != extra and {extra.id, kept.id} <= players:
                raise Mistake(f"{extra.name} and {kept.name} {when}, so they count as two.", "into")
        roster.merge(member, form.typed("into"))
        return await change_roster(
            request, form, schedule, draft, "member", question="Merge these two?"
        )
    return _page(request, member, form)


@router.post("/forget")
async def forget(request: Request, member: str) -> Response:
    form, schedule = await read_form(request), await schedule_of(request)
    roster, name_too = Roster(draft := store_of(request).draft()), form.ticked("name_too")
    her = roster.unmerged(member)
    erases = roster.ids_of(member) + her.details + [her.name, *her.former_names] * name_too
    roster.forget(member, name_too=name_too)
    say = "Her name and details are deleted." if name_too else f"{her.name}'s details are deleted."
    question = f"Delete {her.name}'s {'name and ' * name_too}details? {_FOR_GOOD}"
    return await change_roster(
        request, form, schedule, draft, say=say, question=question, erases=erases
    )


@router.post("/delete")
async def delete(request: Request, member: str) -> Response:
    form, nights = await read_form(request), await _players_of_nights(request)
    schedule, roster = await schedule_of(request), Roster(draft := store_of(request).draft())
    her = roster.unmerged(member)
    if any(her.id in players for _, players in nights):
        raise Mistake(f"{her.name} is in a night, which needs her entry. Retire her instead.")
    erases = roster.ids_of(member) + her.details
    merged = [roster.entries()[id_].name for id_ in roster.ids_of(member) if id_ != her.id]
    roster.delete(member)
    entry = f"{her.name}'s entry" + (f" (merged with {listed(merged)})" if merged else "")
    say, question = f"{entry} is deleted.", f"Delete {entry}? {_FOR_GOOD}"
    return await change_roster(
        request, form, schedule, draft, say=say, question=question, erases=erases
    )


async def _players_of_nights(request: Request) -> list[tuple[str, set[str]]]:
    """What two members of each night did together, and the ids of all its members."""
    nights = [
        (f"both played on {night.day or 'one night'}", {result.player for result in night.results})
        for night in await nights_played(store_of(request), trials=True)
    ]
    return [*nights, ("are both checked in", set(players_by_member(hub_of(request))))]


def _page(request: Request, member_id: str, form: Form | None = None) -> Response:
    roster = Roster(store_of(request))
    if not (member := roster.member(member_id)):
        raise HTTPException(404, "She is not on the roster.")
    others = [(m.id, m.name) for m in roster.members(retired=True) if m != member]
    return page(request, "club/member.html", {"member": member, "others": others}, form)
