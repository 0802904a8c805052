"""What devices send to a restored hub: events that are ahead of it, or under seats that it lost.

Each such event waits in `Night.early_arrivals`. Every view names the round's seating by a stamp,
which a device copies into its events, so rolls count only under the seats that they were thrown
under.
"""

import zlib
from dataclasses import replace

from bunco_hub.rules import events as ev
from bunco_hub.rules.events import Entry, Refused
from bunco_hub.rules.night import Night
from bunco_protocol.moment import IN_A_ROUND

MOST_EARLY_ARRIVALS = 20_000


def held(night: Night, event: ev.AtTable, entry: Entry) -> Night | None:
    """The night with this event waiting, or None if it need not wait."""
    unopened = not night.opened and event.phase not in ("idle", "warm_up")
    ahead = _is_ahead(night, event)
    doubted = (unopened and event.seating is not None) or (not ahead and _other_seats(night, event))
    if not (ahead or doubted):
        return None
    if len(night.early_arrivals) >= MOST_EARLY_ARRIVALS:
        raise Refused("Too many rolls are waiting for their round or their seats.")
    waiting = (*night.early_arrivals, entry)
    return replace(night, early_arrivals=waiting, seats_in_doubt=night.seats_in_doubt or doubted)


def stamped(night: Night, number: int) -> Night:
    """Call when a round's seats change. A swap in play leaves the earlier stamps good."""
    round_ = night.rounds[number - 1]
    # By name, since a guest who has to be checked in again gets another id.
    names = [(night.name(player) or "").casefold() for seats in round_.seating for player in seats]
    stamp = f"{number}-{zlib.crc32(ascii(names).encode()):08x}"
    earlier = round_.stamps if round_.started else ()
    return night.with_round(replace(round_, stamps=(*earlier, stamp)))


def restore(night: Night, event: ev.Restored, entry: Entry) -> Night:
    if night.opened:
        raise Refused("The night is open.")
    attempt = event.run * 1000
    rounds = tuple(replace(each, attempt=attempt, first_attempt=attempt) for each in night.rounds)
    return replace(night, attempt=attempt, rounds=rounds)


def vouch(night: Night, event: ev.SeatsVouched, entry: Entry) -> Night:
    if not night.seats_in_doubt:
        raise Refused("No rolls are waiting for their seats.")
    if not event.as_played:
        return replace(night, early_arrivals=(), seats_in_doubt=False)
    if not night.opened:
        raise Refused("Seat everyone and open the night first.")
    waiting = (entry.event for entry in night.early_arrivals)
    reached = (e for e in waiting if isinstance(e, ev.AtTable) and e.round <= len(night.rounds))
    return replace(night, vouched=night.vouched | {event.seating or "" for event in reached})


def _other_seats(night: Night, event: ev.AtTable) -> bool:
    if not 1 <= event.round <= len(night.rounds) or event.seating in night.vouched:
        return False
    round_ = night.rounds[event.round - 1]
    in_play = event.phase in IN_A_ROUND and event.attempt >= round_.first_attempt
    return event.seating not in round_.stamps and in_play and bool(event.seating)


def _is_ahead(night: Night, event: ev.AtTable) -> bool:
    """One device can resend rounds and take-backs that the others have yet to."""
    number = event.round - (event.phase == "seated" and not isinstance(event, ev.Rang))
    later_round = number > len(night.rounds) and event.attempt >= night.attempt
    later_attempt = event.table != 0 and event.attempt > night.attempt
    return (later_round or later_attempt) and number <= night.length
