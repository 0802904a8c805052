"""Nights for the club to look back on."""

import itertools
import random
from dataclasses import replace

from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw


def play_night(store, members, date, theme="", rounds=6, sets=1, unpaid=()):
    """The first member's team always wins, and she rolls the only Bunco, in round 1."""
    hub = Hub(store, itertools.count(0, 10).__next__, random.Random(1))
    night_id = hub.new_night(replace(OVIEDO, sets=sets), date, theme)
    hub.act(*(ev.CheckedIn(player=m.id, name=m.name, paid=m not in unpaid) for m in members))
    hub.act(hub.drawn_seats())
    hub.act(ev.Opened())
    for number in range(1, rounds + 1):
        hub.act(ev.Rang(**saw(hub.night, 0)))
        hub.act(ev.Rang(**saw(hub.night, 0)))
        her_table, chair = hub.night.round.places[members[0].id]
        for table in range(len(hub.night.round.games)):
            buncos = tuple(int((number, table, c) == (1, her_table, chair)) for c in range(4))
            hub.act(ev.ResultSet(round=number, table=table, winners=chair % 2, buncos=buncos))
    return night_id
