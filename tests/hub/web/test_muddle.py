"""No tap silently changes a score, a seat or the money, however a room muddles through."""

import pytest

from bunco_hub.nights import acting, effects, undoing
from bunco_hub.rules.undoing import standing
from bunco_hub.web.guest import table
from tests.hub.web.muddle import Muddle


@pytest.fixture
def play(hub, clock, access, hostess):
    return lambda seed, taps: Muddle(seed, hub, clock, access, hostess).play(taps)


@pytest.mark.slow
def test_a_short_muddle(play):
    seen = play(1, 150)
    assert all(seen[what] for what in ("asked", "club", "undone", "undone later", "unchanged"))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2, 8))
def test_a_long_muddle(seed, play):
    assert play(seed, 300)["asked"] > 10


SABOTAGE = {
    "only the first effect is told": (
        (acting, "night_effects", lambda *nights: effects.night_effects(*nights)[:1]),
        "every difference is told",
    ),
    "the club's changes are not told": (
        (acting, "club_effects", lambda *_: []),
        "every difference is told",
    ),
    "nothing is asked": ((acting, "_beyond", lambda *_: []), "it was asked first"),
    "an undo strikes out nothing": (
        (undoing, "standing", lambda log, *_: standing(log)),
        "as if it had not been made",
    ),
    "any button is offered": ((table, "phase", lambda *_: "playing"), "every button"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SABOTAGE)
def test_the_referee_notices(name, play, monkeypatch):
    patch, complaint = SABOTAGE[name]
    monkeypatch.setattr(*patch)
    with pytest.raises(AssertionError, match=complaint):
        play(1, 300)
