"""Each player's card: a line for every round, and the totals."""

from dataclasses import dataclass
from typing import NamedTuple

from bunco_hub.rules.game.game import Game
from bunco_hub.rules.night import Night


class Line(NamedTuple):
    table: int
    chair: int
    won: bool | None  # None while the game goes on, and on paper
    buncos: int
    triples: int
    points: int  # her team's
    wipe_outs: int = 0
    tokens: int = 0  # rolls that took the token


@dataclass(frozen=True, slots=True)
class Card:
    player: str
    name: str
    lines: tuple[Line | None, ...]  # one for each round played; None where she missed it
    wins: int
    losses: int
    buncos: int
    triples: int
    points: int
    wipe_outs: int
    tokens: int
    to_type: bool  # she played on paper, and that card is not in yet
    left_paper_early: bool = False

    @property
    def missed_rounds(self) -> bool:
        return None in self.lines or self.left_paper_early


def card(night: Night, player: str) -> Card:
    lines: list[Line | None] = []
    on_paper = False
    for round_ in night.played:
        place = round_.places.get(player)
        lines.append(_line(round_.games[place[0]], *place) if place else None)
        on_paper |= bool(place and round_.games[place[0]].on_paper)
    played = [line for line in lines if line]
    typed = night.typed_cards.get(player)
    return Card(
        player,
        night.players[player].name,
        tuple(lines),
        wins=sum(line.won is True for line in played) + (typed.wins if typed else 0),
        losses=sum(line.won is False for line in played) + (typed.losses if typed else 0),
        buncos=sum(line.buncos for line in played) + (typed.buncos if typed else 0),
        triples=sum(line.triples for line in played) + (typed.triples if typed else 0),
        points=sum(line.points for line in played) + (typed.points if typed else 0),
        wipe_outs=sum(line.wipe_outs for line in played) + (typed.wipe_outs if typed else 0),
        tokens=sum(line.tokens for line in played) + (typed.tokens if typed else 0),
        to_type=on_paper and typed is None,
        left_paper_early=bool(typed and typed.wins + typed.losses < typed.vouched_rounds),
    )


def standings(night: Night) -> list[Card]:
    """Every card: most wins first, then most Buncos, then by name."""
    cards = [card(night, player) for player in night.players]
    return sorted(cards, key=lambda card: (-card.wins, -card.buncos, card.name.casefold()))


def _line(game: Game, table: int, chair: int) -> Line:
    if game.on_paper:
        return Line(table, chair, None, 0, 0, 0)
    partner = (chair + 2) % 4
    hers = (chair,) if game.seats[partner] else (chair, partner)
    winners = game.winners
    return Line(
        table,
        chair,
        won=None if winners is None else winners == chair % 2,
        buncos=game.buncos[chair],
        triples=sum(game.score.triples[c] for c in hers),
        points=game.points[chair % 2],
        wipe_outs=sum(game.score.wipe_outs[c] for c in hers),
        tokens=sum(game.score.tokens[c] for c in hers),
    )
