"""What an action changes, found by comparing how things were with how they would be.

An effect whose subject is "course" follows in the ordinary course of play.
"""

from collections.abc import Iterator

from bunco_hub.club.history.results import day_of
from bunco_hub.dates import full_day
from bunco_hub.effect import Effect
from bunco_hub.nights.game_effects import game_effects
from bunco_hub.nights.prize_effects import prize_effects
from bunco_hub.phrases import money, plural
from bunco_hub.rules import Night
from bunco_hub.rules.events import Place
from bunco_hub.rules.night import Player
from bunco_protocol.wire import CHAIRS


def night_effects(before: Night, after: Night) -> list[Effect]:
    finders = (_players, _settings, _length, game_effects, _rounds, _seats, prize_effects)
    return [each for find in finders for each in find(before, after)]


def _players(before: Night, after: Night) -> Iterator[Effect]:
    old, new = before.checked_in, after.checked_in
    for id_ in {**old, **new}:
        was, now = old.get(id_), new.get(id_)
        if was != now or (id_ in before.players) != (id_ in after.players):
            for what, text in _player(before, after, id_, was, now):
                yield Effect(f"player/{id_}/{what}", text, grave=what == "refund")
    if before.pot_cents != after.pot_cents:
        text = f"The pot goes from {money(before.pot_cents)} to {money(after.pot_cents)}."
        cause = min(before.players.keys() ^ after.players.keys(), default=None)
        yield Effect(f"player/{cause}/pot" if cause else "pot", text)
    for id_, player in after.players.items():
        if (card := after.typed_cards.get(id_)) != before.typed_cards.get(id_):
            counts = card and (
                f"{plural(card.wins, 'win')}, {plural(card.losses, 'loss', 'losses')} "
                f"and {plural(card.buncos, after.rules.spelling)}"
            )
            yield Effect(f"card/{id_}", f"{player.name}'s card has {counts or 'nothing typed'}.")


def _player(
    before: Night, after: Night, id_: str, was: Player | None, now: Player | None
) -> Iterator[tuple[str, str]]:
    stake = after.rules.buy_in_cents
    if was and (not now or (id_ in before.players and id_ not in after.players)):
        if stake and was.paid:
            yield "refund", f"{was.name} does not play, and has paid: give her {money(stake)} back."
        else:
            yield "here", f"{was.name} does not play tonight."
    elif now and now.here and not (was and was.here and id_ in before.players):
        yield "here", _welcome(after, now)
    elif was and now and was.here and not now.here:
        ghost = "" if after.stage == "over" else " A ghost takes her chair from the next round."
        yield "here", f"{now.name} goes home, and keeps her card.{ghost}"
    if now and now.paid != bool(was and was.paid):
        paid = f"{now.name} has {'' if now.paid else 'not '}paid"
        yield "paid", f"{paid} her {money(stake)}." if stake else f"{paid}."
    if was and now and was.name != now.name:
        yield "name", f"{was.name} is now {now.name}."
    if was and now and was.fixed != now.fixed:
        yield "fixed", f"{now.name} {'keeps her chair' if now.fixed else 'moves like the rest'}."


def _welcome(night: Night, her: Player) -> str:
    if her.id in night.too_late:
        return f"{her.name} has no round left to play, so she is not in the pot."
    if not night.rounds or night.stage == "over":
        return f"{her.name} is in."
    if place := night.round.places.get(her.id):
        return f"{her.name} is in: {_chair(night, place)}."
    if len(night.here) > 4 * night.tables:
        return f"{her.name} is in, but every chair is taken. Add a table for her."
    return f"{her.name} is in. She takes a ghost's chair from the next round."


def _settings(before: Night, after: Night) -> Iterator[Effect]:
    if before.rules != after.rules:
        yield Effect("rules", f"Tonight is played by these rules: {after.rules.name}.")
    if before.date != after.date:
        day = day_of(after)
        yield Effect("date", f"The night's date is now {full_day(day) if day else 'blank'}.")
    if before.theme != after.theme:
        yield Effect("date", f"The theme is {after.theme}." if after.theme else "No theme.")
    if before.opened != after.opened:
        yield Effect("opened", f"The night is {'open' if after.opened else 'not open yet'}.")
    if before.paused != after.paused and after.stage != "over":
        yield Effect("pause", "Play is paused." if after.paused else "Play goes on.")
    for pod in sorted(before.paper_pods ^ after.paper_pods):
        paper = pod in after.paper_pods
        how = "keeps paper cards. Nobody waits for it" if paper else "is scored by the kit"
        yield Effect(f"paper/{pod}", f"Pod {pod + 1} {how}.", grave=paper)
    chose = {table for table, _ in before.pads.items() ^ after.pads.items()}
    for table in sorted(chose | before.winners_only ^ after.winners_only):
        what = "its points" if after.pads.get(table, True) else "each roll"
        what = "only its winners" if table in after.winners_only else what
        yield Effect(f"keypad/{table}", f"{after.table_name(table)} reports {what}.")


def _length(before: Night, after: Night) -> Iterator[Effect]:
    if before.length != after.length:
        last = after.round_name(after.length).lower()
        when = f"now, after {last}" if after.stage == "over" else f"with {last}"
        rounds = f"{plural(after.length, 'round')} in place of {before.length}"
        cut_short = after.opened and after.length < before.length
        yield Effect("length", f"The night ends {when}. That is {rounds}.", grave=cut_short)


def _rounds(before: Night, after: Night) -> Iterator[Effect]:
    was, now = len(before.played), len(after.played)
    name = after.round_name(max(was, now, 1))
    if now < was:
        yield Effect("start", f"{name} has not started after all.")
    elif now > was:
        yield Effect("course", f"{name} has started.")
    elif now and before.played[-1].rung and not after.played[-1].rung:
        yield Effect("ring", "The ring is taken back. Play on.")
    elif now and after.played[-1].ended and not before.played[-1].ended:
        yield Effect("course", f"{name} is over.")
    elif now and after.played[-1].rung and not before.played[-1].rung:
        yield Effect("course", "The bell has rung.")
    if len(after.rounds) > len(before.rounds):
        yield Effect("course", "Everyone moves." if before.rounds else "The seats are drawn.")
    elif len(after.rounds) < len(before.rounds) and after.stage != "over":
        back = f"Everyone goes back to her chair of {after.round_name(max(now, 1)).lower()}."
        yield Effect("moves", back if after.rounds else "The seats must be drawn again.")


def _seats(before: Night, after: Night) -> Iterator[Effect]:
    if before.rounds and after.rounds and before.tables != after.tables:
        bottom = after.table_name(max(before.tables, after.tables) - 1)
        what = "is added" if after.tables > before.tables else "is closed"
        when = " from the next round" if after.in_play else ""
        yield Effect("tables", f"{bottom} {what}{when}.")
    here = set(before.here)
    for old, new in zip(before.rounds, after.rounds, strict=False):
        past = "" if new is after.round else f", in {after.round_name(new.number).lower()}"
        for id_, place in new.places.items() if old is not new else ():
            if old.places.get(id_) != place and (id_ in here or id_ in old.places):
                text = f"{after.name(id_)} moves to {_chair(after, place)}{past}."
                yield Effect(f"seat/{id_}" if id_ in old.places else "course", text)


def _chair(night: Night, place: Place) -> str:
    return f"{night.table_name(place[0])}, chair {CHAIRS[place[1]]}"
