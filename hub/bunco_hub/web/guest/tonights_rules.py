"""Tonight's rules on one page, for anyone to read or print."""

from fastapi import APIRouter, Request, Response

from bunco_hub.house_rules import rules_in_force
from bunco_hub.house_rules.describe import describe
from bunco_hub.phrases import plural
from bunco_hub.rules.prizes.pot import amounts
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.responses import page

router = APIRouter()


@router.get("/player/rules")
async def show(request: Request) -> Response:
    hub = hub_of(request)
    night = hub.night
    rules = rules_in_force(night, hub.store, until="replaced")
    players = len(night.players) if night else 0
    sections = describe(rules, amounts(night) if night and players else None)
    if night and night.pot_cents:
        sections["Prizes"].append(f"The amounts are for {plural(players, 'player')}.")
    return page(request, "guest/tonights_rules.html", {"rules": rules, "sections": sections})
