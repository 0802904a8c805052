"""Filing what the tables send in the nights' logs."""

import json
import logging
from collections.abc import Sequence

from bunco_hub.clock import Clock
from bunco_hub.devices.registry import Device, Devices
from bunco_hub.nights.device_events import night_event
from bunco_hub.nights.ledger import Ledger, NoSuchNight
from bunco_hub.nights.night_log import Draft
from bunco_hub.rules import Night, Refused
from bunco_hub.store import LostNight
from bunco_protocol import BadMessage, report
from bunco_protocol.moment import IN_A_ROUND

TAP_AFTER_BELL_S = 12.0  # time to tap in the roll that was in hand, or to say there was none
_ASIDE_KEPT = 20  # for each tray, to help a maker find out why a roll did not count
_STRAYS = (
    "The trays have rolls from a night that this hub does not have, and these count nowhere. "
    "If you have a backup from that night, restore it before you play another."
)
log = logging.getLogger(__name__)


class Complaints:
    """Logs at most one line a second for each device, so that a flood cannot fill the disk."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last_at: dict[str, float] = {}

    def __call__(self, device: str, about: str) -> None:
        now = self._clock()
        if device not in self._last_at or now - self._last_at[device] >= 1:
            self._last_at[device] = now
            log.warning("Refused %s", about)


def file_events(
    ledger: Ledger,
    device: Device,
    stream: str,
    ack: int,
    new: Sequence[object],
    complain: Complaints,
) -> set[int] | None:
    """Commit each event to its own night's log, or set it aside, together with the cursor."""
    drafts: dict[str | None, Draft] = {}
    cursor = "cursor", f"{device.id}/{stream}"
    _, logged = ledger.store.get(*cursor) or (0, 0)  # the last that is in a log, for a restore
    writes: dict[tuple[str, str], object] = {}
    for place, raw in enumerate(new, ack + 1):
        try:
            event = report.read_event(raw)
            if event.saw.night not in drafts:
                drafts[event.saw.night] = ledger.log_of(event.saw.night).draft()
            drafts[event.saw.night].add(night_event(device, event), f"tray {device.id}")
            logged = place
        except Exception as error:  # no event, however odd, may block those behind it
            if isinstance(error, BadMessage):
                complain(device.id, f"an event from {device.id}: {error}")
            elif isinstance(error, NoSuchNight | LostNight) and event.saw.phase in IN_A_ROUND:
                ledger.strays = _STRAYS
            elif not isinstance(error, Refused):
                log.exception("Set aside an event from %s", device.id)
            aside = {"reason": str(error), "event": json.dumps(raw)[:1000]}
            writes["set_aside", f"{device.id}/{place % _ASIDE_KEPT}"] = aside
    return ledger.commit(list(drafts.values()), writes | {cursor: [ack + len(new), logged]})


def has_pad(night: Night, devices: Devices, table: int) -> bool:
    """Unless the table has chosen, one with a camera taps in the odd roll that it missed."""
    return night.pads.get(table, devices.at(table) is None)


def phones_past_the_bell(draft: Draft, devices: Devices) -> list[int]:
    """Tables that tap in every roll, and have not said that they heard the bell."""
    round_ = draft.night.round
    if draft.night.paused or draft.at - round_.rung_at < TAP_AFTER_BELL_S:
        return []
    return [
        table
        for table in round_.waiting_for
        if table not in draft.night.winners_only
        and not has_pad(draft.night, devices, table)
        and (game := round_.games[table]).score.rolls
        and game.score.turn_known
        and not any(m.kind == "heard" and m.n > (round_.closing_ring or 0) for m in game.marks)
        and not game.heard
        and not devices.online(table)
        and (devices.at(table) is None or game.mark(game.score.rolls[-1].n).tapped)
    ]
