"""Working out a seating: the draw, the moves, and mending one when people come and go."""

from collections.abc import Collection, Sequence
from math import ceil

from bunco_hub.rules.events import Place, Refused, Seated, Seating
from bunco_hub.rules.night import Night, Round, ladders
from bunco_hub.rules.room.moves import ghosts_are_partners, move_ladder

Room = list[list[str | None]]


def tables_for(players: int) -> int:
    return ceil(players / 4)


def draw(night: Night, shuffled: Sequence[str]) -> Seated:
    """Seat `shuffled` (everybody here) in order, with the ghosts spread from the bottom up."""
    if len(shuffled) < 2:
        raise Refused("Check in at least two players first.")
    tables = tables_for(len(shuffled))
    sizes = _even_shares(len(shuffled), tables)
    queue = iter(shuffled)
    room: Room = [[next(queue) if chair < size else None for chair in range(4)] for size in sizes]
    if night.opened:
        _return_to_fixed_chairs(night, room, night.round)
    _part_ghosts(room, _fixed(night), most=2)
    number = max(1, len(night.rounds))
    return Seated(round=number, seating=_frozen(room), pods=_even_pods(night, tables))


def after_moves(night: Night) -> Seated:
    """The seating that follows from the last round played."""
    last = night.played[-1]
    fixed = _fixed(night)
    room: Room = []
    for ladder in last.ladders:
        games = [last.games[table] for table in ladder]
        tables = [game.seats for game in games]
        winners = [game.winners for game in games if game.winners is not None]
        if len(winners) == len(games):  # a pod on paper makes its own moves
            tables = move_ladder(night.rules, tables, winners, last.number, fixed)
        room += map(list, tables)
    _return_to_fixed_chairs(night, room, last)
    return _fit(night, last.number + 1, room, last.pods)


def mended(night: Night) -> Seated | None:
    """The coming round's seating, if arrivals, leavers or a new table have changed it."""
    coming = night.round
    seated = _fit(night, coming.number, [list(seats) for seats in coming.seating], coming.pods)
    return None if seated.seating == coming.seating else seated


def _fit(night: Night, number: int, room: Room, pods: tuple[int, ...]) -> Seated:
    here = night.here
    present = set(here)
    tables = min(night.tables, len(here) // 2) if night.opened else tables_for(len(here))
    room = [[player if player in present else None for player in seats] for seats in room]
    displaced = [player for seats in room[tables:] for player in seats if player]
    room = room[:tables] + [[None] * 4 for _ in range(tables - len(room))]
    placed = {player for seats in room for player in seats}.union(displaced)
    for player in displaced + [player for player in here if player not in placed]:
        if place := _emptiest_chair(room, night, pods):
            room[place[0]][place[1]] = player
    ghosts = sum(seats.count(None) for seats in room)
    _part_ghosts(room, _fixed(night), most=2 if night.opened else ceil(ghosts / tables))
    tops = [ladder.start for ladder in ladders(pods) if ladder.start < tables]
    pods = tuple(end - top for top, end in zip(tops, [*tops[1:], tables], strict=True))
    if not night.opened:
        pods = _even_pods(night, tables)
    return Seated(round=number, seating=_frozen(room), pods=pods)


def _even_pods(night: Night, tables: int) -> tuple[int, ...]:
    pod_tables = night.rules.pod_tables or tables
    return tuple(_even_shares(tables, max(1, min(ceil(tables / pod_tables), tables // 3))))


def _emptiest_chair(room: Room, night: Night, pods: tuple[int, ...]) -> Place | None:
    """Last of all in a pod on paper, where the hub cannot tell which chairs are empty."""
    paper = {
        t for pod, ladder in enumerate(ladders(pods)) if pod in night.paper_pods for t in ladder
    }
    chairs = [
        (table not in paper, seats.count(None), seats[(chair + 2) % 4] is None, table, chair)
        for table, seats in enumerate(room)
        for chair in range(4)
        if seats[chair] is None
    ]
    return max(chairs)[3:] if chairs else None


def _part_ghosts(room: Room, fixed: Collection[str], most: int) -> None:
    for table, seats in enumerate(room):
        while seats.count(None) > most:
            _, _, _, donor, chair = min(
                (room[other][chair] in fixed, abs(other - table), -other, other, chair)
                for other in range(len(room))
                if room[other].count(None) < most
                for chair in _can_leave(room[other])
            )
            empty = max(range(4), key=lambda c: (seats[c] is None, seats[(c + 2) % 4] is None))
            seats[empty], room[donor][chair] = room[donor][chair], None
    for seats in room:
        if ghosts_are_partners(seats):
            chair = max(range(4), key=lambda c: (seats[c] is not None, seats[c] not in fixed))
            seats[(chair + 1) % 4], seats[chair] = seats[chair], None


def _can_leave(seats: list[str | None]) -> list[int]:
    """The chairs of players who have a partner, so that no ghost is left with a ghost."""
    return [chair for chair in range(4) if seats[chair] and seats[(chair + 2) % 4]]


def _return_to_fixed_chairs(night: Night, room: Room, before: Round) -> None:
    for player in _fixed(night):
        table, chair = before.places.get(player, (len(room), 0))
        sent = [(t, seats.index(player)) for t, seats in enumerate(room) if player in seats]
        if sent and table < len(room):
            ((sent_table, sent_chair),) = sent
            room[sent_table][sent_chair], room[table][chair] = room[table][chair], player


def _fixed(night: Night) -> list[str]:
    return [player.id for player in night.players.values() if player.fixed and player.here]


def _even_shares(total: int, parts: int) -> list[int]:
    return [total // parts + (part < total % parts) for part in range(parts)]


def _frozen(room: Room) -> Seating:
    return tuple(map(tuple, room))
