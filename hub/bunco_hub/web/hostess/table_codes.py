"""Tonight's QR code for each table, to scan from the hostess's phone or to print."""

from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.web.core import scorers
from bunco_hub.web.core.acting import act
from bunco_hub.web.core.context import address_of, site_of
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.responses import done, live_page, no_table

router = APIRouter(prefix="/hostess/table-codes")
_RENEW = "Make new codes? Every table's phones and tablet stop working until they scan the new one."


@router.get("")
async def codes(request: Request) -> Response:
    site = site_of(request)
    address = address_of(request)

    def context() -> dict[str, Any]:
        night, night_id = site.hub.night, site.hub.night_id
        if not night or not night_id or not night.rounds:
            return {"codes": []}
        tables = range(len(night.round.games))
        codes = [(night.table_name(t), site.access.table_path(night_id, t)) for t in tables]
        return {"codes": codes, "address": address}

    return live_page(request, "hostess/table_codes.html", context, table=no_table)


@router.post("/renew")
async def renew(request: Request) -> Response:
    site, form = site_of(request), await read_form(request)
    say = "The tables have new codes. Let each table scan its own."
    act(request, form, writes=scorers.dismissed(site), question=_RENEW, say=say, final=True)
    site.access.renew_tables()
    site.asking.clear()
    site.live.hang_up()
    return done(request, router.prefix)
