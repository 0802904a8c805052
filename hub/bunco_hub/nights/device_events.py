"""What each event in a device's report becomes in a night's log."""

from typing import TypedDict

from bunco_hub.devices.registry import Device
from bunco_hub.rules import Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import Saw
from bunco_protocol import report
from bunco_protocol.wire import CHAIRS


class _Stamped(Saw):
    seating: str


class _Evidence(TypedDict):
    picture: str | None
    seen_from: int | None


def night_event(device: Device, event: report.TableEvent) -> ev.AtTable:
    """The table is the one that the hub put this device at, whatever the message says."""
    if device.table is None:
        raise Refused("This tray is a spare.")
    saw = event.saw
    stamp = saw.seating if saw.seating and saw.seating.startswith(f"{saw.round}-") else ""
    at = _Stamped(
        table=device.table, round=saw.round, attempt=saw.attempt, phase=saw.phase, seating=stamp
    )
    match event:
        case report.Roll():
            return ev.Rolled(
                **at,
                **_evidence(device, event),
                dice=event.dice,
                after=event.after,
                placed=event.placed,
                accepted_by=CHAIRS.index(event.accepted_by) if event.accepted_by else None,
            )
        case report.RefusedThrow():
            seen = _evidence(device, event)
            return ev.ThrowRefused(
                **at, **seen, reason=event.reason.value, dice=event.offered or ()
            )
        case report.Blind():
            seconds = device.presence.away_s if event.seconds is None else event.seconds
            return ev.WasBlind(**at, seconds=seconds)
        case report.Bell():
            return ev.Rang(**at, again=event.again)
        case report.Heard():
            return ev.BellHeard(**at, late=event.late)
        case report.MyTurn():
            return ev.TurnClaimed(**at, chair=CHAIRS.index(event.chair))
        case report.MyRoll():
            return ev.RollClaimed(**at, chair=CHAIRS.index(event.chair))
        case report.AcceptShift():
            return ev.ShiftAccepted(**at, offer=event.offer)
        case report.Undo():
            return ev.Undone(**at)
        case report.Finished():
            return ev.TableFinished(**at)


def _evidence(device: Device, throw: report.Roll | report.RefusedThrow) -> _Evidence:
    return _Evidence(
        picture=f"{device.id}/{throw.picture}" if throw.picture else None,
        seen_from=CHAIRS.index(throw.seen_from) if throw.seen_from else None,
    )
