"""Keeping the calendar in step with a change to the roster."""

from bunco_hub.club.calendar.changing import pass_turns
from bunco_hub.club.calendar.records import members_by_id, read_schedule, save_schedule, write_down
from bunco_hub.club.calendar.schedule import Schedule
from bunco_hub.store import Records


def turns_follow(store: Records, schedule: Schedule, draft: Records) -> None:
    """Write down the meetings as they stand, so that none shifts. Then, in the draft that holds
    the new roster, pass on those of anyone who has left the turns."""
    write_down(store, schedule, begin=False)
    before = read_schedule(store, schedule.today)
    save_schedule(draft, before, pass_turns(before, members_by_id(draft)))
