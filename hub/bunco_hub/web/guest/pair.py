"""Where a device asks for its broker. The hostess's side of pairing is on her Trays page."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from bunco_hub.web.core.address import is_loopback
from bunco_hub.web.core.context import hub_of, peer_of
from bunco_protocol import BadMessage, Knock
from bunco_protocol.pairing import PAIR_PATH

router = APIRouter()


@router.post(PAIR_PATH)
async def knock(request: Request) -> Response:
    try:
        knocked = Knock.decode(await request.body())
    except BadMessage as error:
        return PlainTextResponse(f"The hub cannot use that knock: {error}", 400)
    welcome = hub_of(request).devices.knock(knocked, local=is_loopback(peer_of(request)))
    return Response(welcome.encode(), media_type="application/json")
