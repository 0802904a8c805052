"""What the demo's page draws, as plain data. Signs and lamps are read from the mock pins."""

from collections.abc import Sequence
from typing import Any

from bunco_hub.house_rules.describe import round_ends
from bunco_hub.rules import Night
from bunco_hub.rules.phase import phase
from bunco_protocol.moment import ROLLING
from bunco_sim.browser.party import Party
from bunco_sim.careless import Deed
from bunco_sim.table import VirtualTable

TABLES_A_PAGE = 6
_DEEDS: dict[Deed, str] = {
    "out_of_turn": "{} starts, though her lamp is dark.",
    "pushed": "{} pushes the dice along.",
    "set_down": "{} sets the dice down for the next player.",
    "snatched": "{} snatches the dice up.",
    "ignored_again": "{} saw her miss, and ignores AGAIN.",
    "placed": "{} puts the dice back as they fell, and presses.",
    "rethrown": "{} throws again.",
    "unseen": "{} threw, and the camera missed it.",
}


def scene(party: Party, page: int) -> dict[str, Any]:
    tables = sorted(enumerate(party.room.tables), key=lambda pair: _place(party, pair[1]))
    pages = max(1, -(-len(tables) // TABLES_A_PAGE))
    page = min(max(0, page), pages - 1)
    shown = tables[page * TABLES_A_PAGE :][:TABLES_A_PAGE]
    head = party.table_at(0)
    return {
        "speed": party.speed,
        "careless": party.careless,
        "head": head and party.room.tables.index(head),
        "ring": head is not None and head.look.view.now.phase in ("seated", "ring"),
        "news": _news(party),
        "over": party.hub.night is not None and party.night.stage == "over",
        "page": page,
        "pages": pages,
        "tables": [_table(party, number, table) for number, table in shown],
    }


def position_of(party: Party, table: VirtualTable) -> int | None:
    device = party.hub.devices.get(table.device)
    return device.table if device else None


def _place(party: Party, table: VirtualTable) -> tuple[bool, int]:
    position = position_of(party, table)
    return position is None, position or 0


def _table(party: Party, number: int, table: VirtualTable) -> dict[str, Any]:
    position, night = position_of(party, table), party.hub.night
    look, rig, played = table.look, table.rig, table.program.played
    caption = party.deeds.get(table) if party.careless and table.running else None
    current = caption and caption.when == look.view.now and caption.when.phase in ROLLING
    return {
        "number": number,
        "name": night.table_name(position) if night and position is not None else "Spare tray",
        "on": table.running,
        "names": look.names
        if table.running and table.program.table.online
        else _seated(night, position),
        "deed": _DEEDS[caption.deed].format(caption.name) if caption and current else "",
        "signs": [dots.hex() for dots in rig.dots],
        "words": rig.texts,
        "lamps": rig.lamps,
        "tunes": [played.popleft().value for _ in range(len(played))],
        "frame": None if table.camera.frame is None else table.camera.frames_shown,
        "lying": table.camera.lying,
    }


def _seated(night: Night | None, position: int | None) -> Sequence[str | None]:
    """The players are still there when their table is dark. None is a ghost."""
    if night and position is not None and position < len(night.games):
        return [night.name(player) for player in night.games[position].seats]
    return [""] * 4


def _news(party: Party) -> str:
    """One line that says what is going on, or what the visitor can do about it."""
    night, playing = party.hub.night, party.speed > 0
    if party.dead_press and party.dead_press[0] in party.unplugged:
        if party.dead_press[1] == "bell":
            return (
                "Nothing rang: the bell is wired to the Head Table, which has no power. "
                "Plug it in, or ring from the hostess's page."
            )
        return "Nothing happened, because that table has no power. Plug it in."
    if party.unplugged:
        return "A table has no power. The others play on; plug it in and it comes back as it was."
    if night is None or night.stage in ("check_in", "warm_up"):
        return "The night is not open. Open it on the hostess's page, or choose a speed."
    if night.paused:
        return "The hostess has paused play. Resume it on her page."
    if night.stage == "over" and len(night.revealed) == len(night.rules.all_prizes):
        prizes = "The prizes are on the board. " if night.revealed else ""
        return f"That's the night! {prizes}Every card and round is on the hostess's page."
    if night.stage == "over":
        return "That was the last round. Ties go to a roll-off, and then come the prizes."
    round_ = night.round
    if night.stage == "seated":
        moves = "The signs tell everyone where to go" if night.played else "Everyone has a chair"
        start = "Then the bell starts" if playing else "Ring the bell to start"
        return f"{moves}. {start} round {round_.number}."
    if night.stage == "rung":
        return "The bell has gone. Whoever was rolling finishes her turn, and ties are played off."
    if phase(night, 0) == "ring":
        return f"The Head Table has {max(round_.games[0].points)}. Ring the bell!"
    if playing and party.careless:
        return f"Rolling {round_.target}s, carelessly. A sign says FIXED when the hub mends a slip."
    if playing:
        return f"Rolling {round_.target}s. The lit button shows whose turn it is. Join in any time."
    return f"Your dice: roll for {round_.target}s at any table. {round_ends(night.rules)}"
