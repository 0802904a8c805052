"""Where the club meets the night that is open on the hub."""

from contextlib import suppress

from bunco_hub.club import Roster, Schedule
from bunco_hub.club.history.results import day_of
from bunco_hub.club.history.standings import trial_nights
from bunco_hub.hub import Hub
from bunco_hub.rules import Refused
from bunco_hub.rules import events as ev


def players_by_member(hub: Hub) -> dict[str, str]:
    """Each of tonight's players by her id on the roster, which differs once she has been merged."""
    merged = Roster(hub.store).merged()
    return {merged.get(id_, id_): id_ for id_ in (hub.night.players if hub.night else ())}


def follow_roster(hub: Hub) -> None:
    """Rename any of tonight's players who has been merged, or has had her name taken off."""
    roster = Roster(hub.store)
    for member_id, player in players_by_member(hub).items():
        her = roster.member(member_id)
        if not her or (her.id == player and not her.nameless):
            continue
        if hub.night and hub.night.name(player) != her.name:
            with suppress(Refused):  # someone else goes by that name tonight
                hub.act(ev.Renamed(player=player, name=her.name))


def note_played(hub: Hub) -> None:
    """Tell the schedule that tonight's meeting has been held."""
    night = hub.night if hub.night_id not in trial_nights(hub.store) else None
    if night and night.opened and (day := day_of(night)):
        a_set = len(night.played) >= len(night.rules.targets)
        Schedule(hub.store).note_played(day, in_earnest=a_set)
