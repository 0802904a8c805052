"""A small share of the careless trial in `make simulate`, and proof that it can fail."""

import pytest

from bunco_sim.trials.careless import CAREFUL, CARELESS, UNWATCHED, failure, play_night

pytestmark = pytest.mark.slow


def test_careful_tables_lose_no_game():
    counts = play_night(CAREFUL, 1000)
    assert (counts[False, "games"], counts[False, "wrong"], counts[True, "wrong"]) == (48, 0, 0)


def test_careless_tables_lose_few():
    counts = play_night(CARELESS, 1000)
    assert counts[False, "wrong"] + counts[True, "wrong"] <= 2


def test_it_notices_a_hub_that_goes_by_the_order_of_play_alone():
    assert failure(CARELESS, play_night(UNWATCHED, 1000), at_head=False)
