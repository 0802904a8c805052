"""The page that the hostess keeps open: one next thing to do, and the means to undo the last."""

from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.fold import accepts
from bunco_hub.rules.house import MOST_ROUNDS
from bunco_hub.rules.phase import saw
from bunco_hub.rules.prizes.cards import card, standings
from bunco_hub.web.core import scorers
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import Site, hub_of, site_of
from bunco_hub.web.core.forms import ANY, read_form
from bunco_hub.web.core.responses import HOME, done
from bunco_hub.web.hostess import nights
from bunco_hub.web.hostess.close import with_a_leader
from bunco_hub.web.hostess.evening import night_page, spoken_date
from bunco_hub.web.hostess.flags import asking, flags
from bunco_hub.web.hostess.goodnight import goodnight
from bunco_hub.web.hostess.ready import ready_check
from bunco_hub.web.wording import FACES, scoreline

router = APIRouter(prefix=HOME)
# In tables. Each roll redraws this page, so a bigger room's standings stay on the printout.
_STANDINGS_UP_TO = 12


@router.get("")
async def show(request: Request) -> Response:
    hub = hub_of(request)
    if hub.night is None:
        return nights.ask(request)

    def context(night: Night) -> dict[str, Any]:
        found = _context(site_of(request), night)
        given = night.stage == "over" and len(night.revealed) >= len(night.rules.all_prizes)
        last_page = given and not (found["cards_to_type"] or "more" in request.query_params)
        return found | {"goodnight": goodnight(hub, night) if last_page else None}

    return night_page(request, "tonight", context)


@router.post("/bell")
async def ring(request: Request) -> Response:
    form = await read_form(request)
    act(request, form, ev.Rang(**saw(night_of(request), 0)))
    return done(request, HOME)


@router.post("/allow")
async def allow(request: Request) -> Response:
    form = await read_form(request)
    scorers.allow(request, form, None, form.typed("phone"))
    return done(request, HOME)


@router.post("/length")
async def set_length(request: Request) -> Response:
    form, night = await read_form(request), night_of(request)
    rounds = form.number("rounds", 1, ANY)
    form.insist()
    if rounds < len(night.played):
        raise Refused("Another round has started since. Look again first.")
    finish = "Finish after this round?" if night.in_play else "Finish the night now?"
    question = finish if rounds == len(night.played) else ""
    act(request, form, ev.LengthSet(rounds=rounds), question=question)
    return done(request, f"{HOME}#top")


def _context(site: Site, night: Night) -> dict[str, Any]:
    hub, checks = site.hub, ready_check(site)
    context = {
        "date": spoken_date(night.date),
        "checks": checks,
        "flags": [*asking(site, night), *flags(hub, night, checks)],
    }
    if not night.opened:
        return context | {"redraw_s": 2}  # a screen that comes or goes wakes no page
    round_, last = night.round, night.played[-1] if night.played else None
    in_play = night.in_play
    may_ring = accepts(night, hub.night_time, "hostess", ev.Rang(**saw(night, 0)))
    resting = not (may_ring or night.paused) and night.stage in ("seated", "playing")
    return context | {
        "may_ring": may_ring,
        "redraw_s": 1 if resting else None,
        "round": round_,
        "title": night.round_name(round_.number),
        "faces": FACES[round_.target],
        "lines": [scoreline(night, table) for table in range(len(round_.games)) if in_play],
        "ahead": with_a_leader(hub, night),
        "last": last,
        "closed": [table for table, game in enumerate(last.games) if game.typed] if last else [],
        "cards": standings(night) if last and night.tables <= _STANDINGS_UP_TO else [],
        "longer": _longer(night),
        "cards_to_type": _cards_to_type(night) if night.stage == "over" else 0,
    }


def _longer(night: Night) -> list[tuple[int, str]]:
    """The lengths to offer a room that wants more, or that ended the night by a slip."""
    in_a_set = len(night.rules.targets)
    planned, next_set = night.rules.rounds, (night.length // in_a_set + 1) * in_a_set
    label = "Play to the end of this set" if night.length % in_a_set else "One more set"
    choices = [(next_set, label)] if next_set <= MOST_ROUNDS else []
    return [*choices, (planned, f"Play all {planned} rounds")] if planned > next_set else choices


def _cards_to_type(night: Night) -> int:
    on_paper = any(game.on_paper for round_ in night.played for game in round_.games)
    return sum(card(night, player).to_type for player in night.players) if on_paper else 0
