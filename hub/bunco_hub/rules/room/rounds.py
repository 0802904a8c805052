"""The frame around play: seating a round, ending it, pausing, and the night's length."""

from dataclasses import replace

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Refused
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.score import Score, Terms
from bunco_hub.rules.house import MOST_ROUNDS
from bunco_hub.rules.night import Night, Round, put
from bunco_hub.rules.room.moves import ghosts_are_partners


def open_night(night: Night, event: ev.Opened, entry: Entry) -> Night:
    if not night.rounds:
        raise Refused("Draw the seats first.")
    return replace(night, opened=True)


def seat(night: Night, event: ev.Seated, entry: Entry) -> Night:
    played = night.played
    if event.round != len(played) + 1 or (played and not played[-1].ended):
        raise Refused("Seats can be drawn only between rounds.")
    if event.round > night.length:
        raise Refused("The last round has been played. Add a set first.")
    seated = [player for seats in event.seating for player in seats if player]
    if (
        not seated
        or len(set(seated)) < len(seated)
        or not set(seated) <= set(night.here)
        or sum(event.pods) != len(event.seating)
        or any(len(seats) != 4 or ghosts_are_partners(seats) for seats in event.seating)
    ):
        raise Refused("That seating does not fit the players who are here. Draw again.")
    targets = night.rules.targets
    target, first = targets[(event.round - 1) % len(targets)], (event.round - 1) % 4
    games = tuple(
        Game(Terms(night.rules, target, head=table == 0), seats, first, Score(first))
        for table, seats in enumerate(event.seating)
    )
    round_ = Round(event.round, target, games, event.pods, night.attempt, night.attempt, entry.at)
    paper = frozenset(pod for pod in night.paper_pods if pod < len(event.pods))
    night = replace(night, rounds=(*played, round_), tables=len(games), paper_pods=paper)
    return _with_paper_marked(night)


def swap(night: Night, event: ev.Swapped, entry: Entry) -> Night:
    (table, chair), (other_table, other_chair) = event.one, event.other
    room = {t: list(night.game(event.round, t).seats) for t in (table, other_table)}
    if not {chair, other_chair} <= {0, 1, 2, 3}:
        raise Refused("Pick two chairs.")
    room[table][chair], room[other_table][other_chair] = (
        room[other_table][other_chair],
        room[table][chair],
    )
    if any(map(ghosts_are_partners, room.values())):
        raise Refused("That would make two ghosts partners. Pick another chair.")
    round_ = night.rounds[event.round - 1]
    games = round_.games
    for t, seats in room.items():
        game = replace(games[t], seats=tuple(seats)).noting(entry)
        if game.trail and not game.done:  # a ghost may have changed chairs
            game = game.with_marks(game.marks)
        games = put(games, t, game)
    return night.with_round(replace(round_, games=games)).with_token_found()


def set_tables(night: Night, event: ev.TablesSet, entry: Entry) -> Night:
    players = len(night.here)
    if not night.opened:
        raise Refused("Until the night is open, the tables follow the number of players.")
    if event.tables < night.tables and event.tables * 4 < players:
        raise Refused(f"{players} players do not fit at fewer tables. Mark who has left first.")
    if event.tables * 2 > players:
        raise Refused(f"{players} players are too few for another table.")
    return replace(night, tables=event.tables)


def put_pod_on_paper(night: Night, event: ev.PodOnPaper, entry: Entry) -> Night:
    if not 0 <= event.pod < len(night.round.pods):
        raise Refused("There is no such pod.")
    pods = night.paper_pods | {event.pod} if event.on_paper else night.paper_pods - {event.pod}
    night = replace(night, paper_pods=pods)
    return night if night.round.ended else _with_paper_marked(night, event.finished_too)


def report_winners_only(night: Night, event: ev.WinnersOnly, entry: Entry) -> Night:
    tables = night.winners_only
    return replace(
        night, winners_only=tables | {event.table} if event.only else tables - {event.table}
    )


def choose_pad(night: Night, event: ev.PadChosen, entry: Entry) -> Night:
    return replace(night, pads={**night.pads, event.table: event.pad})


def _with_paper_marked(night: Night, finished_too: bool = False) -> Night:
    round_ = night.round
    games = tuple(
        replace(game, on_paper=pod in night.paper_pods)
        if finished_too or game.winners is None
        else game
        for pod, ladder in enumerate(round_.ladders)
        for game in round_.games[ladder.start : ladder.stop]
    )
    return night.with_round(replace(round_, games=games))


def end_round(night: Night, event: ev.RoundEnded, entry: Entry) -> Night:
    round_ = night.round
    if event.round != round_.number or night.stage != "rung" or round_.waiting_for:
        raise Refused("The round ends when the bell has rung and every table is done.")
    games = tuple(replace(game, ended_with=game.winners) for game in round_.games)
    return night.with_round(replace(round_, games=games, ended_at=entry.at))


def withdraw_moves(night: Night) -> Night:
    """Go back into the last round played, as it stood before it ended."""
    *earlier, last = night.played
    games = tuple(replace(game, ended_with=None) for game in last.games)
    rounds = (*earlier, replace(last, games=games, ended_at=None))
    return replace(night, rounds=rounds, attempt=night.attempt + 1, revealed=())


def set_length(night: Night, event: ev.LengthSet, entry: Entry) -> Night:
    if not max(1, len(night.played)) <= event.rounds <= MOST_ROUNDS:
        raise Refused(f"The night can last {max(1, len(night.played))} to {MOST_ROUNDS} rounds.")
    dropped = event.rounds < len(night.rounds)
    return replace(
        night,
        length=event.rounds,
        rounds=night.rounds[: event.rounds],
        attempt=night.attempt + dropped,
        revealed=night.revealed if event.rounds == night.length else (),
    )


def pause(night: Night, event: ev.Paused, entry: Entry) -> Night:
    if event.paused:
        if night.stage not in ("seated", "playing", "rung"):
            raise Refused("There is no play to pause.")
        return night if night.paused else replace(night, paused_at=entry.at)
    if night.paused_at is None:
        return night
    round_, rest = night.round, entry.at - night.paused_at
    round_ = replace(round_, opened_at=round_.opened_at + rest, rung_at=round_.rung_at + rest)
    return replace(night.with_round(round_), paused_at=None)
