"""The page that the hostess keeps open: one next thing to do, and the means to undo the last."""

from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.hub import Hub
from bunco_hub.rules import Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.fold import accepts
from bunco_hub.rules.house import MOST_ROUNDS
from bunco_hub.rules.phase import saw
from bunco_hub.rules.prizes.cards import card, standings
from bunco_hub.web.core.acting import act, night_of
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import ANY, read_form
from bunco_hub.web.core.responses import HOME, done
from bunco_hub.web.hostess import nights
from bunco_hub.web.hostess.close import with_a_leader
from bunco_hub.web.hostess.evening import night_page, spoken_date
from bunco_hub.web.hostess.flags import flags
from bunco_hub.web.hostess.ready import ready_check
from bunco_hub.web.hostess.seats import seating_mark
from bunco_hub.web.wording import FACES, round_name, scoreline

router = APIRouter(prefix=HOME)
# In tables. Each roll redraws this page, so a bigger room's standings stay on the printout.
_STANDINGS_UP_TO = 12


@router.get("")
async def show(request: Request) -> Response:
    hub = hub_of(request)
    if hub.night is None:
        return nights.ask(request)
    return night_page(request, "tonight", lambda night: _context(hub, night))


@router.post("/open")
async def open_night(request: Request) -> Response:
    form = await read_form(request)
    act(request, form, ev.Opened())
    return done(request, HOME, "The night is open.")


@router.post("/bell")
async def ring(request: Request) -> Response:
    form = await read_form(request)
    rang = ev.Rang(
        table=0,
        round=form.number("round", 1, len(night_of(request).rounds)),
        attempt=form.number("attempt", 0, ANY),
        phase=form.text("phase", longest=20),
    )
    form.insist()
    act(request, form, rang)
    return done(request, HOME)


@router.post("/take-back")
async def take_back(request: Request) -> Response:
    form = await read_form(request)
    event = ev.RingTakenBack(ring=form.number("ring", 1, ANY))
    form.insist()
    act(request, form, event)
    news = "Play on." if night_of(request).stage == "playing" else "The round has not started."
    return done(request, HOME, f"The ring is taken back. {news}")


@router.post("/undo")
async def undo(request: Request) -> Response:
    form = await read_form(request)
    event = ev.ActionUndone(action=form.number("undone", 1, ANY))
    form.insist()
    act(request, form, event)
    return done(request, notice="Undone.")


@router.post("/pause")
async def pause(request: Request) -> Response:
    form = await read_form(request)
    act(request, form, ev.Paused(paused=form.ticked("paused")))
    return done(request, HOME)


@router.post("/length")
async def set_length(request: Request) -> Response:
    night, form = night_of(request), await read_form(request)
    rounds = form.number("rounds", 1, ANY)
    form.insist()
    if rounds < len(night.played):
        raise Refused("Another round has started since. Look again first.")
    act(request, form, ev.LengthSet(rounds=rounds))
    last = round_name(night_of(request), rounds).lower()
    return done(request, f"{HOME}#top", f"The night ends with {last}.")


def _context(hub: Hub, night: Night) -> dict[str, Any]:
    checks = ready_check(hub)
    context = {
        "date": spoken_date(night.date),
        "checks": checks,
        "flags": flags(hub, night, checks),
        "seen": seating_mark(night),
    }
    if not night.opened:
        return context
    round_, last = night.round, night.played[-1] if night.played else None
    in_play = night.in_play
    may_ring = accepts(night, hub.night_time, "hostess", ev.Rang(**saw(night, 0)))
    resting = not (may_ring or night.paused) and night.stage in ("seated", "playing")
    return context | {
        "may_ring": may_ring,
        "redraw_s": 1 if resting else None,
        "round": round_,
        "title": round_name(night, round_.number),
        "faces": FACES[round_.target],
        "saw": saw(night, 0),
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
    planned, next_set = night.rules.sets * in_a_set, (night.length // in_a_set + 1) * in_a_set
    label = "Play to the end of this set" if night.length % in_a_set else "One more set"
    choices = [(next_set, label)] if next_set <= MOST_ROUNDS else []
    return [*choices, (planned, f"Play all {planned} rounds")] if planned > next_set else choices


def _cards_to_type(night: Night) -> int:
    on_paper = any(game.on_paper for round_ in night.played for game in round_.games)
    return sum(card(night, player).to_type for player in night.players) if on_paper else 0
