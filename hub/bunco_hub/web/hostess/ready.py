"""The ready check: how each table will be scored, and what is wrong with it."""

from typing import NamedTuple

from bunco_hub.devices.registry import Device
from bunco_hub.hub import Hub
from bunco_hub.rules.roll import Dice
from bunco_hub.web.hostess.evening import table_name

OFFLINE = "The hub cannot hear this tray. Check its plug, then give it a minute to start."


class Readiness(NamedTuple):
    table: int | None
    name: str
    state: str
    kind: str = ""  # of its badge
    device: str | None = None
    online: bool = False
    troubles: tuple[str, ...] = ()
    dice: Dice | None = None


def check_device(hub: Hub, device: Device) -> Readiness:
    name, now = table_name(hub, device.table), hub.clock()
    if not device.presence.online(now):
        return Readiness(device.table, name, "Offline", "bad", device.id, troubles=(OFFLINE,))
    troubles = device.presence.troubles(now)
    state, kind = ("Needs a look", "warn") if troubles else ("Ready", "good")
    dice = device.presence.health.last_dice
    return Readiness(device.table, name, state, kind, device.id, True, troubles, dice)


def ready_check(hub: Hub) -> list[Readiness]:
    """One for each of tonight's tables."""
    checks = []
    for table, game in enumerate(hub.night.round.games if hub.night and hub.night.rounds else ()):
        if game.on_paper:
            checks.append(Readiness(table, table_name(hub, table), "On paper"))
        elif device := hub.devices.at(table):
            checks.append(check_device(hub, device))
        else:
            checks.append(Readiness(table, table_name(hub, table), "On a phone"))
    return checks
