"""Where the club meets the night that is open on the hub."""

import datetime as dt
from contextlib import suppress

from bunco_hub.club import Roster, read_schedule
from bunco_hub.club.calendar.records import write_down
from bunco_hub.club.history.results import remember, save_results, sum_up
from bunco_hub.hub import Hub
from bunco_hub.store import StoreError


def players_by_member(hub: Hub) -> dict[str, str]:
    """Each of tonight's players by her id on the roster, which differs once she has been merged."""
    merged = Roster(hub.store).merged()
    return {merged.get(id_, id_): id_ for id_ in (hub.night.players if hub.night else ())}


def turn_the_page(hub: Hub, day: dt.date | None = None) -> str:
    """Before another night is begun on this day, or resumed. Gives its meeting's theme."""
    if hub.night and hub.night_id:
        remember(hub.store, sum_up(hub.night_id, hub.night), hub.store.log_lengths()[hub.night_id])
    schedule = read_schedule(hub.store, day) if day else None
    with suppress(StoreError):  # the night itself will say that the hub cannot save
        save_results(hub.store)
        if schedule:
            write_down(hub.store, schedule)
    near = schedule and abs(schedule.nearest.day - schedule.today).days < 7
    return schedule.nearest.theme if schedule and near else ""
