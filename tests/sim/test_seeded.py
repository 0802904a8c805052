"""A small share of `make simulate`, and proof that it can fail."""

import logging

import pytest

from bunco_device.play.throws import Throws
from bunco_device.storage.outbox import Outbox
from bunco_hub.store import Store
from bunco_sim.trials.seeded import ROUNDS, simulate


@pytest.mark.parametrize(
    "seed", [1000, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1001, 1012))]
)
def test_a_night_of_faults_loses_nothing(seed, caplog):
    outcome = simulate(seed)
    assert outcome.failure is None, f"replay it: make simulate ARGS='--seed {seed}'"
    assert outcome.audit.rounds == ROUNDS
    assert not [line for line in caplog.records if line.levelno >= logging.ERROR]


def test_a_night_replays_from_its_seed():
    assert simulate(3) == simulate(3)


def is_ever_found(fault):
    return any(getattr(simulate(seed).audit, fault) for seed in range(20))


@pytest.mark.slow
def test_it_notices_a_table_that_forgets_its_outbox(monkeypatch):
    begin = Outbox.begin
    monkeypatch.setattr(Outbox, "begin", lambda box, id_: (box.streams.clear(), begin(box, id_)))
    assert is_ever_found("lost")


def test_it_notices_a_hub_that_takes_a_roll_twice(monkeypatch):
    cursor, slips = Store.cursor, iter(range(10**6))

    def slipping(store, tray, stream):
        return max(0, cursor(store, tray, stream) - (next(slips) % 50 == 0))

    monkeypatch.setattr(Store, "cursor", slipping)
    assert is_ever_found("doubled")


@pytest.mark.slow
def test_it_notices_a_table_that_ignores_dice_in_hand(monkeypatch):
    monkeypatch.setattr(Throws, "dice_out", lambda throws, out: None)
    assert is_ever_found("wrong_side")
