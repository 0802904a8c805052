"""The record of a night, as plain data for JSON. docs/rules.md describes it."""

from dataclasses import asdict
from typing import Any, get_args

from bunco_hub.rules.game.doubts import doubts
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.score import Counted, Mark
from bunco_hub.rules.game.timing import rang_early
from bunco_hub.rules.night import Night
from bunco_hub.rules.prizes.awards import awards, kept_cents
from bunco_hub.rules.prizes.cards import card
from bunco_hub.rules.prizes.prize import Count

RECORD_VERSION = 1


def record(night: Night) -> dict[str, Any]:
    cards = [card(night, player) for player in night.players]
    totals = get_args(Count)
    found = awards(night) if night.players else {}
    rules = night.rules
    names = {
        k: k if k in rules.prizes else prize.name for k, prize in rules.prizes_in_order.items()
    }
    prizes = {names[key]: award for key, award in found.items()}
    return {
        "version": RECORD_VERSION,
        "rules": night.rules.name,
        "house_rules": asdict(night.rules),
        "date": night.date,
        "theme": night.theme,
        "finished": night.stage == "over",
        "rounds": [
            {
                "target": round_.target,
                "early_ring": rang_early(night, round_),
                "tables": [_table(night, game) for game in round_.games],
            }
            for round_ in night.played
        ],
        "players": {c.name: {total: getattr(c, total) for total in totals} for c in cards},
        "token": night.name(night.token_holder),
        "pot": night.pot_cents,
        "kept": kept_cents(night),
        "pooled": {
            prize: [names[key] for key in a.keys[1:]] for prize, a in prizes.items() if a.keys[1:]
        },
        "prizes": {name: {} for name in names.values() if found}
        | {
            prize: {night.name(player): cents for player, cents in award.payouts.items()}
            for prize, award in prizes.items()
        },
        "roll_offs": {
            prize: [{"player": night.name(player), "face": face} for player, face in award.rolls]
            for prize, award in prizes.items()
            if award.rolls
        },
    }


def _table(night: Night, game: Game) -> dict[str, Any]:
    score = game.score
    marks = {mark.n: mark for mark in game.marks}
    counted = {roll.n for roll in score.rolls}
    on_a_pad = bool(score.rolls) and marks[score.rolls[0].n].team is not None
    return {
        "seats": [night.name(player) for player in game.seats],
        "first": "ABCD"[game.named_first if on_a_pad else game.first],
        "rolls": [_roll(roll, marks[roll.n]) for roll in score.rolls],
        "bell_after": len(score.rolls) if score.bell_after is None else score.bell_after,
        "points": list(game.points),
        "winners": None if game.winners is None else ("AC", "BD")[game.winners],
        "on_paper": game.on_paper,
        "not_counted": [
            {"n": mark.n, "dice": list(mark.dice)}
            for mark in game.marks
            if mark.kind == "roll" and mark.n not in counted
        ],
        "tapped": [mark.n for mark in game.marks if mark.kind == "roll" and mark.tapped],
        "refused": [
            {"n": mark.n, "reason": mark.reason, "settled_as": _settled_as(mark)}
            for mark in game.marks
            if mark.reason is not None
        ],
        "moved": [
            {"n": n, "from": "ABCD"[was], "to": "ABCD"[now], "at": moved.n}
            for moved in game.reassigned
            for n, was, now in moved.rolls
        ],
        "flags": doubts(game),
        "order_alone": game.rests_on_order,
        "changed": [
            {"n": mark.n, "read_as": list(mark.read_as)} for mark in game.marks if mark.read_as
        ],
        "corrections": [
            {"n": entry.n, "by": entry.by, "kind": type(entry.event).__name__, "seen": earlier}
            | vars(entry.event)
            for earlier, entry in enumerate(game.corrections)
        ],
    }


def _roll(roll: Counted, mark: Mark) -> dict[str, Any]:
    told: dict[str, Any] = {"n": roll.n, "dice": list(roll.dice), "chair": "ABCD"[roll.chair]}
    if mark.team is not None:
        told["team"] = ("AC", "BD")[roll.chair % 2]
        told["chair"] = None if roll.by_team else told["chair"]
    if mark.seen_from is not None:
        told["seen_from"] = "ABCD"[mark.seen_from]
    if mark.placed:
        told |= {"placed": True, "picture": mark.picture}
    if mark.accepted_by is not None:
        told["accepted_by"] = "ABCD"[mark.accepted_by]
    return told


def _settled_as(refused: Mark) -> str | None:
    if refused.kind == "refused":
        return "placed" if refused.placed else None
    return "miss" if refused.made_up and not refused.read_as else "entered"
