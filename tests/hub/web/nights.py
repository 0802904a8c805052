"""Nights in a known state, for pages to show."""

from dataclasses import replace

from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.rules.room.seating import draw

NAMES = "Ann Bea Cora Dot Eve Fay Gail Hope Iris June Kay Lois May Nell Opal Pat".split()  # noqa: SIM905
ODD_NAME = '<b>Zoë</b> & "Jo"'


def check_in(hub, players=8, rules=OVIEDO, **switches):
    """`players` is a number or a list of names. Their ids are p0, p1 and so on."""
    if isinstance(players, int):
        players = [f"{NAMES[n % 16]} {n // 16 or ''}".strip() for n in range(players)]
    hub.new_night(replace(rules, **switches), "2026-03-20")
    hub.act(*(ev.CheckedIn(player=f"p{n}", name=name) for n, name in enumerate(players)))


def seat(hub, *args, **switches):
    """In the order of check-in: Ann, Bea, Cora and Dot have the Head Table's chairs A to D."""
    check_in(hub, *args, **switches)
    hub.act(draw(hub.night, hub.night.here), ev.Opened())


def start(hub, clock, *args, **switches):
    seat(hub, *args, **switches)
    ring(hub, clock)


def ring(hub, clock):
    clock.advance(6)
    hub.act(ev.Rang(**saw(hub.night, 0)))


def roll(hub, table, *throws):
    """As a device would report them: `roll(hub, 0, "114", "235")`."""
    for dice in throws:
        hub.act(ev.Rolled(**saw(hub.night, table), dice=tuple(map(int, dice))))


def finish_round(hub, clock):
    """Ring, and let chairs A and C win wherever the table is still playing."""
    if not hub.night.round.rung:
        ring(hub, clock)
    round_ = hub.night.round
    results = [
        ev.ResultSet(round=round_.number, table=table, winners=0)
        for table, game in enumerate(round_.games)
        if not game.done
    ]
    hub.act(*results)
