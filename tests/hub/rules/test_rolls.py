import pytest

from bunco_hub.rules import CLASSIC, Refused
from bunco_hub.rules import events as ev
from tests.hub.party import HEAD, A, B, C, D, Party


def playing(*args, **kwargs):
    party = Party(*args, **kwargs)
    party.ring()
    return party


@pytest.mark.parametrize(
    ("throw", "points", "turn"), [(134, 1, A), (114, 2, A), (111, 21, A), (444, 5, A), (234, 0, B)]
)
def test_what_a_roll_scores_and_who_rolls_next(throw, points, turn):
    party = playing()
    party.roll(1, throw)
    assert (party.game(1).points, party.game(1).score.turn) == ((points, 0), turn)


def test_under_classic_rules_a_triple_passes_the_dice():
    party = playing(rules=CLASSIC)
    party.roll(1, 444)
    assert (party.game(1).points, party.game(1).score.turn) == ((5, 0), B)


def test_a_bunco_goes_on_the_rollers_card_and_not_her_partners():
    party = playing()
    party.roll(1, "miss", "bunco")
    assert [party.card(p).buncos for p in party.seats[1]] == [0, 1, 0, 0]


def test_traveling_goes_to_whoever_last_rolled_twos_at_any_table():
    party = playing()
    party.roll(2, 222)
    party.roll(1, "miss", 222)
    assert party.night.token_holder == "P6"
    assert party.game(1).points == (0, 5)


def test_a_late_roll_from_an_earlier_round_does_not_take_the_token():
    party = Party()
    party.play_round()
    party.ring()
    party.roll(HEAD, 222)
    holder = party.night.token_holder
    party.correct(1, ev.Inserted, round=1, before=party.game(1, 1).marks[0].n, dice=(2, 2, 2))
    assert party.night.token_holder == holder == party.seats[HEAD][B]


def test_two_tables_roll_a_bunco_at_once():
    party = playing(rules=CLASSIC)
    party.roll(1, "bunco")
    party.roll(2, "bunco")
    assert (party.card("P5").buncos, party.card("P9").buncos) == (1, 1)
    assert party.night.token_holder == "P9"


def test_the_first_roller_varies_by_round():
    party = Party()
    firsts = []
    for _ in range(5):
        firsts.append(party.night.round.games[0].first)
        party.play_round()
    assert firsts == [A, B, C, D, A]


def test_a_ghosts_partner_rolls_for_it_and_takes_its_bunco_but_one_win():
    party = playing(7)
    assert party.seats[1] == ["P5", "P6", "P7", None]
    party.roll(1, "miss", "miss", "miss")
    assert (party.game(1).score.turn, party.game(1).lamp) == (D, B)
    party.at(1, ev.TurnClaimed, chair=B)
    party.roll(1, "bunco", 222, "miss")
    assert party.game(1).score.turn == A
    party.ring()
    party.hear(1)
    assert (party.card("P6").buncos, party.card("P6").wins) == (1, 1)
    assert party.night.token_holder == "P6"


def test_the_wrong_player_starts():
    party = playing()
    party.at(1, ev.TurnClaimed, chair=D)
    party.roll(1, "hit")
    assert (party.game(1).first, party.game(1).points) == (D, (0, 1))


def test_that_last_roll_was_mine():
    party = playing()
    party.roll(1, "hit")
    party.at(1, ev.RollClaimed, chair=B)
    assert (party.game(1).points, party.game(1).score.turn) == ((0, 1), B)


def test_undo_strikes_one_roll_at_a_time_and_gives_the_turn_back():
    party = playing()
    party.roll(1, "hit", 222, "miss")
    party.at(1, ev.Undone)
    assert (party.game(1).points, party.game(1).score.turn) == ((6, 0), A)
    party.at(1, ev.Undone)
    assert (party.game(1).points, party.night.token_holder) == ((1, 0), None)


def test_nothing_counts_until_the_hostess_opens_the_night():
    party = Party(opened=False)
    with pytest.raises(Refused, match="open"):
        party.ring()
    with pytest.raises(Refused, match="not playing"):
        party.roll(HEAD, "bunco")


def test_a_pause_ignores_dice_and_bell_and_resumes_with_the_same_roller():
    party = playing()
    party.roll(1, "miss", "miss")
    party.do(ev.Paused())
    party.wait(7200)
    for ignored in (lambda: party.roll(1, "bunco"), party.ring, lambda: party.at(1, ev.Undone)):
        with pytest.raises(Refused):
            ignored()
    party.do(ev.Paused(paused=False))
    assert (party.phase(1), party.game(1).points, party.game(1).lamp) == ("playing", (0, 0), C)


@pytest.mark.parametrize(("ends_turn", "turn"), [(True, B), (False, A)])
def test_a_wipe_out_clears_the_teams_points(ends_turn, turn):
    party = playing(targets=(2,), wipe_out_face=1, wipe_out_ends_turn=ends_turn)
    party.roll(1, "bunco", 111)
    assert (party.game(1).points, party.game(1).score.turn) == ((0, 0), turn)
    assert party.card("P5").buncos == 1


@pytest.mark.parametrize(("applies", "points", "buncos"), [(False, 22, 1), (True, 0, 0)])
def test_whether_a_wipe_out_applies_while_rolling_ones(applies, points, buncos):
    party = playing(wipe_out_face=1, wipe_out_on_target=applies)
    party.roll(1, "hit", 111)
    assert (party.game(1).points[0], party.card("P5").buncos) == (points, buncos)


@pytest.mark.parametrize(
    ("trigger", "holder"),
    [("chosen_triple", "P5"), ("bunco", "P6"), ("any_triple", "P7"), ("none", None)],
)
def test_the_tokens_trigger(trigger, holder):
    party = playing(token_trigger=trigger, token_face=6, prizes=("games",))
    party.roll(1, 666, "miss", 111, "miss", 444)
    assert party.night.token_holder == holder


def test_a_clubs_own_points_targets_and_goal():
    party = playing(targets=(6,), bunco_points=25, triple_points=3, goal=30)
    party.roll(HEAD, 666, 444, 166)
    assert (party.game().points, party.phase()) == ((30, 0), "ring")
