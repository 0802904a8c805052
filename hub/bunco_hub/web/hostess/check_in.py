"""The door: who is here and who has paid. Each button says what should be true, not "toggle",
so two volunteers who tap the same name agree."""

import asyncio
import re
from collections.abc import Sized
from typing import Any, NamedTuple

from fastapi import APIRouter, Request, Response

from bunco_hub.club import Replies, Reply, Roster, read_schedule
from bunco_hub.club.roster.list_import import read_list
from bunco_hub.club.roster.people import Person, name_key
from bunco_hub.dates import date_in
from bunco_hub.hub import Hub
from bunco_hub.phrases import a_few, plural
from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.room.players import LONGEST_NAME, checked_name
from bunco_hub.web.club.tonight import players_by_member
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done
from bunco_hub.web.hostess.arrivals import arrivals, check_guest_is_new, guest_named
from bunco_hub.web.hostess.evening import night_page

router = APIRouter(prefix="/hostess/check-in")


class Arrival(NamedTuple):
    id: str
    name: str
    note: str
    playing: bool  # she has been checked in, even if she has since gone home
    here: bool
    paid: bool


@router.get("")
async def show(request: Request) -> Response:
    return _page(request)


@router.post("/here")
async def arrive(request: Request) -> Response:
    form, hub, night = await read_form(request), hub_of(request), night_of(request)
    if (id_ := form.typed("player")) not in night.players:
        id_ = Roster(hub.store).existing(id_).id
        id_ = players_by_member(hub).get(id_, id_)
    if known := night.checked_in.get(id_):
        name = known.name
    else:
        name = Roster(hub.store).existing(id_).name
        try:
            checked_name(night, name)
        except Refused:
            raise Refused(
                f"Another {name} is here. Tap Edit beside that one and add her initial first."
            ) from None
    act(request, form, ev.CheckedIn(player=id_, name=name))
    return done(request)


@router.post("/gone")
async def leave(request: Request) -> Response:
    form, night = await read_form(request), night_of(request)
    if (player := night.checked_in.get(form.typed("player"))) is None:
        return done(request, "/hostess/check-in")
    act(request, form, ev.Left(player=player.id))
    return done(request, "/hostess/check-in" if form.ticked("back") else None)


@router.post("/yeses")
async def all_yeses(request: Request) -> Response:
    form, hub, night = await read_form(request), hub_of(request), night_of(request)
    playing = players_by_member(hub)
    coming = [reply.member for reply in _yeses(hub, night) if reply.member.id not in playing]
    act(
        request, form, *(ev.CheckedIn(player=m.id, name=m.name) for m in coming), say=_count(coming)
    )
    return done(request)


@router.post("/guest")
async def add_guest(request: Request) -> Response:
    form, hub, night = await read_form(request), hub_of(request), night_of(request)
    name = form.text("name", blank="Type her first name.", longest=LONGEST_NAME)
    if not form.errors:
        with form.refusals("name"):
            roster = Roster(hub.store)
            check_guest_is_new(night, roster, name)
            known = roster.named(name)
            _check_in(request, form, [guest_named(name)])
            stranger = "She has come before. If this is someone else, undo and add an initial."
            news = stranger if known and known.id not in night.players else ""
            return done(request, "/hostess/check-in", news)
    return _page(request, form)


@router.post("/several")
async def add_several(request: Request) -> Response:
    form = await read_form(request)
    if not form.typed("names").strip():
        form.refuse("names", "Type or paste some names.")
        return _page(request, form)
    with form.refusals("names"):
        # Here "Ada, Jo" is two people, as the field's hint says, and not Jo Ada.
        typed = re.sub(r"^(\w+), ?(\w+)$", "\\1\n\\2", form.typed("names").strip())
        listing = await asyncio.to_thread(read_list, typed)
        why = {
            e.person: "retired" if e.person.kind == "retired" else e.absent for e in listing.kept
        }
        come = [person for person in listing.people() if not why[person]]
        away = [f"{person.name} ({reason})" for person, reason in why.items() if reason]
        news = [f"Not checked in: {a_few(away)}."] if away else []
        if not come:
            raise Refused(f"Nobody in this list is coming. {news[0]}")
        _check_in(request, form, come, say=_count(come))
        news += listing.notes()
        return done(request, "/hostess/check-in", " ".join(news))
    return _page(request, form)


def _check_in(request: Request, form: Form, come: list[Person], say: str = "") -> None:
    """A typed name that someone has gone home under may be a second player's."""
    night, draft = night_of(request), hub_of(request).store.draft()
    events = arrivals(Roster(draft), night, come, form.ticked("paid"))
    gone = [night.players[event.player].name for event in events if event.player in night.players]
    question = f"Is this the {a_few(gone)} who went home? If not, say No and add an initial."
    asked = question if gone else ""
    act(request, form, *events, writes=draft.writes, about=["member"], say=say, question=asked)


def _page(request: Request, form: Form | None = None) -> Response:
    hub, show = hub_of(request), request.query_params.get("show", "")

    def context(night: Night) -> dict[str, Any]:
        yeses = _yeses(hub, night)
        rows = _rows(hub, night, yeses)
        lists = {
            "": rows,
            "here": [row for row in rows if row.here],
            "unpaid": [row for row in rows if row.playing and not row.paid],
        }
        playing = players_by_member(hub)
        return {
            "show": show if show in lists else "",
            "lists": lists,
            "yeses": len(yeses),
            "yeses_to_come": sum(reply.member.id not in playing for reply in yeses),
        }

    return night_page(request, "check_in", context, form, rolls=False)


def _yeses(hub: Hub, night: Night) -> list[Reply]:
    if (day := date_in(night.date)) is None:
        return []
    return Replies(hub.store, read_schedule(hub.store, day).nearest).yeses()


def _rows(hub: Hub, night: Night, yeses: list[Reply]) -> list[Arrival]:
    """Yeses, then regulars, then the rest: an order that no tap changes under a finger."""
    playing = players_by_member(hub)
    said_yes = {playing.get(reply.member.id, reply.member.id): reply for reply in yeses}
    members = {playing.get(m.id, m.id): m for m in Roster(hub.store).members()}
    ranked = []
    for id_ in members.keys() | night.checked_in.keys():
        member, player, reply = members.get(id_), night.players.get(id_), said_yes.get(id_)
        name = (player or night.too_late.get(id_) or members[id_]).name
        regular = bool(member and member.kind == "regular")
        if player and not player.here:
            note = "went home"
        elif reply and reply.guests:
            note = f"bringing {plural(reply.guests, 'guest')}"
        elif reply and not player:
            note = "said yes"
        else:
            note = "" if regular or not member or player else member.kind
        if id_ in night.too_late:
            note = "too late to play"
        row = Arrival(
            id_,
            name,
            note,
            bool(player),
            bool(player and player.here) or id_ in night.too_late,
            bool(player and player.paid),
        )
        ranked.append((not reply, not regular, name_key(name), row))
    return [row for *_, row in sorted(ranked)]


def _count(players: Sized) -> str:
    return f"Checked in {plural(len(players), 'player')}."
