"""Who wins each prize."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bunco_hub.rules.game.tallies import rollers
from bunco_hub.rules.night import Night
from bunco_hub.rules.prizes.cards import Card, card
from bunco_hub.rules.prizes.pot import amounts, split
from bunco_hub.rules.prizes.prize import Prize

Rank = tuple[int | None, tuple[str, ...]]  # a count, and the players who are level on it


@dataclass(frozen=True, slots=True)
class Award:
    prize: str  # its id in HouseRules.all_prizes
    terms: Prize
    cents: int
    best: int | None  # the winning count, such as 15 wins
    tied: tuple[str, ...]  # everyone with a claim to it
    winners: tuple[str, ...]  # until it is settled, those who are still in
    settled: bool
    rolls: tuple[tuple[str, int], ...] = ()  # the roll-off so far: player, face
    to_roll: str | None = None
    provisional: bool = False  # it may change when a tie for an earlier prize is settled

    @property
    def title(self) -> str:
        return self.terms.name

    @property
    def payouts(self) -> dict[str, int]:
        return split(self.cents, self.winners)

    @property
    def unpicked(self) -> bool:
        """A draw or a choice that has yet to be made, so that it has no winner to show."""
        return self.terms.picked and not self.settled


def awards(night: Night) -> dict[str, Award]:
    """As things stand, in the order that they are decided: each may depend on those before it."""
    cards = [card(night, player) for player in night.players]
    cents, found = amounts(night), dict[str, Award]()
    for key, prize in sorted(
        night.rules.all_prizes.items(), key=lambda item: (item[1].goes_to == "draw", item[1].place)
    ):
        ranks = _ranks(night, key, prize, cards)
        best, tied = _claims(night, prize, ranks, found.values())
        award = _award(night, key, prize, cents[key], best, tied or tuple(night.players))
        sure = [earlier for earlier in found.values() if earlier.settled]
        hangs = not prize.picked and _claims(night, prize, ranks, sure) != (best, tied)
        found[key] = replace(award, provisional=hangs)
    return found


def roll_off_due(night: Night) -> Award | None:
    """The prize whose roll-off is waiting for a die."""
    latest = next(reversed(list(night.ties.values())), None)
    if night.stage != "over" or latest is None or latest.choice.how != "roll_off":
        return None
    award = awards(night)[latest.choice.prize]
    return award if award.to_roll else None


def may_draw(found: dict[str, Award], draw: str) -> bool:
    """A draw is among those who won nothing, so every prize before it must be settled."""
    return all(found[key].settled for key in list(found)[: list(found).index(draw)])


def _claims(night: Night, prize: Prize, ranks: list[Rank], earlier: Collection[Award]) -> Rank:
    same = {a.terms.place: a for a in reversed([*earlier]) if _contest(a.terms) == _contest(prize)}
    placed: set[str] = set()
    for place in range(1, prize.place):
        if above := same.get(place):
            placed.update(above.winners)
            if len(placed) >= prize.place:  # two who share first place share second too
                return above.best, above.winners
        ranks = _without(ranks, above.winners) if above else ranks[1:]
    won = [award.winners for award in earlier if not award.unpicked]
    if night.rules.one_prize_each:
        for winners in won:  # one by one, since a prize that nobody earned is shared by all
            ranks = _without(ranks, winners) or ranks
    elif prize.goes_to == "draw":
        ranks = _without(ranks, set().union(*won)) or ranks
    return ranks[0] if ranks else (None, ())


def _ranks(night: Night, key: str, prize: Prize, cards: Sequence[Card]) -> list[Rank]:
    """Everyone with any claim to the prize, the strongest first."""
    match prize.goes_to:
        case "draw" | "choice":
            everyone: list[Rank] = [(None, tuple(night.players))]
            # A later draw may already stand, when this one is drawn again.
            others = [t.choice.drawn or "" for other, t in night.ties.items() if other != key]
            return (prize.goes_to == "draw" and _without(everyone, others)) or everyone
        case "token":
            holders = [night.token_holder, *reversed(rollers(night, "tokens"))]
            return [(None, (player,)) for player in holders if player] if holders[0] else []
        case "first" | "last":
            players = rollers(night, prize.of)[:: 1 if prize.goes_to == "first" else -1]
            return [(None, (player,)) for player in dict.fromkeys(players)]
        case "even":
            counts = {c.player: abs(c.wins - c.losses) for c in _whole(night, cards)}
            return [(None, players) for _, players in _ranked(counts)]
        case "fewest":
            return _ranked({c.player: getattr(c, prize.of) for c in _whole(night, cards)})
    return _ranked({c.player: getattr(c, prize.of) for c in cards})[::-1]


def _whole(night: Night, cards: Sequence[Card]) -> Sequence[Card]:
    """Missing a round must not be a way to win."""
    whole = [c for c in cards if not c.to_type and (night.loser_widened or not c.missed_rounds)]
    return whole or cards


def _ranked(counts: dict[str, int]) -> list[Rank]:
    level: dict[int, list[str]] = {}
    for player, count in counts.items():
        level.setdefault(count, []).append(player)
    return [(count, tuple(level[count])) for count in sorted(level)]


def _without(ranks: list[Rank], players: Collection[str]) -> list[Rank]:
    left = [(count, tuple(p for p in level if p not in players)) for count, level in ranks]
    return [rank for rank in left if rank[1]]


def _contest(prize: Prize) -> object:
    return prize.goes_to, prize.of


def _award(
    night: Night, key: str, prize: Prize, cents: int, best: int | None, tied: tuple[str, ...]
) -> Award:
    start = (key, prize, cents, best, tied)
    tie = night.ties.get(key)
    if tie and tie.choice.stands and (picked := tie.choice.drawn) and picked in night.players:
        return Award(*start, winners=(picked,), settled=True)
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
