from bunco_hub.rules import OVIEDO
from bunco_hub.rules.game.score import Terms
from bunco_sim.truth import TrueGame, tally


def test_the_truth_goes_by_who_threw_and_stops_when_the_last_turn_does():
    game = TrueGame(Terms(OVIEDO, 3, head=False))
    game.add(1, (1, 3, 3))
    game.hear_the_bell()
    game.add(1, (1, 2, 4))
    game.add(2, (3, 3, 3))
    assert (game.over, game.record()["points"], game.record()["winners"]) == (True, [0, 2], "BD")


def test_a_win_in_a_game_that_was_truly_level_is_wrong():
    games = [
        {"winners": "AC", "truth": {"winners": truth}, "flags": flags}
        for truth, flags in [("AC", []), ("AC", ["x"]), ("BD", ["x"]), ("BD", []), (None, [])]
    ]
    assert tally(games) == {
        "games": 5,
        "wrong_flagged": 1,
        "wrong_unflagged": 2,
        "right_flagged": 1,
    }
