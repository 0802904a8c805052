"""What the hostess should know about now, each with the one tap that deals with it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bunco_hub.hub import Hub
from bunco_hub.phrases import a_few, money, plural
from bunco_hub.rules import Night
from bunco_hub.rules.game.doubts import moves_are_stale
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.game.timing import rang_early
from bunco_hub.rules.night import Round
from bunco_hub.rules.room.seating import tables_for
from bunco_hub.web.core import scorers
from bunco_hub.web.core.context import Site
from bunco_hub.web.hostess.ready import Readiness
from bunco_hub.web.scores.doubts import doubts_in_words


class Flag(NamedTuple):
    text: str
    label: str = ""
    path: str = ""
    post: Mapping[str, object] | None = None  # a button's fields; None for a link
    kind: str = "warn"


def flags(hub: Hub, night: Night, checks: list[Readiness]) -> list[Flag]:
    found = [Flag(trouble, kind="bad") for trouble in hub.troubles]
    if not night.opened:
        return [*found, *_fixed_chairs(night)]
    found += _early_ring(hub, night)
    found += _too_late(night)
    if night.stage != "over":
        found += [*_devices(night, checks), *_chairs(night), *_by_order_alone(night)]
    # An older doubt gives way to play, and comes back before the prizes.
    # A turned camera is found out only rounds after it did harm, so that doubt looks further back.
    for round_ in reversed(night.played if night.stage == "over" else night.played[-4:]):
        for table, game in enumerate(round_.games):
            recent = round_.number > len(night.played) - 2 or game.witness.suspect
            if recent or night.stage == "over":
                found += _doubts(night, round_, table, game)
    return found


def asking(site: Site, night: Night) -> Iterator[Flag]:
    for ask in scorers.asking(site):
        text = f"Is {night.name(ask.player)} asking to keep score on her phone?"
        yield Flag(text, "Let her", "/hostess/allow", ask._asdict())


def _too_late(night: Night) -> Iterator[Flag]:
    for player in night.too_late.values():
        stake = night.rules.buy_in_cents * player.paid
        refund = f" Give her {money(stake)} back." if stake else ""
        yield Flag(
            f"{player.name} has no round left to play, and is not in the pot.{refund}", kind=""
        )


def _fixed_chairs(night: Night) -> Iterator[Flag]:
    """A misspelt name would otherwise come to light when she is told to move."""
    here = {player.name.casefold() for player in night.players.values()}
    absent = [name for name in night.rules.fixed_chairs if name.strip().casefold() not in here]
    if night.rounds and absent:
        text = f"The rules keep a chair for {a_few(absent)}, but no such name is checked in."
        yield Flag(text, "Check the spelling", "/hostess/rules", kind="")


def _early_ring(hub: Hub, night: Night) -> Iterator[Flag]:
    if not night.played or not (round_ := night.played[-1]).early or night.revealed:
        return
    head, rules = round_.games[0], night.rules
    counted = head.score.rolls or hub.devices.online(0)  # else only its players know its score
    too_soon = rang_early(night, round_) and not rules.at_goal(head.points)
    if too_soon and (not rules.goal or (counted and 0 not in night.winners_only)):
        before = f"the Head Table had {rules.goal}" if rules.goal else "its time"
        yield Flag(
            f"The bell rang before {before}. Was it an elbow?",
            "Take back the ring",
            "/hostess/take-back",
            {"ring": round_.closing_ring},
        )


def _devices(night: Night, checks: list[Readiness]) -> Iterator[Flag]:
    offline = [
        c.name for c in checks if c.device and not c.online and not _on_a_phone(night, c.table)
    ]
    if offline:
        text = f"Offline: {a_few(offline)}. If its signs are dark, its rolls are not being counted."
        yield Flag(text, "See the trays", "/hostess/trays", kind="bad")
    for check in checks:
        if check.online and check.troubles:
            text = f"{check.name}: {' '.join(check.troubles)}"
            yield Flag(text, "See its camera", f"/hostess/trays/{check.device}")


def _by_order_alone(night: Night) -> Iterator[Flag]:
    """No one of these games is in doubt, but a slip in any of them would pass unseen."""
    if night.stage != "seated" or not (night.played and night.rules.use_sightings):
        return
    games = enumerate(night.played[-1].games)
    if tables := [night.table_name(table) for table, game in games if game.rests_on_order]:
        text = "The camera did not see who threw, so the result rests on the order of play alone."
        yield Flag(
            f"{a_few(tables)}, last round. {text}", "See the trays", "/hostess/trays", kind=""
        )


def _on_a_phone(night: Night, table: int | None) -> bool:
    """Its players have given up on the device, and need no more telling."""
    games = [
        r.games[table] for r in night.played[-2:] if table is not None and table < len(r.games)
    ]
    marks = [mark for game in games for mark in game.marks if mark.kind == "roll"]
    return bool(marks) and marks[-1].tapped


def _chairs(night: Night) -> Iterator[Flag]:
    needed = tables_for(len(night.here))
    if waiting := a_few([night.players[player].name for player in night.unseated]):
        if needed > night.tables:
            text = f"No chair for {waiting}: every table is full."
            yield Flag(text, "Add a table", "/hostess/seats/tables", {"tables": needed})
        else:
            yield Flag(f"{waiting} will join in the next round.", kind="")
    if night.stage != "seated" or not night.played:
        return
    if needed < night.tables:
        text = f"{len(night.here)} players would fit at {plural(needed, 'table')}."
        label = f"Close {night.table_name(night.tables - 1)}"
        yield Flag(text, label, "/hostess/seats/tables", {"tables": night.tables - 1}, kind="")
    if moves_are_stale(night):
        text = "A correction changed who won the last round. Nobody has been moved for it."
        yield Flag(text, "Work the moves out again", "/hostess/seats/moves", {}, kind="")


def _doubts(night: Night, round_: Round, table: int, game: Game) -> Iterator[Flag]:
    for doubt in doubts_in_words(game)[:1]:
        where = f"{night.table_name(table)}, {night.round_name(round_.number).lower()}"
        path = f"/hostess/rounds/{round_.number}/{table}"
        yield Flag(f"{where}. {doubt.text}", "See the rolls", path)
