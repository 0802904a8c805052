"""The page of the phone that is a table's camera. It is the tablet's page, with a viewfinder."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from bunco_hub.rules import Night
from bunco_hub.web import wording
from bunco_hub.web.core.address import name_for_phones, web_address
from bunco_hub.web.core.context import Site, hub_of
from bunco_hub.web.core.responses import live_page
from bunco_hub.web.guest import tablet
from bunco_hub.web.guest.table_code import PREFIX, night_for
from bunco_phones.tables import PhoneTables

router = APIRouter(prefix=f"{PREFIX}/camera")
router.post("")(tablet.press)


def phones_of(request: Request) -> PhoneTables:
    phones: PhoneTables = request.app.state.phones
    return phones


@router.get("")
async def show(request: Request, table: int) -> Response:
    night_for(request, table)
    if request.url.scheme != "https":
        secure = request.url.replace(scheme="https", port=phones_of(request).https_port)
        return RedirectResponse(secure, 303)

    def context() -> dict[str, Any]:
        night, device = night_for(request, table), hub_of(request).devices.at(table)
        return {
            **tablet.context(request, table),
            "line": wording.scoreline(night, table) if table < len(night.games) else None,
            "speech": _speech(night, table),
            "untaught": device is not None and device.presence.health.oriented is False,
        }

    return live_page(request, "phones/camera.html", context, table=lambda: table)


def _speech(night: Night, table: int) -> dict[str, Any]:
    """What the latest roll was worth, the score with its thrower's side first, and who is next."""
    game = night.last_game(table)
    if game is None or not game.score.rolls:
        return {"roll": 0, "worth": "", "score": ""}
    roll, turn = game.score.rolls[-1], game.score.turn
    score = f"{game.points[roll.chair % 2]} to {game.points[1 - roll.chair % 2]}"
    if not game.done and game.score.turn_known and turn != roll.chair:
        score += f". {wording.thrower(night, game, turn)}'s turn"
    return {"roll": roll.n, "worth": wording.shown_roll(night, game, roll).worth, "score": score}


def table_codes(site: Site) -> list[str]:
    """What each table's QR code holds tonight, from the Head Table down."""
    address, hub = web_address(name_for_phones(site.listens_on), site.port), site.hub
    tables = range(hub.night.tables if hub.night else 0)
    return [address + site.access.table_path(hub.night_id or "", table) for table in tables]
