"""Who wins each prize.

Prizes are decided one by one, in the order listed. Those for the same thing, such as first and
second in wins, are one *contest*, with one ranking. Players who are level fill several places in
it, so their tie is one award: a split pools those places' prizes, and a roll-off orders the
players. A tie counts as split until it is settled.

With one prize to a player, each winner drops out of the running. A prize that nobody still in the
running has earned would be shared by them all, and leave no winner for the next. So nobody wins it,
though the hostess may give it away to those who end the night with nothing.
"""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count, islice

from bunco_hub.phrases import listed
from bunco_hub.rules.house import HouseRules
from bunco_hub.rules.night import Night, Tie
from bunco_hub.rules.prizes.cards import card
from bunco_hub.rules.prizes.pot import amounts, split
from bunco_hub.rules.prizes.prize import Prize
from bunco_hub.rules.prizes.ranks import Players, Rank, ranks, roll_off


@dataclass(frozen=True, slots=True)
class Award:
    keys: tuple[str, ...]  # ids in HouseRules.all_prizes; several for a tie across places
    title: str
    terms: Prize
    cents: int
    best: int | None  # the winning count, such as 15 wins
    tied: Players  # everyone with a claim to it
    winners: Players  # until it is settled, those who are still in. With none, the club keeps it
    settled: bool
    revealed: bool
    rolls: tuple[tuple[str, int], ...] = ()  # the roll-off so far: player, face
    to_roll: str | None = None
    provisional: bool = False  # it may change when an earlier prize is settled
    earned: bool = True  # if not, `tied` are those to whom it can be given away

    @property
    def prize(self) -> str:
        return self.keys[0]

    @property
    def payouts(self) -> dict[str, int]:
        return split(self.cents, self.winners)

    @property
    def unpicked(self) -> bool:
        """A draw or a choice that has yet to be made, so that it has no winner to show."""
        return self.terms.picked and not self.settled


def awards(night: Night) -> dict[str, Award]:
    """As things stand, in the order listed. A prize that is pooled with another has no entry."""
    if not night.as_paid:
        return _Judge(night).decide_all()
    prizes = night.rules.all_prizes
    return {
        paid.prize: Award(
            *((paid.prize,), prizes[paid.prize].name, prizes[paid.prize], paid.cents, paid.best),
            tied=(),
            winners=paid.winners,
            settled=paid.settled,
            revealed=paid.prize in night.revealed,
            rolls=paid.rolls,
        )
        for paid in night.as_paid
    }


def kept_cents(night: Night) -> int:
    """The part of the pot that no prize pays out."""
    if night.stage != "over":
        return night.pot_cents - sum(amounts(night).values())
    return night.pot_cents - sum(award.cents for award in awards(night).values() if award.winners)


def roll_off_due(night: Night) -> Award | None:
    """The prize whose roll-off is waiting for a die."""
    latest = next(reversed(list(night.ties.values())), None)
    if night.stage != "over" or latest is None or latest.choice.how != "roll_off":
        return None
    award = awards(night).get(latest.choice.prize)
    return award if award and award.to_roll else None


class _Judge:
    def __init__(self, night: Night) -> None:
        self._night, self._one_each = night, night.rules.one_prize_each
        self._cents, self._prizes = amounts(night), _with_places_apart(night.rules)
        cards = [card(night, player) for player in night.players]
        played = {prize.contest: prize for prize in self._prizes.values() if not prize.picked}
        self._ranks = {contest: ranks(night, prize, cards) for contest, prize in played.items()}
        self._undecided = dict(self._prizes)
        self._found: dict[str, Award] = {}
        self._out: set[str] = set()  # of the running, as they have their one prize
        self._filled: dict[object, set[int]] = defaultdict(set)  # the places that those hold
        self._unsure: set[str] = set()  # of those, who may yet lose a roll-off and be back in

    def decide_all(self) -> dict[str, Award]:
        for key, prize in self._prizes.items():
            if prize.picked:
                self._pick(key)
            elif key in self._undecided:
                self._decide(key)
        for key, tie in self._night.ties.items():
            if key in self._found and not self._found[key].earned:
                self._give_away(self._found[key], tie)
        return {
            key: self._still_open(self._found[key]) for key in self._prizes if key in self._found
        }

    def _claim(self, prize: Prize, back_in: Collection[str] = ()) -> tuple[Rank, list[int]]:
        """Who stands at this prize's place, and the places that a roll-off would give them."""
        filled, passed = self._filled[prize.contest], 0
        for rank in self._ranks[prize.contest]:
            if players := tuple(p for p in rank.players if p not in self._out or p in back_in):
                rank = rank._replace(players=players)
                free = (place for place in count(1) if place not in filled)
                places = list(islice(free, passed, passed + len(players)))
                if prize.place in places[: self._width(rank)]:
                    return rank, places
                passed += self._width(rank)
        return Rank(()), []

    def _width(self, rank: Rank) -> int:
        """How many places they fill while they are level."""
        return len(rank.players) if rank.rolled or self._night.rules.place_ties == "pooled" else 1

    def _decide(self, key: str) -> None:
        prize = self._prizes[key]
        rank, places = self._claim(prize)
        if self._one_each and not rank.earned:
            award = replace(self._award([key], rank, settled=True), winners=(), earned=False)
            self._give(replace(award, provisional=self._hangs(prize, rank)))
            return
        rivals = {k: p.place for k, p in self._undecided.items() if p.contest == prize.contest}
        tie = self._night.ties.get(key)
        tie = tie if tie and tie.among == rank.players and rank.players[1:] else None
        fills = places[: self._width(rank)]
        keys = [k for k in rivals if k == key or (rank.players[1:] and rivals[k] in fills)]
        award = self._award(keys, rank, settled=bool(tie) or not rank.players[1:])
        if tie and tie.choice.how == "roll_off":
            wanted = [places.index(place) for place in rivals.values() if place in places]
            order, rolls, to_roll = roll_off(rank.players, tie.faces, wanted)
            if not to_roll:
                self._part(prize, rank, order)
                award, fills = self._award([key], rank, settled=True), [prize.place]
            holds = dict(zip(places, (level for level in order for _ in level), strict=True))
            still_in = {player for k in award.keys for player in holds[rivals[k]]}
            winners = tuple(player for player in rank.players if player in still_in)
            award = replace(
                award, winners=winners, settled=not to_roll, rolls=rolls, to_roll=to_roll
            )
        self._give(replace(award, provisional=self._hangs(prize, rank)))
        if self._one_each:
            self._filled[prize.contest].update(fills)

    def _part(self, prize: Prize, rank: Rank, order: list[Players]) -> None:
        """A roll-off's order is the ranking for the contest's other places too."""
        ranking = self._ranks[prize.contest]
        at = next(i for i, level in enumerate(ranking) if rank.players[0] in level.players)
        ranking[at : at + 1] = [rank._replace(players=players, rolled=True) for players in order]

    def _hangs(self, prize: Prize, rank: Rank) -> bool:
        """Whether settling an earlier prize could give this one to somebody else."""
        open_ = [award for award in self._found.values() if not award.settled]
        if self._one_each and any(a.unpicked or a.provisional for a in self._found.values()):
            return True
        if self._night.rules.place_ties == "next_score" and any(
            a.terms.contest == prize.contest and a.terms.place < prize.place for a in open_
        ):
            return True
        return bool(self._unsure) and self._claim(prize, self._unsure)[0] != rank

    def _pick(self, key: str) -> None:
        """A draw or a choice stands, unless its winner comes to hold an earlier prize as well."""
        everyone, earlier = tuple(self._night.players), self._found.values()
        by_lot = self._prizes[key].goes_to == "draw"
        won = {player for award in earlier if not award.unpicked for player in award.winners}
        hat = tuple(p for p in everyone if p not in won) if by_lot or self._one_each else everyone
        hat = hat if hat or self._one_each else everyone
        award = self._award([key], Rank(hat), settled=not hat[1:])
        picked = tie.choice.drawn if (tie := self._night.ties.get(key)) else None
        if picked and picked in everyone and picked not in self._out:
            self._give(replace(award, winners=(picked,), settled=True))
        else:
            waits = any(not a.settled for a in earlier) if by_lot else bool(self._unsure)
            self._give(replace(award, provisional=waits))

    def _give_away(self, award: Award, tie: Tie) -> None:
        """It stands while all who have no prize had their chance, and its winners have no other."""
        wanted = [0] if tie.choice.how == "roll_off" else []
        (winners, *_), rolls, to_roll = roll_off(tie.among, tie.faces, wanted)
        if self._out.isdisjoint(winners) and self._night.players.keys() <= {*self._out, *tie.among}:
            self._out.update(winners)
            self._found[award.prize] = replace(
                award, winners=winners, settled=not to_roll, rolls=rolls, to_roll=to_roll
            )

    def _still_open(self, award: Award) -> Award:
        """Whoever has been given a prize is not offered another."""
        if not award.earned:
            free = (p for p in self._night.players if p not in self._out or p in award.winners)
            return replace(award, tied=tuple(free))
        given = {p for other in self._found.values() if not other.earned for p in other.winners}
        if not (given and award.terms.picked):
            return award
        hat = tuple(player for player in award.tied if player not in given)
        award = replace(award, tied=hat)
        return replace(award, winners=hat, settled=not hat) if award.unpicked else award

    def _award(self, keys: list[str], rank: Rank, *, settled: bool) -> Award:
        return Award(
            tuple(keys),
            title=listed([self._prizes[key].name for key in keys]),
            terms=self._prizes[keys[0]],
            cents=sum(self._cents[key] for key in keys),
            best=rank.best,
            tied=rank.players,
            winners=rank.players,
            settled=settled,
            revealed=set(keys) <= set(self._night.revealed),
        )

    def _give(self, award: Award) -> None:
        self._found[award.prize] = award
        # A roll-off leaves nobody in the running if the next prizes are theirs, one for each.
        one_for_each = award.keys == (*self._undecided, None)[: len(award.winners)]
        for key in award.keys:
            del self._undecided[key]
        if self._one_each and not award.unpicked:
            self._out.update(award.winners)
            if not (award.settled or one_for_each):
                self._unsure.update(award.winners)


def _with_places_apart(rules: HouseRules) -> dict[str, Prize]:
    """With one prize to a player, a second prize for the same place is the next place's."""
    prizes: dict[str, Prize] = {}
    for key, prize in rules.prizes_in_order.items():
        taken = {
            p.place for p in prizes.values() if rules.one_prize_each and p.contest == prize.contest
        }
        prizes[key] = replace(prize, place=next(n for n in count(prize.place) if n not in taken))
    return prizes
