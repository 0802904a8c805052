"""What is meant for paper: the hostess's guide, the table cards, and tonight as it stands."""

from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.house_rules.prize_words import payments
from bunco_hub.house_rules.saved import rules_in_force
from bunco_hub.rules import Night
from bunco_hub.rules.prizes.cards import standings
from bunco_hub.rules.prizes.pot import amounts
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.responses import page
from bunco_hub.web.hostess.evening import night_page, spoken_date
from bunco_hub.web.wording import FACES, round_name, scoreline

router = APIRouter(prefix="/hostess")
_CARDS_BEFORE_THE_DRAW = 4


@router.get("/guide")
async def guide(request: Request) -> Response:
    hub = hub_of(request)
    return page(request, "hostess/guide.html", {"rules": rules_in_force(hub.night, hub.store)})


@router.get("/table-cards")
async def table_cards(request: Request) -> Response:
    hub = hub_of(request)
    tables = hub.night.tables if hub.night and hub.night.rounds else _CARDS_BEFORE_THE_DRAW
    rules = rules_in_force(hub.night, hub.store)
    return page(request, "hostess/table_cards.html", {"rules": rules, "tables": tables})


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
            "title": round_name(night, round_.number),
            "faces": FACES[round_.target],
            "tables": [scoreline(night, table) for table in range(len(round_.games))],
        }

    return night_page(request, "printout", context)
