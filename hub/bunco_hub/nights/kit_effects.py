"""What an action changes about the kit: its night, its rules, its levels and its trays."""

from collections.abc import Iterator

from bunco_hub.devices.registry import TRAYS
from bunco_hub.effect import Effect
from bunco_hub.house_rules.effects import differences
from bunco_hub.house_rules.saved import KEY, club_rules
from bunco_hub.nights.ledger import LEVELS, TONIGHT, Ledger, levels
from bunco_hub.phrases import plural
from bunco_hub.rules import OVIEDO
from bunco_hub.store import RecordsDraft


def kit_effects(ledger: Ledger, after: RecordsDraft) -> Iterator[Effect]:
    night = ledger.tonight.night if ledger.tonight else None
    if TONIGHT in after.writes and night and night.players and night.stage != "over":
        players, rounds = plural(len(night.players), "player"), plural(len(night.played), "round")
        text = f"The unfinished night, with {players} and {rounds}, is put away. It can be resumed."
        yield Effect("night", text, grave=True)
    if KEY in after.writes:
        unsaved = night.rules if night else OVIEDO
        yield from differences(club_rules(ledger.store) or unsaved, club_rules(after) or unsaved)
    if LEVELS in after.writes:
        text = "Brightness {brightness}, volume {volume}.".format_map(levels(after))
        yield Effect("levels", text)
    old, new = (records.get(*TRAYS) or {} for records in (ledger.store, after))
    for id_ in {**old, **new}:
        was, now = (_place(ledger, trays.get(id_)) for trays in (old, new))
        if was != now:
            text = f"The tray that was {was} is now {now}. Scores stay with their tables."
            text = text if id_ in old else f"A tray is added, {now}."
            yield Effect(f"tray/{id_}", text, grave=id_ not in new)


def _place(ledger: Ledger, tray: dict[str, int | None] | None) -> str:
    if tray is None or (table := tray["table"]) is None:
        return "a spare" if tray else "out of the kit"
    return f"at {ledger.table_name(table)}"
