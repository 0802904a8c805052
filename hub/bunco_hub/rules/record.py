"""The record of a night, as plain data for JSON. docs/rules.md describes it."""

from dataclasses import asdict
from typing import Any

from bunco_hub.rules.cards import card
from bunco_hub.rules.game import Game
from bunco_hub.rules.night import Night
from bunco_hub.rules.prizes import awards

RECORD_VERSION = 1


def record(night: Night) -> dict[str, Any]:
    cards = [card(night, player) for player in night.players]
    totals = ("wins", "losses", "buncos", "triples", "points")
    prizes = awards(night) if night.players else {}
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
                "early_ring": round_.early,
                "tables": [_table(night, game) for game in round_.games],
            }
            for round_ in night.played
        ],
        "players": {c.name: {total: getattr(c, total) for total in totals} for c in cards},
        "token": night.name(night.token_holder),
        "pot": night.pot_cents,
        "prizes": {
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
    counted = {roll.n for roll in score.rolls}
    return {
        "seats": [night.name(player) for player in game.seats],
        "first": "ABCD"[game.first],
        "rolls": [{"n": r.n, "dice": list(r.dice), "chair": "ABCD"[r.chair]} for r in score.rolls],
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
        "changed": [
            {"n": mark.n, "read_as": list(mark.read_as)} for mark in game.marks if mark.read_as
        ],
        "corrections": [
            {"n": entry.n, "by": entry.by, "kind": type(entry.event).__name__, **vars(entry.event)}
            for entry in game.corrections
        ],
    }
