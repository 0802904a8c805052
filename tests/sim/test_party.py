"""The browser demo's players, while the hostess does all she can to the night."""

import asyncio
import logging
from dataclasses import replace

import pytest

from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.web import Access, create_app
from bunco_sim import hostess
from bunco_sim.browser.party import Caption, Party
from bunco_sim.browser.scene import scene
from bunco_sim.clocks import FastClock
from bunco_sim.room import Plan, open_room

pytestmark = pytest.mark.slow

RULES = replace(OVIEDO, targets=(1, 2, 3), sets=1, goal=2, prizes=("games", "draw"))


async def meddle(party):
    hub = party.hub

    async def until(condition):
        async with asyncio.timeout(120):
            while not condition():
                scene(party, 0)
                await asyncio.sleep(0.01)

    await until(lambda: party.night.stage == "playing")
    await party.pull_plug(table := party.table_at(1))
    seated = [party.night.name(player) for player in party.night.round.games[1].seats]
    assert list(scene(party, 0)["tables"][1]["names"]) == seated
    party.deeds[table] = Caption(
        "pushed", "Ada", table.look.view.now.model_copy(update={"round": 0})
    )
    party.unplugged.clear()
    party.careless = True
    await until(lambda: table.running)
    assert scene(party, 0)["tables"][1]["deed"] != "Ada pushes the dice along."
    party.set_careless(False)
    hub.act(ev.Paused())
    await until(lambda: party.room.tables[0].look.view.now.phase == "paused")
    hub.act(ev.Paused(paused=False))
    hub.act(ev.RingTakenBack(ring=party.night.last_ring))
    hostess.check_in(hub, ["Late", "Later", "Latest"])
    hub.act(ev.TablesSet(tables=3))
    await until(lambda: party.table_at(2))

    hub.devices.assign(party.table_at(2).device, 0)
    hub.devices.remove(party.table_at(1).device)
    await until(lambda: len(party.night.rounds) > 1)

    hub.shut_down()
    await until(lambda: party.table_at(0).program.table.shut_down)
    await until(lambda: len(party.night.rounds) > 2)
    hub.act(ev.PodOnPaper(pod=0))
    await until(lambda: party.night.stage == "over")

    scene(party, 0)
    hub.new_night(replace(RULES, targets=(6,)))
    await until(lambda: party.speed == 0)
    assert party.night.stage == "check_in"
    party.set_speed(50)
    await until(lambda: len(party.night.revealed) == 2)
    await until(lambda: party.room.tables[0].program.pace == 1)  # for the drum rolls


def test_the_players_carry_on(caplog):
    async def evening():
        clock, plan = FastClock(1), Plan(RULES, players=8, seed=1, camera=False)

        def pages(room):
            return create_app(room.hub, Access(room.hub.folder))

        async with open_room(plan, clock, clock, pages, port=0) as room:
            party = Party(room, clock)
            party.new_night()
            party.set_speed(50)
            playing = asyncio.create_task(party.keep_going())
            try:
                await meddle(party)
            finally:
                playing.cancel()
                await asyncio.gather(playing, return_exceptions=True)

    asyncio.run(evening())
    assert not [line for line in caplog.records if line.levelno >= logging.ERROR]
