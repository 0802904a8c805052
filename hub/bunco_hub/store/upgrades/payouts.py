"""A finished night keeps the payouts that it had.

Up to 0.2, every first place was decided before any second place, draws came last, and each place
of a tie was settled apart. Where today's rules would pay otherwise, the outcome is written down.
"""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field

from bunco_hub.rules import Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.fold import folding
from bunco_hub.rules.game.tallies import rollers
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.prizes.cards import card
from bunco_hub.rules.prizes.pot import amounts
from bunco_hub.rules.prizes.prize import Payout, Prize
from bunco_hub.rules.prizes.ranks import Players, Rank, ranks, roll_off
from bunco_hub.store.upgrades.old import BY_UPGRADE, OldEntry, decoded


@dataclass
class _Tie:
    among: Players
    how: str
    drawn: str | None
    stands: bool
    faces: list[int] = field(default_factory=list)


def write_down_payouts(log: list[OldEntry]) -> None:
    entries = decoded(log)
    stands = {e.n for e in log if e.event.get("stands")}
    ties: dict[str, _Tie] = {}
    for entry, night in folding(entries):
        if (key := getattr(entry.event, "prize", "")) in ties:
            ties[key] = ties.pop(key)  # a tray's die is for the one that was last touched
        match entry.event:
            case ev.TieSettled(prize=key, how=how, drawn=drawn) if night.stage == "over":
                among = _decided(night, ties)[key][1]
                ties[key] = _Tie(among, how, drawn, entry.n in stands)
            case ev.RolledOff(prize=key, face=face) if key in ties:
                ties[key].faces.append(face)
            case ev.RollOffUndone(prize=key) if key in ties:
                del ties[key].faces[-1:]
            case ev.Rolled(phase="roll_off", dice=dice) if ties:
                [*ties.values()][-1].faces.extend(dice)
            case ev.Undone(phase="roll_off") if ties:
                del [*ties.values()][-1].faces[-1:]
    if night.stage != "over":
        return
    then = {key: paid for key, (paid, _) in _decided(night, ties).items()}
    now = {
        key: Payout(key, a.cents, a.best, a.winners, a.settled, a.rolls)
        for key, a in awards(night).items()
    }
    if then != now:
        facts = {"prizes": [asdict(then[key]) for key in night.rules.prizes_in_order]}
        log.append(OldEntry(log[-1].n + 1, log[-1].at, BY_UPGRADE, None, "PaidOut", facts))


def _decided(night: Night, ties: dict[str, _Tie]) -> dict[str, tuple[Payout, Players]]:
    """Each prize's outcome, and who had a claim to it."""
    prizes, cents = night.rules.all_prizes, amounts(night)
    found: dict[str, tuple[Payout, Players]] = {}
    for key in sorted(prizes, key=lambda k: (prizes[k].goes_to == "draw", prizes[k].place)):
        earlier = [(prizes[paid.prize], paid) for paid, _ in found.values()]
        claim = _claim(night, prizes[key], _ranks(night, key, ties), earlier)
        tied, tie = claim.players or tuple(night.players), ties.get(key)
        winners, settled, rolls = tied, len(tied) == 1, tuple[tuple[str, int], ...]()
        if tie and tie.drawn and tie.drawn in night.players and (tie.stands or tie.among == tied):
            winners, settled = (tie.drawn,), True
        elif tie and tie.among == tied and tie.how == "roll_off":
            (winners, *_), rolls, to_roll = roll_off(tied, tie.faces, [0])
            settled = not to_roll
        elif tie and tie.among == tied:
            settled = True
        found[key] = Payout(key, cents[key], claim.best, winners, settled, rolls), tied
    return found


def _ranks(night: Night, key: str, ties: dict[str, _Tie]) -> list[Rank]:
    prize, everyone = night.rules.all_prizes[key], [Rank(tuple(night.players))]
    if prize.picked:
        others = [tie.drawn or "" for other, tie in ties.items() if other != key]
        return (prize.goes_to == "draw" and _without(everyone, others)) or everyone
    if prize.goes_to == "token" and night.token_holder:
        return [Rank((p,)) for p in (night.token_holder, *reversed(rollers(night, "tokens"))) if p]
    found = ranks(night, prize, [card(night, player) for player in night.players])
    return [rank for rank in found if rank.earned or rank.best is not None]


def _claim(
    night: Night, prize: Prize, left: list[Rank], earlier: list[tuple[Prize, Payout]]
) -> Rank:
    same = {
        p.place: paid for p, paid in earlier[::-1] if (p.goes_to, p.of) == (prize.goes_to, prize.of)
    }
    placed: set[str] = set()
    for place in range(1, prize.place):
        if above := same.get(place):
            placed.update(above.winners)
            if len(placed) >= prize.place:
                return Rank(above.winners, above.best)
        left = _without(left, above.winners) if above else left[1:]
    won = [paid.winners for terms, paid in earlier if paid.settled or not terms.picked]
    if night.rules.one_prize_each:
        for winners in won:
            left = _without(left, winners) or left
    elif prize.goes_to == "draw":
        left = _without(left, set().union(*won)) or left
    return left[0] if left else Rank(())


def _without(ranking: list[Rank], players: Collection[str]) -> list[Rank]:
    left = (Rank(tuple(p for p in r.players if p not in players), r.best) for r in ranking)
    return [rank for rank in left if rank.players]
