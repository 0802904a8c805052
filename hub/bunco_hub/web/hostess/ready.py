"""The ready check: how each table will be scored, and what is wrong with it."""

from collections.abc import Iterator
from typing import NamedTuple

from bunco_hub.devices.registry import Device
from bunco_hub.hub import Hub
from bunco_hub.rules import Night
from bunco_hub.rules.game.roll import Dice
from bunco_hub.rules.game.witness import is_turned
from bunco_hub.web.core.context import Site
from bunco_hub.web.scores.refusals import refusing_often

OFFLINE = "The hub cannot hear this tray. Check its plug, then give it a minute to start."
UNTAUGHT = (
    "Its camera does not yet know which chair is which. "
    "Press the lit button at chair A, then throw the dice once from that chair."
)
NO_SCREEN = (
    "Its camera has nothing to show or sound on. "
    "Scan this table's code with a tablet, and tap Lay this screen flat."
)
TURNED = (
    "Its camera seems to be turned round, so it no longer says who threw. Pause the game, "
    "hold chair A's button there, and throw from chair A until its sign says THANKS."
)


class Readiness(NamedTuple):
    table: int | None
    name: str
    state: str
    kind: str = ""  # of its badge
    device: str | None = None
    online: bool = False
    troubles: tuple[str, ...] = ()
    dice: Dice | None = None
    tapped: bool = False  # it has no camera
    screens: int = 0


def check_device(hub: Hub, device: Device) -> Readiness:
    name, now = hub.ledger.table_name(device.table), hub.clock()
    if not device.presence.online(now):
        return Readiness(device.table, name, "Offline", "bad", device.id, troubles=(OFFLINE,))
    troubles = (*device.presence.troubles(now), *_camera(hub.night, device))
    if not (device.presence.health.signs or device.presence.tablet.watching(now)):
        troubles += (NO_SCREEN,)
    state, kind = ("Needs a look", "warn") if troubles else ("Ready", "good")
    dice = device.presence.health.last_dice
    return Readiness(device.table, name, state, kind, device.id, True, troubles, dice)


def _camera(night: Night | None, device: Device) -> Iterator[str]:
    """What the hub can tell of the camera, that the device does not report as a trouble."""
    if night is None or device.table is None:
        return
    if refusing := refusing_often(night, device.table):
        yield refusing
    if not night.rules.use_sightings:
        return
    if is_turned(night, device.table, f"tray {device.id}"):
        yield TURNED
    elif device.presence.health.oriented is False and not night.opened:
        yield UNTAUGHT  # in play it learns from the first few throws


def ready_check(site: Site) -> list[Readiness]:
    """One for each of tonight's tables."""
    hub, checks = site.hub, []
    for table, game in enumerate(hub.night.games if hub.night else ()):
        name, screens = hub.ledger.table_name(table), site.live.screens(table)
        if game.on_paper:
            checks.append(Readiness(table, name, "On paper"))
        elif device := hub.devices.at(table):
            checks.append(check_device(hub, device)._replace(screens=screens))
        else:
            state, kind = ("Ready", "good") if screens else ("No screen", "warn")
            checks.append(Readiness(table, name, state, kind, tapped=True, screens=screens))
    return checks
