"""Who goes where after a round, on one ladder."""

from collections.abc import Collection, Sequence

from bunco_hub.rules.events import Seats
from bunco_hub.rules.house import HouseRules

Pair = tuple[str | None, str | None]


def ghosts_are_partners(seats: Sequence[str | None]) -> bool:
    return not (seats[0] or seats[2]) or not (seats[1] or seats[3])


def move_ladder(
    rules: HouseRules,
    tables: Sequence[Seats],
    winners: Sequence[int],
    round_number: int,
    fixed: Collection[str],
) -> list[Seats]:
    if len(tables) == 1:
        return [_change_partners(tables[0], round_number, fixed)]

    def pair(table: int, won: bool) -> Pair:
        team = winners[table] if won else 1 - winners[table]
        return tables[table][team], tables[table][team + 2]

    if rules.moves in ("winners_only", "losers_only"):
        # One pair from each table goes round a ring: winners up it, or losers down it.
        won, ring = rules.moves == "winners_only", []
        for table, seats in enumerate(tables):
            arrivals = pair((table + (1 if won else -1)) % len(tables), won)
            staying = 1 - winners[table] if won else winners[table]
            if table == 0 and rules.head_pairs_stay:
                ring.append(_face(seats, staying, arrivals))
            else:
                ring.append(_split(seats, staying, arrivals, fixed))
        return ring

    bottom = len(tables) - 1
    if rules.head_pairs_stay:
        moved = [_face(tables[0], winners[0], pair(1, won=True))]
    else:
        moved = [_split(tables[0], winners[0], pair(1, won=True), fixed)]
    for table in range(1, bottom + 1):
        losers = 1 - winners[table]
        if table == bottom:
            above = 0 if rules.moves == "ladder" else table - 1
            moved.append(_split(tables[table], losers, pair(above, won=False), fixed))
        elif rules.moves == "ladder":
            moved.append(_split(tables[table], losers, pair(table + 1, won=True), fixed))
        else:
            down, up = pair(table - 1, won=False), pair(table + 1, won=True)
            seats = (*down, *up)
            moved.append((*down, *reversed(up)) if ghosts_are_partners(seats) else seats)
    return moved


def _face(before: Seats, staying: int, arrivals: Pair) -> Seats:
    """Both pairs stay together."""
    seats = list(before)
    seats[1 - staying], seats[3 - staying] = arrivals
    return tuple(seats)


def _split(before: Seats, staying: int, arrivals: Pair, fixed: Collection[str]) -> Seats:
    """One of the two who stay shifts by a chair (a ghost, given the choice); arrivals fill in."""
    stays, shifts = staying, staying + 2
    if before[stays] is None or before[shifts] in fixed:
        stays, shifts = shifts, stays
    seats: list[str | None] = [None] * 4
    seats[stays], seats[(shifts + 1) % 4] = before[stays], before[shifts]
    one, other = shifts, (stays + 1) % 4
    seats[one], seats[other] = arrivals
    if ghosts_are_partners(seats):
        seats[other], seats[one] = arrivals
    return tuple(seats)


def _change_partners(before: Seats, round_number: int, fixed: Collection[str]) -> Seats:
    """Two neighbours trade chairs. Alternating the two goes through all three pairings."""
    trades = [(1, 2), (2, 3)] if round_number % 2 else [(2, 3), (1, 2)]
    if before.count(None) < 2:  # two players must face each other, so they stay put
        for one, other in (*trades, (0, 1), (3, 0)):
            if before[one] not in fixed and before[other] not in fixed:
                seats = list(before)
                seats[one], seats[other] = seats[other], seats[one]
                return tuple(seats)
    return before
