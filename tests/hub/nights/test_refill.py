"""A hub that is restored from a backup is refilled by its devices."""

import pytest

from bunco_hub.rules import record
from bunco_sim.trials.backups import backup_of

MISS = [3, 4, 5]


def played(party):
    night = record(party.night)
    tables = [table for round_ in night["rounds"] for table in round_["tables"]]
    games = [(t["seats"], [r["dice"] for r in t["rolls"]], t["bell_after"]) for t in tables]
    return games, night["players"]


@pytest.mark.parametrize("head_first", [True, False])
def test_after_an_old_backup_is_restored_the_devices_refill_it_in_any_order(room, head_first):
    party, _, head, low = room
    backup = backup_of(party.store)
    for target in (1, 2, 3):
        low.do("roll", dice=[target, 5, 6])
        head.do("roll", dice=[target] * 3)
        head.do("bell")
        low.do("heard")
        low.do("roll", dice=[4, 5, 6])
        party.wait(6)
        head.do("bell")
    head.do("roll", dice=MISS)
    before = played(party)
    party.move_to(backup)
    assert len(party.night.rounds) == 1
    party.wait(6)
    for device in (head, low) if head_first else (low, head):
        device.resend()
    assert played(party) == before


def test_a_refill_keeps_a_bell_that_rang_with_the_head_tables_dice_in_hand(room):
    party, _, head, low = room

    def play_a_round(target):
        for device in (head, low):
            device.do("roll", dice=[target, 5, 6])
        party.wait(6)
        head.do("bell")
        low.do("heard")
        low.do("roll", dice=[4, 5, 6])
        head.do("roll", dice=[target] * 3)  # ends its game before it can mark the bell
        party.wait(6)

    play_a_round(1)
    backup = backup_of(party.store)
    head.do("bell")
    play_a_round(2)
    before = played(party)
    party.move_to(backup)
    party.wait(6)
    for device in (head, low):
        device.resend()
    assert (played(party), party.night.round.number) == (before, 3)


@pytest.mark.parametrize("head_first", [True, False])
@pytest.mark.parametrize("by_undo", [True, False], ids=["undo", "hostess"])
def test_the_devices_refill_a_backup_across_rings_that_were_taken_back(room, by_undo, head_first):
    party, _, head, low = room
    backup = backup_of(party.store)

    def take_back():
        head.do("undo") if by_undo else party.take_back()
        party.wait(6)

    for target in (1, 2, 3):
        for device in (head, low):
            device.do("roll", dice=[target, 5, 6])
            device.do("roll", dice=[4, 5, 6])
        head.do("bell")  # an elbow
        head.do("heard")
        low.do("heard")
        take_back()
        low.do("roll", dice=[target] * 3)
        head.do("roll", dice=[target] * 3)
        head.do("bell")
        low.do("heard")
        low.do("roll", dice=[4, 5, 6])
        party.wait(6)
        head.do("bell")  # too soon for the room
        low.do("roll", dice=[target + 1] * 3)
        take_back()
        if party.night.stage == "seated":  # UNDO leaves a round in which somebody has thrown
            head.do("bell")
        party.wait(6)
    head.do("roll", dice=MISS)
    before = played(party)
    party.move_to(backup)
    for device in (head, low) if head_first else (low, head):
        device.resend()
    assert played(party) == before


def test_an_early_ring_survives_being_resent_in_the_same_breath_as_the_opening_one(room):
    party, _, head, _ = room
    party.take_back()
    backup = backup_of(party.store)
    for kind in ("bell", "bell", "heard"):
        party.wait(4)
        head.do(kind)
    party.move_to(backup)
    head.resend()
    assert (party.night.stage, party.night.round.early) == ("rung", True)
