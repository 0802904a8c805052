"""The game, as a pure fold of events. Nothing here touches a clock, a file or chance.

`apply(night, entry)` gives the next night or raises `Refused`; `due(night, at)` says what the
hub must log by itself; `replay(log)` gives the night that a whole log comes to.
"""

from bunco_hub.rules import events
from bunco_hub.rules.events import Entry, Event, Refused
from bunco_hub.rules.fold import apply, due, replay
from bunco_hub.rules.house import BUILT_IN, CLASSIC, OVIEDO, BadRule, HouseRules
from bunco_hub.rules.night import Night
from bunco_hub.rules.record import record

__all__ = [
    "BUILT_IN",
    "CLASSIC",
    "OVIEDO",
    "BadRule",
    "Entry",
    "Event",
    "HouseRules",
    "Night",
    "Refused",
    "apply",
    "due",
    "events",
    "record",
    "replay",
]
