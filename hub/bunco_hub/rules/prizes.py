"""Who wins each prize."""

from collections.abc import Sequence
from dataclasses import dataclass

from bunco_hub.rules.cards import Card, card
from bunco_hub.rules.house import HouseRules, Prize
from bunco_hub.rules.night import Night
from bunco_hub.rules.pot import amounts, split


@dataclass(frozen=True, slots=True)
class Award:
    prize: Prize
    title: str
    cents: int
    best: int | None  # the winning count, such as 15 wins
    tied: tuple[str, ...]  # everyone with a claim to it
    winners: tuple[str, ...]  # until it is settled, those who are still in
    settled: bool
    rolls: tuple[tuple[str, int], ...] = ()  # the roll-off so far: player, face
    to_roll: str | None = None

    @property
    def payouts(self) -> dict[str, int]:
        return split(self.cents, self.winners)


def prize_title(rules: HouseRules, prize: Prize) -> str:
    return {
        "games": "Games",
        "buncos": f"{rules.spelling}s",
        "traveling": rules.token_name,
        "loser": "Loser",
        "triples": "Triples",
        "points": "Points",
        "draw": "Lucky draw",
    }[prize]


def awards(night: Night) -> dict[Prize, Award]:
    """As things stand. The draw comes last, since it is among those who won nothing."""
    cards = [card(night, player) for player in night.players]
    found: dict[Prize, Award] = {}
    for prize, cents in sorted(amounts(night).items(), key=lambda item: item[0] == "draw"):
        won = {player for award in found.values() for player in award.winners}
        best, tied = _claims(night, prize, cards, won)
        found[prize] = _award(night, prize, cents, best, tied or tuple(night.players))
    return found


def roll_off_due(night: Night) -> Award | None:
    """The prize whose roll-off is waiting for a die."""
    latest = next(reversed(list(night.ties.values())), None)
    if night.stage != "over" or latest is None or latest.choice.how != "roll_off":
        return None
    award = awards(night)[latest.choice.prize]
    return award if award.to_roll else None


def _claims(
    night: Night, prize: Prize, cards: Sequence[Card], won: set[str]
) -> tuple[int | None, tuple[str, ...]]:
    if prize == "traveling":
        return None, (night.token_holder,) if night.token_holder else ()
    if prize == "draw":
        return None, tuple(player for player in night.players if player not in won)
    if prize == "loser":
        in_it = [c for c in cards if not c.to_type and (night.loser_widened or not c.missed_rounds)]
        counts = {card.player: card.wins for card in in_it or cards}
        best = min(counts.values(), default=0)
    else:
        counts = {c.player: getattr(c, "wins" if prize == "games" else prize) for c in cards}
        best = max(counts.values(), default=0)
    return best, tuple(player for player, count in counts.items() if count == best)


def _award(
    night: Night, prize: Prize, cents: int, best: int | None, tied: tuple[str, ...]
) -> Award:
    start = (prize, prize_title(night.rules, prize), cents, best, tied)
    tie = night.ties.get(prize)
    if tie is None or tie.among != tied:
        return Award(*start, winners=tied, settled=len(tied) == 1)
    if tie.choice.how != "roll_off":
        return Award(
            *start, winners=(tie.choice.drawn,) if tie.choice.drawn else tied, settled=True
        )
    still_in, faces = tied, tie.faces
    rolls: list[tuple[str, int]] = []
    while len(still_in) > 1:
        thrown, faces = list(zip(still_in, faces, strict=False)), faces[len(still_in) :]
        rolls += thrown
        if len(thrown) < len(still_in):
            return Award(*start, still_in, False, tuple(rolls), to_roll=still_in[len(thrown)])
        highest = max(face for _, face in thrown)
        still_in = tuple(player for player, face in thrown if face == highest)
    return Award(*start, still_in, True, tuple(rolls))
