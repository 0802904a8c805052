"""The ready check: how each table will be scored, and what is wrong with it."""

from typing import NamedTuple

from bunco_hub.devices.registry import Tray
from bunco_hub.hub import Hub
from bunco_hub.rules.roll import Dice
from bunco_hub.web.hostess.evening import table_name

OFFLINE = "The hub cannot hear this tray. Check its plug, then give it a minute to start."


class Check(NamedTuple):
    table: int | None
    name: str
    state: str
    kind: str = ""  # of its badge
    tray: str | None = None
    online: bool = False
    troubles: tuple[str, ...] = ()
    dice: Dice | None = None


def check_tray(hub: Hub, tray: Tray) -> Check:
    name, now = table_name(hub, tray.table), hub.clock()
    if not tray.contact.online(now):
        return Check(tray.table, name, "Offline", "bad", tray.id, troubles=(OFFLINE,))
    troubles = tray.contact.troubles(now)
    state, kind = ("Needs a look", "warn") if troubles else ("Ready", "good")
    dice = tray.contact.health.last_dice
    return Check(tray.table, name, state, kind, tray.id, True, troubles, dice)


def ready_check(hub: Hub) -> list[Check]:
    """One for each of tonight's tables."""
    checks = []
    for table, game in enumerate(hub.night.round.games if hub.night and hub.night.rounds else ()):
        if game.on_paper:
            checks.append(Check(table, table_name(hub, table), "On paper"))
        elif tray := hub.trays.at(table):
            checks.append(check_tray(hub, tray))
        else:
            checks.append(Check(table, table_name(hub, table), "On a phone"))
    return checks
