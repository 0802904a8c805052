"""The caller: the latest round's moments, in words. It depends on the night and its log alone."""

import tomllib
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from bunco_hub.phrases import a_few
from bunco_hub.rules import Entry, Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.night import Round
from bunco_hub.web.show.moments import Moment, in_play
from bunco_hub.web.wording import FACES

CHATTER = ("needs", "comeback", "run", "winners", "moves", "streak", "turnaround")
TABLES_NAMED = 4  # in a bigger room, only the Head Table's winners are
STREAK = 3
Memo = dict[int, tuple[Round, list[Moment]]]


class Call(NamedTuple):
    n: int  # the log entry that it tells of
    id: str
    kind: str
    text: str
    who: str = ""
    about: str = ""  # a table or a prize
    form: int = 0  # of its fanfare


@cache
def lines() -> dict[str, list[str]]:
    return tomllib.loads(Path(__file__).with_name("lines.toml").read_text(encoding="utf-8"))


def in_words(number: int) -> str:
    words = "no one two three four five six seven eight nine ten".split()  # noqa: SIM905
    return words[number] if number < len(words) else str(number)


def names(night: Night, players: Sequence[str]) -> str:
    return a_few([night.players[player].name for player in players])


def calls(night: Night, log: Sequence[Entry], memo: Memo | None = None) -> list[Call]:
    """Oldest first. `memo` only saves working out the earlier rounds again."""
    memo = {} if memo is None else memo
    found: list[Call] = []
    buncos, said, holder = Counter[str](), Counter[str](), None
    for round_ in night.played:
        if round_.number not in memo or memo[round_.number][0] is not round_:
            memo[round_.number] = round_, in_play(round_)
        set_, place = night.set_and_round(round_.number)
        latest = round_ is night.played[-1]
        moments = memo[round_.number][1]
        if set_ == night.set_and_round(len(night.played))[0] and round_.ended:
            moments = [*moments, *_at_the_end(night, round_, last_end(log) if latest else 0)]
        if place == 1:
            said.clear()
        for moment in moments:
            kind, number, was = moment.kind, moment.number, holder
            if kind == "bunco":
                buncos.update(moment.players)
                number = buncos[moment.players[0]]
                kind = "bunco_again" if number > 1 else kind
            elif kind == "token":
                confirmed, holder = night.token_confirmed, moment.players[0]
                if confirmed and said["take"] < confirmed.n < moment.n:
                    was = confirmed.player
                said["take"] = moment.n
                kind = kind if not was else "token_kept" if was == holder else "token_moved"
            elif kind == "start" and round_.number == night.length:
                kind = "last_start"
            said[kind] += 1
            choices = lines()[kind]
            worn_out = kind in CHATTER and said[kind] > len(choices)  # so it goes unsaid
            overtaken = kind == "needs" and (round_.rung or round_.games[0].done)
            if latest and not (worn_out or overtaken) and not _is_a_correction(round_, moment, log):
                line = choices[(said[kind] - 1 + (set_ - 1) * 5) % len(choices)]
                found.append(
                    _call(night, moment._replace(number=number), line, was, buncos.total())
                )
    return found


def last_end(log: Sequence[Entry]) -> int:
    return next(entry.n for entry in reversed(log) if isinstance(entry.event, ev.RoundEnded))


def _call(night: Night, moment: Moment, line: str, was: str | None, buncos: int) -> Call:
    who, table = names(night, moment.players), night.short_table_name(moment.table)
    text = line.format(
        who=who,
        was=night.name(was),
        table=table if moment.table or line.startswith("{table}") else f"the {table}",
        number=in_words(moment.number),
        target=FACES[night.played[-1].target],
        bunco=night.rules.spelling,
        token=night.rules.token_name,
    )
    if not line.startswith("{who}"):
        text = text[0].upper() + text[1:]
    id_ = "-".join(map(str, ("call", *moment[:3], moment.number, *moment.players)))
    return Call(moment.n, id_, moment.kind, text, who, table, buncos % 3)


def _at_the_end(night: Night, round_: Round, n: int) -> Iterator[Moment]:
    streaks, turnarounds = [], []
    for table, game in enumerate(round_.games):
        winners = () if game.winners is None else game.team(game.winners)
        if winners and (table == 0 or len(round_.games) <= TABLES_NAMED):
            yield Moment(n, "winners", table, winners)
        for player in winners if len(round_.games) <= 3 * TABLES_NAMED else ():
            streaks.append((1 + _run_before(night, round_, player, won=True), player))
            turnarounds.append((_run_before(night, round_, player, won=False), player))
    if round_.number == len(night.rounds):
        yield Moment(n, "over")
        return
    stayed = round_.games[0].seats
    if up := [p for p in night.rounds[round_.number].games[0].seats if p and p not in stayed]:
        yield Moment(n, "moves", players=tuple(up))
    for kind, runs in (("streak", streaks), ("turnaround", turnarounds)):
        if (longest := max(runs, default=(0, ""))[0]) >= STREAK:
            yield Moment(n, kind, 0, tuple(p for run, p in runs if run == longest), longest)


def _run_before(night: Night, round_: Round, player: str, *, won: bool) -> int:
    def went_so(earlier: Round) -> bool:
        place = earlier.places.get(player)
        return bool(place and earlier.games[place[0]].winners == (place[1] + (not won)) % 2)

    return len(list(takewhile(went_so, reversed(night.rounds[: round_.number - 1]))))


def _is_a_correction(round_: Round, moment: Moment, log: Sequence[Entry]) -> bool:
    """A table's report is news. So is the hostess's, where hers is the first word of the game."""
    entry, game = log[moment.n - 1], round_.games[moment.table]
    if not isinstance(entry.event, ev.Correction) or entry.from_a_phone:
        return False
    had_result = any(e.n < entry.n and isinstance(e.event, ev.ResultSet) for e in game.corrections)
    return had_result or bool(game.score.rolls)
