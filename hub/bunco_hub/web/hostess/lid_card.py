"""The card for the lid of the box: how a hostess gets in, on a hub that has no screen."""

from fastapi import APIRouter, Request, Response

from bunco_hub.web.core.access import Access
from bunco_hub.web.core.acting import act
from bunco_hub.web.core.address import is_loopback, lasting_name, name_for_phones, web_address
from bunco_hub.web.core.context import address_of, site_of
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.qr import qr_text
from bunco_hub.web.core.responses import page
from bunco_hub.web.core.wifi import Wifi, read_wifi
from bunco_hub.web.guest.sign_in import signed_in

router = APIRouter(prefix="/hostess/lid-card")


@router.get("")
async def card(request: Request) -> Response:
    site = site_of(request)
    address, wifi = address_of(request), read_wifi(site.access.folder)
    context = {
        "address": address,
        "lasting": _lasting(site.listens_on, request.url.port or 80, address),
        "key_path": site.access.sign_in_path,
        "pin": _spaced(site.access.pin),
        "wifi": wifi,
        "tips": _tips(address, wifi),
    }
    return page(request, "hostess/lid_card.html", context)


@router.post("/renew")
async def renew(request: Request) -> Response:
    site, say = (
        site_of(request),
        "There is a new PIN, and everyone else is signed out. Print the new card.",
    )
    question = "Make a new PIN? The old card will stop working, and everyone else be signed out."
    act(request, await read_form(request), question=question, say=say, final=True)
    site.access.renew()
    site.live.hang_up()
    return signed_in(request, router.prefix)


def lid_card_text(access: Access, host: str, port: int) -> str:
    """The card for a terminal, for a hub listening on this host and port. Keep it out of logs."""
    address = web_address(name_for_phones(host), port)
    parts = ["BUNCO NIGHT: keep this card in the lid of the box", ""]
    if wifi := read_wifi(access.folder):
        parts += [f"Join the Wi-Fi {wifi.ssid}, password {wifi.password}", qr_text(wifi.code)]
    link = address + access.sign_in_path
    parts += ["Hostess: scan this to sign in", qr_text(link) + link, ""]
    parts += [f"Or open {address}/hostess and type the PIN {_spaced(access.pin)}"]
    if lasting := _lasting(host, port, address):
        parts += [f"On another network, open {lasting}/hostess"]
    return "\n".join([*parts, "", *_tips(address, wifi)])


def _tips(address: str, wifi: Wifi | None) -> list[str]:
    join = "join the same Wi-Fi and " if wifi else ""
    tips = [f"For the board: on a TV, or a laptop plugged into one, {join}open {address}"]
    if wifi:
        tips += [
            "No page? This Wi-Fi has no internet, so an Android phone may go round it. "
            "Turn off mobile data, or tell the phone to stay connected."
        ]
    if wifi and wifi.places:
        tips += [
            f"This Wi-Fi holds {wifi.places} things, counting trays, phones and the TV. "
            "If a tray cannot get on, ask guests to turn their Wi-Fi off."
        ]
    return tips


def _lasting(listens_on: str, port: int, address: str) -> str | None:
    lasting = web_address(lasting_name(), port)
    return None if is_loopback(listens_on) or lasting == address else lasting


def _spaced(pin: str) -> str:
    return f"{pin[:3]} {pin[3:]}"
