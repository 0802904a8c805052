"""A player's own phone, which keeps score at whichever table she sits.

Any guest can open any card, so a card can only ask. Her table's page, or the hostess, says yes.
"""

import hashlib
import secrets
from typing import NamedTuple

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from bunco_hub.rules import Refused
from bunco_hub.store import Writes
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import Site, site_of
from bunco_hub.web.core.forms import Form
from bunco_hub.web.core.responses import done

PATH = "/table/mine"
_COOKIE = "bunco_phone"
_KIND = "scorer"  # by player: the night, and a hash of the key in her page's address
_ASKS_S = 300.0


class Ask(NamedTuple):
    player: str
    phone: str


def take_over(request: Request, form: Form, table: int | None = None) -> Response:
    """Send this browser to her page: at once if it has a `table`'s code, or is the hostess's."""
    site, player = site_of(request), form.typed("player")
    if player not in night_of(request).places:
        raise Refused("She has no chair just now, so she has no table to score for.")
    secret = request.cookies.get(_COOKIE) or secrets.token_hex(16)
    key = _hash(f"{secret}/{site.hub.night_id}/{player}")
    if table is not None or request.state.hostess:
        allow(request, form, table, _hash(key))
    elif not _allowed(site, player, _hash(key)):
        site.asking[player] = _hash(key), site.hub.clock()
        site.live.changed([night_of(request).round.places[player][0]])
    response = done(request, f"{PATH}/{key}")
    response.set_cookie(_COOKIE, secret, max_age=86400, httponly=True)
    return response


def allow(request: Request, form: Form, table: int | None, phone: str) -> None:
    """A table can answer only for those who sit there, or have just left it."""
    site, night, player = site_of(request), night_of(request), form.typed("player")
    name = night.player(player).name
    seated = (round_.places.get(player) for round_ in (night.round, *night.played[-1:]))
    if table is not None and table not in (place[0] for place in seated if place):
        raise Refused(f"{name} is not at this table.")
    writes = {(_KIND, player): [site.hub.night_id, phone]}
    say = f"{name}'s phone keeps score wherever she sits."
    act(request, form, writes=writes, say=say, table=table)


def dismissed(site: Site) -> Writes:
    """What takes every yes back."""
    return {(_KIND, player): None for player in site.hub.store.all(_KIND)}


def asking(site: Site, table: int | None = None) -> list[Ask]:
    night = site.hub.night
    places = night.places if night else {}
    return [
        Ask(player, phone)
        for player, (phone, at) in site.asking.items()
        if player in places and table in (None, places[player][0])
        if site.hub.clock() - at < _ASKS_S and not _allowed(site, player, phone)
    ]


def holder(site: Site, key: str) -> tuple[str, bool]:
    """Whose page has this key, and whether anyone has said yes to it."""
    phone = _hash(key)
    for player, stored in site.hub.store.all(_KIND).items():
        if stored == [site.hub.night_id, phone]:
            return player, True
    for ask in asking(site):
        if ask.phone == phone:
            return ask.player, False
    raise HTTPException(403, "This phone is not keeping score. Ask again from your card.")


def _allowed(site: Site, player: str, phone: str) -> bool:
    return bool(site.hub.store.get(_KIND, player) == [site.hub.night_id, phone])


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]
