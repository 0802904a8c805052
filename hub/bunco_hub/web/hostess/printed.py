"""What is meant for paper: the hostess's guide, table cards and mats, and tonight as it stands."""

from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.house_rules.prize_words import payments
from bunco_hub.house_rules.saved import rules_in_force
from bunco_hub.rules import Night
from bunco_hub.rules.prizes.cards import standings
from bunco_hub.rules.prizes.pot import amounts
from bunco_hub.rules.room.seating import tables_for
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.responses import page
from bunco_hub.web.core.wifi import read_wifi
from bunco_hub.web.hostess.evening import night_page, spoken_date
from bunco_hub.web.wording import FACES, scoreline

router = APIRouter(prefix="/hostess")
KITS = {"pad": "Score pads", "phones": "Phone cameras", "screens": "Tablets", "trays": "Trays"}
_FEWEST_SHEETS = 4  # before the seats are drawn


@router.get("/guide")
@router.get("/table-cards")
@router.get("/mats")
async def sheet(request: Request) -> Response:
    name = request.url.path.rpartition("/")[2].replace("-", "_")
    hub, kit = hub_of(request), request.query_params.get("kit")
    expected = max(_FEWEST_SHEETS, tables_for(len(hub.night.here)) if hub.night else 0)
    tables = hub.night.tables if hub.night and hub.night.rounds else expected
    context = {
        "rules": rules_in_force(hub.night, hub.store),
        "tables": [hub.ledger.table_name(table) for table in range(tables)],
        "wifi": read_wifi(hub.folder),
        "kits": KITS,
        "kit": kit if kit in KITS else _kit_in_use(request),
    }
    return page(request, f"hostess/{name}.html", context)


def _kit_in_use(request: Request) -> str:
    if hasattr(request.app.state, "phones"):  # as `bunco play` runs it
        return "phones"
    devices = hub_of(request).devices.all()
    if not devices:
        return "pad"
    now = hub_of(request).clock()
    signs = [device.presence.health.signs for device in devices if device.presence.online(now)]
    return "screens" if signs and not any(signs) else "trays"


@router.get("/printout")
async def printout(request: Request) -> Response:
    def context(night: Night) -> dict[str, Any]:
        sheet = {
            "date": spoken_date(night.date),
            "cards": standings(night),
            "prizes": payments(night.rules, amounts(night), night.pot_cents),
            "tables": [],
        }
        if not night.rounds or night.stage == "over":
            return sheet
        round_ = night.round
        return sheet | {
            "title": night.round_name(round_.number),
            "faces": FACES[round_.target],
            "tables": [scoreline(night, table) for table in range(len(round_.games))],
        }

    return night_page(request, "printout", context)
