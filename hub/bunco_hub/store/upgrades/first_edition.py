"""Release 0.1 gave a few events another meaning. These steps say the same in today's events.

A night that 0.2 went on with has an entry `Upgraded`, from which the meanings are today's.
"""

from collections.abc import Iterator
from contextlib import suppress

from bunco_hub.rules import Night, Refused, replay
from bunco_hub.rules.game.game import Game
from bunco_hub.store.upgrades.old import BY_UPGRADE, OldEntry, decoded

_SETTINGS = ("LengthSet", "AmountsSet", "PodOnPaper", "WinnersOnly", "LoserWidened", "Paused")
_Results = dict[tuple[int, int], OldEntry]  # by round and table


def drop_what_was_replaced(log: list[OldEntry]) -> None:
    """New rules reset the hostess's settings. A result was one record with its Buncos and token."""
    first = _first_edition(log)
    if log[len(first) :] and log[len(first)].kind == "Upgraded":
        log[len(first)].kind = "Undid"  # which strikes out nothing
    last_rules = max((entry.n for entry in first if entry.kind == "RulesChosen"), default=0)
    standing = _standing_results(first).values()
    for entry in first:
        if entry.n < last_rules and entry.kind in (*_SETTINGS, "TokenConfirmed"):
            _blank(entry)
        if entry.kind == "ResultSet" and entry not in standing:
            entry.event |= {"buncos": None, "token": None}
        if entry.kind == "PodOnPaper":
            entry.event["finished_too"] = True
        if entry.kind in ("Undone", "RollClaimed"):  # a phone saw late rolls, as a tray does
            entry.by = entry.by.replace("phone ", "table ")


def write_down_outcomes(log: list[OldEntry]) -> None:
    if not (first := _first_edition(log)):
        return
    night = replay(decoded(first))
    for (number, table), entry in _standing_results(first).items():
        with suppress(Refused):
            if not night.game(number, table).result:  # it went with a ring that was taken back
                entry.event |= {"buncos": None, "token": None}
    if not any(entry.kind in ("CheckedIn", "LengthSet") for entry in log[len(first) :]):
        _keep_in_the_pot(first, {*night.players})
    night = replay(decoded(first))
    if first == log:
        for kind, event in _corrections(night, _standing_results(first)):
            log.append(OldEntry(log[-1].n + 1, log[-1].at, BY_UPGRADE, None, kind, event))


def _first_edition(log: list[OldEntry]) -> list[OldEntry]:
    later = (place for place, entry in enumerate(log) if entry.event.get("edition", 1) > 1)
    return log[: next(later, len(log))]


def _standing_results(log: list[OldEntry]) -> _Results:
    results: _Results = {}
    for entry in log:
        if entry.kind in ("ResultSet", "Reopened"):
            results[entry.event["round"], entry.event["table"]] = entry
    return {game: entry for game, entry in results.items() if entry.kind == "ResultSet"}


def _keep_in_the_pot(log: list[OldEntry], counted: set[str]) -> None:
    """It held whoever had checked in, even if she never came to play."""
    for entry in log:
        if entry.kind == "CheckedIn" and entry.event["player"] not in counted:
            entry.event["in_the_pot"] = True


def _corrections(night: Night, results: _Results) -> Iterator[tuple[str, dict[str, object]]]:
    """A typed result outranked the rolls, whatever became of them later."""
    holder = night.token_confirmed
    claims: list[tuple[int, int, str | None]] = [holder] if holder else []
    for round_ in night.played:
        for table, game in enumerate(round_.games):
            result = results.get((round_.number, table)) if game.result else None
            typed = result.event if result else {}
            if typed.get("buncos") and _by_thrower(game, typed["buncos"]) != game.buncos:
                yield "ResultSet", typed | {"token": None}
            taken = game.score.token
            if result and typed.get("token") is not None:
                taken = result.n, typed["token"]
            if taken:
                claims.append((round_.number, taken[0], game.seats[game.thrower(taken[1])]))
    *_, player = max(claims, key=lambda claim: claim[:2], default=(0, 0, None))
    if player != night.token_holder:
        yield "TokenConfirmed", {"player": player}


def _by_thrower(game: Game, counts: list[int]) -> tuple[int, ...]:
    return tuple(sum(n for c, n in enumerate(counts) if game.thrower(c) == who) for who in range(4))


def _blank(entry: OldEntry) -> None:
    entry.kind, entry.event = "Undid", {}
