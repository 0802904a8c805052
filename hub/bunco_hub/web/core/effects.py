"""What an action changes, found by comparing the night before it with the night after.

Each effect has a subject, and each event names some subjects. The rest are side effects.
"""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from bunco_hub.phrases import listed, money, plural
from bunco_hub.rules import Event, Night
from bunco_hub.rules import events as ev
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.prizes.awards import Award, awards
from bunco_hub.rules.prizes.pot import amounts, fits_the_pot
from bunco_hub.rules.room.paper import paper_cards
from bunco_protocol.wire import CHAIRS

Subject = tuple[object, ...]  # a kind, then what narrows it: ("wins", round, table)
MOST_NAMED = 12


class Effect(NamedTuple):
    subject: Subject
    text: str


def effects(before: Night, after: Night) -> list[Effect]:
    return [each for find in _FINDERS for each in find(before, after)]


def side_effects(found: Sequence[Effect], events: Sequence[Event]) -> list[Effect]:
    named = {subject for event in events for subject in _named_by(event)}
    return [e for e in found if not any(e.subject[:end] in named for end in range(1, 5))]


def _named_by(event: Event) -> list[Subject]:
    match event:
        case ev.CheckedIn() | ev.Left():
            return [("here", event.player), ("seat", event.player), ("pot", event.player)]
        case ev.Seated() | ev.Swapped():
            return [("seat",)]
        case ev.LengthSet():
            return [("moves",)]
        case ev.RingTakenBack():
            return [("wins", "reopened")]
        case ev.Undone() | ev.RollClaimed():
            own = [(kind, event.table) for kind in ("wins", "buncos", "rolls")]
            return [*own, ("wins", "reopened"), ("token",)]
        case ev.Closed():
            return [("wins", event.table)]
        case ev.Reopened():
            return [("result", event.table), ("wins", event.table, "withdrawn")]
        case ev.ResultSet():
            token = [("token",)] if event.token is not None else []
            return [("wins", event.table), ("buncos", event.table), *token]
        case ev.BuncoReported() | ev.BuncoWithdrawn():
            return [("buncos", event.table), ("token",)]
        case ev.TokenReported() | ev.TokenWithdrawn():
            return [("token",)]
        case ev.Struck():
            return [("rolls", event.table, event.roll)]
        case ev.TokenConfirmed():
            return [("token",), ("prize", "open", "token")]
        case ev.AmountsSet():
            return [("amount",)]
        case ev.LoserWidened():
            return [("prize", "open")]
        case ev.TieSettled() | ev.RolledOff() | ev.RollOffUndone():
            return [("prize", "open"), ("prize", "given", event.prize)]
    return []


def _players(before: Night, after: Night) -> Iterator[Effect]:
    stake = before.rules.buy_in_cents
    for id_, player in before.players.items():
        if id_ in after.players:
            if player.here and not after.players[id_].here:
                yield Effect(("here", id_), f"{player.name} goes home, and keeps her card.")
        elif stake and player.paid:
            text = f"{player.name} does not play, and has paid: give her {money(stake)} back."
            yield Effect(("refund", id_), text)
        else:
            yield Effect(("here", id_), f"{player.name} does not play tonight.")
    if before.players and before.pot_cents != after.pot_cents:
        text = f"The pot goes from {money(before.pot_cents)} to {money(after.pot_cents)}."
        cause = min(before.players.keys() ^ after.players.keys(), default=None)
        yield Effect(("pot", cause), text)
    if _has_own_amounts(before) and not _has_own_amounts(after):
        usual = [f"{after.rules.all_prizes[k].name} {money(c)}" for k, c in amounts(after).items()]
        text = f"The prize amounts that you typed give way to {listed(usual) or 'none'}."
        yield Effect(("amount",), text)


def _has_own_amounts(night: Night) -> bool:
    return bool(night.amounts and fits_the_pot(night, night.amounts))


def _seats(before: Night, after: Night) -> Iterator[Effect]:
    if before.played[-1:] and len(after.played) < len(before.played):
        yield Effect(
            ("start",), f"{before.round_name(len(before.played))} has not started after all."
        )
    if len(after.rounds) < len(before.rounds):
        back = f"Everyone goes back to her chair of {_round(after, len(after.rounds))}."
        gone = "The moves are dropped." if after.stage == "over" else back
        yield Effect(("moves",), gone if after.rounds else "The seats must be drawn again.")
    for old, new in zip(before.rounds, after.rounds, strict=False):
        for id_, (table, chair) in new.places.items() if old is not new else ():
            if old.places.get(id_, (table, chair)) != (table, chair):
                to = f"{after.table_name(table)}, chair {CHAIRS[chair]}"
                yield Effect(("seat", id_), f"{after.name(id_)} moves to {to}.")
    for pod in sorted(before.paper_pods - after.paper_pods) if before.rules != after.rules else ():
        yield Effect(("paper",), f"Pod {pod + 1} is no longer on paper.")


def _games(before: Night, after: Night) -> Iterator[Effect]:
    for old, new in zip(before.played, after.rounds, strict=False):
        pairs = zip_longest(old.games, new.games) if old is not new else ()
        for table, (was, now) in enumerate(pairs):
            if was is not None and was is not now:
                place = f"{before.table_name(table)}, {_round(before, old.number)}"
                for subject, text in _game(before, table, was, now):
                    yield Effect(subject, f"{place}: {text}.")


def _game(night: Night, table: int, was: Game, now: Game | None) -> Iterator[tuple[Subject, str]]:
    def names(players: Sequence[str]) -> str:
        return listed([night.players[player].name for player in players])

    (won, had, rolled), (wins, has, rolls) = _credit(was), _credit(now)
    if won and not wins:
        reopened = now is not None and not (was.result or now.on_paper)
        text = f"the win for {names(won)} is withdrawn"
        yield ("wins", "reopened") if reopened else ("wins", table, "withdrawn"), text
    elif set(wins) != set(won):
        instead = f", in place of {names(won)}" if won else ""
        yield ("wins", table), f"the win goes to {names(wins)}{instead}"
    elif was.result and now and not now.result:
        yield ("result", table), "the typed result is withdrawn"
    for player in {**had, **has}:
        if more := has.get(player, 0) - had.get(player, 0):
            count = plural(abs(more), night.rules.spelling)
            yield ("buncos", table), f"{names([player])} {'gains' if more > 0 else 'loses'} {count}"
    if lost := sorted(rolled - rolls):
        text = f"{plural(len(lost), 'roll')} no longer count{'s' * (len(lost) == 1)}"
        yield ("rolls", table, lost[0] if len(lost) == 1 else None), text


def _credit(game: Game | None) -> tuple[list[str], dict[str, int], set[int]]:
    """Its winners, each player's Buncos, and the rolls that count."""
    if game is None or game.on_paper:
        return [], {}, set()
    winners = () if game.winners is None else game.seats[game.winners :: 2]
    buncos = {p: count for p, count in zip(game.seats, game.buncos, strict=True) if p}
    return list(filter(None, winners)), buncos, {roll.n for roll in game.score.rolls}


def _token(before: Night, after: Night) -> Iterator[Effect]:
    token, was, now = after.rules.token_name, before.token_holder, after.token_holder
    if was != now:
        text = f"{token} goes from {before.name(was) or 'nobody'} to {after.name(now) or 'nobody'}."
        yield Effect(("token",), text)
    elif after.token_disputed and not before.token_disputed:
        yield Effect(("dispute",), f"You will be asked again who has {token}.")


def _prizes(before: Night, after: Night) -> Iterator[Effect]:
    if before.stage != "over" or not before.players:
        return
    old = awards(before)
    if after.stage != "over":
        given = [a.title for key, a in old.items() if key in before.revealed or key in before.ties]
        if given:
            yield Effect(("prize", "given"), f"Play goes on, and may change {listed(given)}.")
        return
    new = awards(after)
    cards_are_in = all(card.typed for card in paper_cards(before))
    for key, was in old.items():
        now = new[key]
        given_ = key in before.revealed or (
            key in before.ties and was.tied == before.ties[key].among
        )
        if not (given_ or cards_are_in or was.terms.picked) or (was.unpicked and now.unpicked):
            continue  # nobody has been led to expect it
        if (was.winners, was.settled) != (now.winners, now.settled):
            text = f"{was.title} changes from {_share(before, was)} to {_share(after, now)}."
            yield Effect(
                ("prize", "given", key) if given_ else ("prize", "open", was.terms.goes_to), text
            )
        elif was.cents != now.cents:
            text = f"{was.title} changes from {money(was.cents)} to {money(now.cents)}."
            yield Effect(("amount", key), text)


def _share(night: Night, award: Award) -> str:
    if award.unpicked:
        return "no winner yet"
    names = [night.players[player].name for player in award.winners]
    who = listed(names) if len(names) <= MOST_NAMED else plural(len(names), "player")
    who = who if award.settled else f"a tie of {who}"
    return f"{who} ({money(award.cents)})" if award.cents else who


def _round(night: Night, number: int) -> str:
    return night.round_name(number).lower()


_FINDERS = (_players, _games, _token, _prizes, _seats)
