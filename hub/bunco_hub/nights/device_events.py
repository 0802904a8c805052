"""What each event in a device's report becomes in a night's log."""

from bunco_hub.devices.registry import Device
from bunco_hub.rules import Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import Saw
from bunco_protocol import report
from bunco_protocol.wire import CHAIRS


def night_event(device: Device, event: report.TableEvent) -> ev.AtTable:
    """The table is the one that the hub put this device at, whatever the message says."""
    if device.table is None:
        raise Refused("This tray is a spare.")
    saw = event.saw
    at = Saw(table=device.table, round=saw.round, attempt=saw.attempt, phase=saw.phase)
    match event:
        case report.Roll():
            picture = f"{device.id}/{event.picture}" if event.picture else None
            return ev.Rolled(**at, dice=event.dice, picture=picture, after=event.after)
        case report.Bell():
            return ev.Rang(**at, again=event.again)
        case report.Heard():
            return ev.BellHeard(**at, late=event.late)
        case report.MyTurn():
            return ev.TurnClaimed(**at, chair=CHAIRS.index(event.chair))
        case report.MyRoll():
            return ev.RollClaimed(**at, chair=CHAIRS.index(event.chair))
        case report.Undo():
            return ev.Undone(**at)
        case report.Finished():
            return ev.TableFinished(**at)
        case report.RefusedThrow() | report.AcceptShift():
            raise Refused("The hub does not act on this kind of event.")
