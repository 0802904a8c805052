"""Nights that release 0.2 played and paid. `paid.json` is from that release's own records."""

import asyncio
import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from bunco_hub.club.roster.members import Member, Roster
from bunco_hub.hub import Hub
from bunco_hub.nights.names import take_off_names
from bunco_hub.rules import Refused, record
from bunco_hub.rules import events as ev
from bunco_hub.store import Store
from tests.hub.store.cards import from_dumps
from tests.hub.taps import resume

STORED = Path(__file__).parents[2] / "formats/0.2/prizes"
PAID = json.loads((STORED / "paid.json").read_text("utf-8"))


@pytest.fixture
def store(tmp_path):
    with closing(Store(from_dumps(shutil.copytree(STORED, tmp_path / "hub")))) as store:
        yield store


def resumed(store, theme):
    hub = Hub(store)
    resume(hub, next(id_ for id_ in store.night_ids() if store.night(id_).theme == theme))
    return hub


def paid(night):
    return {key: record(night)[key] for key in ("prizes", "kept", "roll_offs")}


def test_each_night_keeps_its_payouts_and_only_those_that_differ_are_written_down(store):
    nights = [store.night(id_) for id_ in store.night_ids()]
    assert {night.theme: paid(night) for night in nights} == PAID
    assert [night.theme for night in nights if not night.as_paid] == ["oviedo"]


def test_a_correction_changes_the_cards_and_no_money_until_she_has_it_worked_out_again(store):
    hub = resumed(store, "wrong order")
    hub.act(ev.BuncoReported(round=2, table=0, chair=0))
    assert record(hub.night)["players"]["P1"]["buncos"] == 1
    assert paid(hub.night) == PAID["wrong order"]
    with pytest.raises(Refused, match="as they were paid"):
        hub.act(ev.TieSettled(prize="own-1", how="roll_off"))
    hub.act(ev.PaidOut(prizes=()))
    prizes = paid(hub.night)["prizes"]
    assert (prizes["Third"], prizes["Most Buncos"]) == ({"P5": 1100}, {"P8": 1000})


def test_no_money_moves_when_a_name_is_taken_off(store):
    Roster(store).keep(Member("P1", "P1", "regular"))
    Roster(store).forget("P1", name_too=True)
    asyncio.run(take_off_names(Hub(store).ledger, store.night_ids()))
    now = {night.theme: paid(night) for night in map(store.night, store.night_ids())}
    assert now == json.loads(json.dumps(PAID).replace('"P1"', '"Former player 0"'))


def test_a_night_that_plays_on_is_paid_by_todays_order(store):
    hub = resumed(store, "wrong order")
    hub.act(ev.LengthSet(rounds=6))
    assert not hub.night.as_paid
