"""Tonight's rules on one page, for anyone to read or print."""

from fastapi import APIRouter, Request, Response

from bunco_hub.house_rules import club_rules
from bunco_hub.house_rules.describe import describe
from bunco_hub.rules import OVIEDO
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.responses import page

router = APIRouter()


@router.get("/player/rules")
async def show(request: Request) -> Response:
    hub = hub_of(request)
    rules = hub.night.rules if hub.night else club_rules(hub.store) or OVIEDO
    return page(request, "guest/tonights_rules.html", {"rules": rules, "sections": describe(rules)})
