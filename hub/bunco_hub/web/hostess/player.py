"""One of tonight's players: her name, a chair that she keeps, and going home."""

from contextlib import suppress
from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.club import Mistake, Roster
from bunco_hub.rules import Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.night import Player
from bunco_hub.rules.room.players import LONGEST_NAME
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.responses import done
from bunco_hub.web.hostess.evening import night_page

router = APIRouter(prefix="/hostess/player")


@router.get("")
async def show(request: Request, player: str = "") -> Response:
    return _page(request, player)


@router.post("")
async def save(request: Request) -> Response:
    hub, form = hub_of(request), await read_form(request)
    player = night_of(request).player(form.typed("player"))
    name = form.text("name", blank="Type her name.", longest=LONGEST_NAME)
    if not form.errors:
        with form.refusals("name"):
            _respell_guest(Roster(draft := hub.store.draft()), player, name)
            act(
                request,
                form,
                ev.Renamed(player=player.id, name=name),
                ev.ChairFixed(player=player.id, fixed=form.ticked("fixed")),
                writes=draft.writes,
                about=["member"],
            )
    if form.errors:
        return _page(request, player.id, form)
    return done(request, "/hostess/check-in")


def _respell_guest(roster: Roster, player: Player, name: str) -> None:
    """A guest's name came from this door, slips and all. A member's is the club's to keep."""
    guest = roster.member(player.id)
    if guest and guest.kind == "guest" and name != player.name:
        with suppress(Mistake):  # somebody who is away tonight has that name
            roster.edit(
                guest.id,
                name=name,
                kind=guest.kind,
                email=guest.email or "",
                phone=guest.phone or "",
                address=guest.address,
                hosts=guest.hosts,
            )


def _page(request: Request, player: str, form: Form | None = None) -> Response:
    def context(night: Night) -> dict[str, Any]:
        if player not in night.players:
            raise HTTPException(404, "She is not checked in tonight.")
        return {"player": night.players[player], "place": night.places.get(player)}

    return night_page(request, "player", context, form, rolls=False)
