"""No tap silently changes a score, a seat or the money, however a room muddles through."""

import pytest

from bunco_hub.rules import events as ev
from bunco_hub.rules import fold
from bunco_hub.web.core import acting
from bunco_hub.web.guest import table
from tests.hub.web.muddle import Muddle


@pytest.fixture
def play(hub, clock, access, hostess):
    return lambda seed, taps: Muddle(seed, hub, clock, access, hostess).play(taps)


def test_a_short_muddle(play):
    seen = play(1, 150)
    assert seen["asked"] and seen["undone"] and seen["unchanged"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 10))
def test_a_long_muddle(seed, play):
    assert play(seed, 400)["asked"] > 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("sabotage", "complaint"),
    [
        (lambda patch: patch.setattr(acting, "side_effects", lambda *_: []), "changed hands"),
        (lambda patch: patch.setattr(table, "accepts", lambda *_: True), "every button"),
        (lambda patch: patch.setitem(fold._RULES, ev.ActionUndone, lambda n, *_: n), "gives back"),
    ],
    ids=["nothing is asked", "any button is offered", "undo does nothing"],
)
def test_the_referee_notices(sabotage, complaint, play, monkeypatch):
    sabotage(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(1, 6):
            play(seed, 300)
