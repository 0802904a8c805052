"""A club with a past, for the trials and benchmarks of what the hub stores."""

import datetime as dt
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from bunco_hub.club import Member, Replies, Reply, Roster, read_schedule
from bunco_hub.club.calendar.records import write_down
from bunco_hub.house_rules import save_club_rules
from bunco_hub.hub import Hub
from bunco_hub.rules import OVIEDO, HouseRules
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.store import Store
from bunco_protocol import Channel, Knock, Report, topic
from bunco_protocol.moment import Moment
from bunco_protocol.report import Roll
from bunco_sim import hostess
from bunco_sim.clocks import FastClock
from bunco_sim.dice import throw_dice

_FIRST_NIGHT = dt.date(2001, 1, 19)


def found_club(folder: Path, nights: int, players: int, rules: HouseRules = OVIEDO) -> None:
    """Play these nights through trays, with a backup after each but the last."""
    clock = FastClock(rate=0)
    with closing(Store(folder)) as store:
        hub = Hub(store, clock, Random(1))
        save_club_rules(store, rules)
        hub.set_levels(brightness=40, volume=60)
        roster = Roster(store)
        members = [
            roster.add(f"Renée {name}", email=f"{name}@example.com")
            for name in hostess.numbered(players)
        ]
        for number in range(nights):
            store.back_up()
            store.wait_for_backup()
            schedule = read_schedule(store, dt.date.fromisoformat(_date(number)))
            write_down(store, schedule)
            Replies(store, schedule.nearest).note(Reply(members[0], coming=True, guests=1))
            _play_night(hub, clock, rules, members, number)


def grow_old(folder: Path, nights: int) -> None:
    """Copy the last night under other dates until there are this many: quicker than playing."""
    with closing(Store(folder)) as store:
        ids = store.night_ids()
        began, *rest = store.log_rows(ids[-1])
        for number in range(len(ids), nights):
            id_ = f"{number:012x}"
            dated = began._replace(event=began.event.replace(_date(len(ids) - 1), _date(number)))
            store.save({}, [row._replace(night=id_) for row in (dated, *rest)])
        store.leave_no_traces()  # which leaves one backup, and no long journal


def _date(number: int) -> str:
    years, month = divmod(number, 12)
    return _FIRST_NIGHT.replace(year=_FIRST_NIGHT.year + years, month=month + 1).isoformat()


def _play_night(
    hub: Hub, clock: FastClock, rules: HouseRules, members: Sequence[Member], number: int
) -> None:
    hub.new_night(rules, _date(number), "Hats")
    hub.act(*(ev.CheckedIn(player=member.id, name=member.name, paid=True) for member in members))
    hub.act(hub.drawn_seats())
    hub.act(ev.Opened())
    tables = range(len(hostess.tonight(hub).round.games))
    for table in tables:
        hub.devices.knock(Knock(tray=f"tray-{table}", secret="0" * 32), local=True)

    def roll(table: int) -> None:
        clock.jump(1)
        device, stream, now = f"tray-{table}", f"night-{number}", saw(hostess.tonight(hub), table)
        moment = Moment(night=hub.night_id, round=now["round"], phase=now["phase"])
        event = Roll(saw=moment, dice=throw_dice(hub.chance))
        first = hub.store.cursor(device, stream) + 1
        report = Report(hello=stream, stream=stream, first=first, events=(event,))
        hub.receive(topic(device, Channel.REPORT), report.encode())

    def ring() -> None:
        clock.jump(10)
        hub.act(ev.Rang(**saw(hostess.tonight(hub), 0)))

    while hostess.tonight(hub).stage != "over":
        ring()
        while not hostess.tonight(hub).round.games[0].done:
            for table in tables:
                roll(table)
        ring()
        for table in hostess.tonight(hub).round.waiting_for:
            hub.act(ev.BellHeard(**saw(hostess.tonight(hub), table)))
        while (night := hostess.tonight(hub)).stage == "rung":
            roll(night.round.waiting_for[0])


SHORT_NIGHT = replace(OVIEDO, targets=(1, 2, 3), sets=1, goal=5)
