"""A table's own page, for a table with no tray: a tap for each roll, or just the winners.

Every tap names the state of the table that it was made on. A tap that is repeated, or made on a
second phone for the same roll, names a state that has passed, and so adds nothing.
"""

from typing import Any

from fastapi import APIRouter, HTTPException, Request, Response

from bunco_hub.rules import Event, Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.game import Game
from bunco_hub.rules.phase import phase, saw
from bunco_hub.rules.roll import Dice
from bunco_hub.rules.score import Mark
from bunco_hub.web import telling
from bunco_hub.web.access import same
from bunco_hub.web.forms import Form, read_form
from bunco_hub.web.pages import done, live_page
from bunco_hub.web.site import hub_of, site_of

router = APIRouter(prefix="/table/{table:int}/{token}")

MOST_BUNCOS = 9
_HITS = {"miss": 0, "one": 1, "two": 2}
_TRIPLES = {f"three-{face}": face for face in range(1, 7)}


@router.get("")
async def show(request: Request, table: int) -> Response:
    return _page(request, table)


@router.post("/roll")
async def roll(request: Request, table: int) -> Response:
    form, night = await _tap(request, table)
    events: list[Event] = []
    if "roll" in form.data:
        dice = _stand_in(form.choice("roll", [*_HITS, *_TRIPLES]), night.round.target)
        form.insist()
        events.append(ev.Rolled(**saw(night, table), dice=dice, tapped=True))
    # The page asked for the roll that was in hand at the bell, so the bell comes right after it.
    if form.ticked("rung") and _yet_to_hear(night, table):
        events.append(ev.BellHeard(**saw(night, table), tapped=True))
    _act(request, table, *events)
    return _back(request, table)


@router.post("/turn")
async def turn(request: Request, table: int) -> Response:
    form, night = await _tap(request, table)
    chair = form.number("chair", 0, 3)
    form.insist()
    kind = ev.RollClaimed if form.ticked("last") else ev.TurnClaimed
    _act(request, table, kind(**saw(night, table), chair=chair))
    return _back(request, table)


@router.post("/undo")
async def undo(request: Request, table: int) -> Response:
    _, night = await _tap(request, table)
    game = _last_game(night, table)
    if game and _reported_here(game, table):
        _act(request, table, ev.Reopened(round=len(night.played), table=table, seen=game.version))
    else:
        marks = 2 if game and _heard_with_a_roll(game) else 1
        _act(request, table, *[ev.Undone(**saw(night, table))] * marks)
    return _back(request, table)


@router.post("/bell")
async def bell(request: Request, table: int) -> Response:
    _night(request, table)
    if table != 0:
        raise HTTPException(403, "Only the Head Table has a bell.")
    form = await read_form(request)
    night = _night(request, table)
    if form.typed("seen") != _rings(night):
        raise Refused("The bell has already rung.")
    _act(request, table, ev.Rang(**saw(night, table)))
    return _back(request, table)


@router.post("/result")
async def result(request: Request, table: int) -> Response:
    form, night = await _tap(request, table)
    game = night.game(len(night.rounds), table)
    if phase(night, table) not in ("playing", "last", "tie"):
        raise Refused("This table is not playing just now.")
    if not form.typed("winners"):
        form.refuse("winners", "Tap the pair who won.")
    winners = form.number("winners", 0, 1)
    a, b, c, d = (form.number(f"buncos-{chair}", 0, MOST_BUNCOS, blank=0) for chair in range(4))
    token = form.number("token", 0, 3) if form.typed("token") else None
    with_buncos = [chair for chair, count in enumerate((a, b, c, d)) if count]
    if token is None and night.rules.token_trigger == "bunco" and with_buncos:
        if len(with_buncos) > 1:
            form.refuse("token", f"Say who rolled the last {night.rules.spelling} here.")
        token = with_buncos[0]
    if form.errors:
        return _page(request, table, form)
    reported = ev.ResultSet(
        round=night.round.number,
        table=table,
        seen=game.version,
        winners=winners,
        buncos=(a, b, c, d),
        token=token,
    )
    _act(request, table, reported)
    return _back(request, table)


def _page(request: Request, table: int, form: Form | None = None) -> Response:
    hub = hub_of(request)

    def context() -> dict[str, Any]:
        night = _night(request, table)
        return {
            "night": night,
            "table": table,
            "here": _path(request, table),
            "winners_only": request.query_params.get("only") == "winners",
            "has_tray": hub.trays.online(table),
            **_state(night, table),
        }

    return live_page(request, "table.html", context, form, table=lambda: table)


def _state(night: Night, table: int) -> dict[str, Any]:
    now = phase(night, table)
    if now == "idle":
        return {"phase": now}
    games, last = night.round.games, _last_game(night, table)
    game = games[table] if table < len(games) else None
    moved = last.seats if last and now == "seated" and not last.on_paper else ()
    return {
        "phase": now,
        "game": game,
        "names": telling.names_at(night, game) if game else [],
        "line": telling.scoreline(night, table) if game else None,
        "moves": [(night.name(p), to) for p in moved if (to := telling.move(night, p))],
        "yet_to_hear": _yet_to_hear(night, table),
        "waiting_for": telling.waiting_for(night),
        "undo": _undo_label(night, table),
        "seen": _seen(night, table),
        "rings": _rings(night),
        "most_buncos": MOST_BUNCOS,
        "faces": telling.FACES,
    }


def _night(request: Request, table: int) -> Night:
    """Tonight, if the address holds this table's token for tonight."""
    site = site_of(request)
    night, night_id = site.hub.night, site.hub.night_id
    if night and night_id and same(_path(request, table), site.access.table_path(night_id, table)):
        return night
    raise HTTPException(403, "This is not one of tonight's table codes. Ask the hostess for one.")


async def _tap(request: Request, table: int) -> tuple[Form, Night]:
    _night(request, table)
    form = await read_form(request)
    night = _night(request, table)  # play went on while the form arrived
    if form.typed("seen") != _seen(night, table):
        raise Refused("The table had moved on, so that tap added nothing. Check the last roll.")
    return form, night


def _act(request: Request, table: int, *events: Event) -> None:
    hub_of(request).act(*events, by=_phone(table))


def _phone(table: int) -> str:
    return f"phone {table}"


def _path(request: Request, table: int) -> str:
    return f"/table/{table}/{request.path_params['token']}"


def _back(request: Request, table: int) -> Response:
    winners_only = request.query_params.get("only") == "winners"
    return done(request, _path(request, table) + "?only=winners" * winners_only)


def _last_game(night: Night, table: int) -> Game | None:
    games = night.played[-1].games if night.played else ()
    return games[table] if table < len(games) else None


def _seen(night: Night, table: int) -> str:
    game = _last_game(night, table)
    attempt = night.round.attempt if night.rounds else 0
    actions = f"{len(game.marks)}.{game.version}" if game else ""
    return f"{len(night.rounds)}.{len(night.played)}.{attempt}.{actions}"


def _rings(night: Night) -> str:
    return f"{night.last_ring}.{night.attempt}"


def _yet_to_hear(night: Night, table: int) -> bool:
    game = _last_game(night, table)
    return bool(night.stage == "rung" and game and not game.done and not game.heard)


def _stand_in(tapped: str, target: int) -> Dice:
    """Dice that score as the tapped roll did. Pages show the faces that are made up as blanks."""
    if tapped in _TRIPLES:
        return (_TRIPLES[tapped],) * 3
    others = [face for face in range(1, 7) if face != target]
    return tuple(([target] * _HITS[tapped] + others)[:3])


def _undoable(game: Game) -> list[Mark]:
    counted = {roll.n for roll in game.score.rolls}
    return [
        mark
        for mark in game.marks
        if not mark.struck
        and (mark.n in counted or mark.kind == "finished" or (mark.kind == "heard" and mark.tapped))
    ]


def _heard_with_a_roll(game: Game) -> bool:
    """Whether the last tap was both a roll and the bell, which one undo must take back."""
    match _undoable(game)[-2:]:
        case [Mark(kind="roll") as roll, Mark(kind="heard") as heard]:
            return heard.n == roll.n + 1
    return False


def _reported_here(game: Game, table: int) -> bool:
    """A table may withdraw its own result while the round lasts, but never the hostess's."""
    own = any(entry.n == game.result_n and entry.by == _phone(table) for entry in game.corrections)
    return bool(game.result) and own and game.ended_with is None


def _undo_label(night: Night, table: int) -> str | None:
    game = _last_game(night, table)
    if game is None or game.on_paper:
        return None
    if _reported_here(game, table):
        return "Change our result"
    if game.typed:
        return None
    marks = _undoable(game)
    if table == 0 and (night.last_ring or 0) > (marks[-1].n if marks else 0):
        return "Take back the ring"
    if not marks:
        return None
    a_roll = marks[-1].kind == "roll" or _heard_with_a_roll(game)
    return "Undo the last roll" if a_roll else "Undo: we had not finished"
