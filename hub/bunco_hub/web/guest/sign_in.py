"""The hostess signs in, by the QR code on the lid card or by its PIN."""

import math

from fastapi import APIRouter, Request, Response

from bunco_hub.phrases import plural
from bunco_hub.web.core.context import peer_of, site_of
from bunco_hub.web.core.forms import Form, read_form
from bunco_hub.web.core.gate import COOKIE
from bunco_hub.web.core.responses import done, own_path, page

router = APIRouter()
SIGNED_IN_S = 7 * 24 * 3600  # the hostess changes every month


@router.get("/sign-in")
async def ask(request: Request) -> Response:
    then = own_path(request.query_params.get("next", ""), "/hostess")
    if request.state.hostess:
        return done(request, then)
    return page(request, "guest/sign_in.html", {"next": then})


@router.post("/sign-in")
async def by_pin(request: Request) -> Response:
    access, peer = site_of(request).access, peer_of(request)
    form = await read_form(request)
    then = own_path(form.typed("next"), "/hostess")
    pin = "".join(form.typed("pin").replace("-", " ").split())
    if len(pin) != len(access.pin):
        form.refuse("pin", "The PIN has six digits. It is on the card in the lid of the box.")
    elif access.try_pin(pin, peer):
        return signed_in(request, then)
    elif wait_s := access.wait_s(peer):
        wait = plural(math.ceil(wait_s / 60), "minute")
        form.refuse("pin", f"Too many wrong tries. Wait {wait}, or scan the card's QR code now.")
    else:
        form.refuse("pin", "That is not the PIN. It is on the card in the lid of the box.")
    return page(request, "guest/sign_in.html", {"next": then}, form)


@router.get("/sign-in/{key}")
async def by_code(request: Request, key: str) -> Response:
    if site_of(request).access.is_key(key):
        return signed_in(request, "/hostess")
    form = Form("/sign-in", errors={"": "That QR code is from an old card. Find the newest one."})
    return page(request, "guest/sign_in.html", {"next": "/hostess"}, form, 403)


@router.post("/hostess/sign-out")
async def sign_out(request: Request) -> Response:
    response = done(request, "/", "You are signed out.")
    response.delete_cookie(COOKIE)
    return response


def signed_in(request: Request, to: str) -> Response:
    response = done(request, to)
    response.set_cookie(COOKIE, site_of(request).access.cookie, SIGNED_IN_S, httponly=True)
    return response
