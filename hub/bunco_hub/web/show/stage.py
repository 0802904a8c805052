"""How much of a show the hostess wants, and the night as the guests may see it just now."""

from fastapi import APIRouter, Request, Response

from bunco_hub.web.core.acting import act
from bunco_hub.web.core.context import Site, site_of
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.responses import done, live_page
from bunco_hub.web.show.reveal import Reveal, reveal

router = APIRouter(prefix="/hostess/show")

LEVELS = {
    "full": ("The full show", "Fanfares, and a caller who follows all the play."),
    "quiet": ("Turned down", "Softer, and only the bell, Buncos, the token and the prizes."),
    "off": ("Off", "Scores and chairs only, with no sound and no drum roll."),
}
BOARD_GONE_S = 10.0
_KEY = ("setting", "show")


def level(site: Site) -> str:
    return str(site.hub.store.get(*_KEY) or "full")


def on_stage(site: Site) -> Reveal | None:
    """With no board to watch, there is no drum roll to wait for."""
    if (log := site.hub.ledger.tonight) is None:
        return None
    if level(site) == "off" or site.access.clock() - site.board_drawn_at > BOARD_GONE_S:
        return Reveal(log.night, [], [])
    return reveal(log.night, log.entries, log.now())


@router.get("")
async def show(request: Request) -> Response:
    site = site_of(request)
    return live_page(request, "hostess/show.html", lambda: {"levels": LEVELS, "now": level(site)})


@router.post("")
async def choose(request: Request) -> Response:
    form = await read_form(request)
    chosen = form.choice("level", LEVELS)
    form.insist()
    act(request, form, writes={_KEY: chosen}, say=f"The board: {LEVELS[chosen][0].lower()}.")
    return done(request)
