import pytest


def test_undo_held_for_ten_seconds_counts_down_and_shuts_down_with_nothing_sent(game):
    game.edge("undo", True)
    seen = []
    for _ in range(99):
        game.wait(0.1)
        seen.append(game.sign("B")[0])
    assert list(dict.fromkeys(seen)) == ["③ 0-0", "LET GO", *(f"OFF {n}" for n in (5, 4, 3, 2, 1))]
    assert not game.table.shut_down
    game.wait(0.2)
    assert game.sign("B") == ("LET GO", "FOR OFF")
    game.edge("undo", False)
    assert game.table.shut_down
    assert game.story == []


def test_a_jammed_undo_leaves_the_table_playing_even_when_it_is_freed(game):
    game.edge("undo", True)
    game.wait(16)
    assert game.sign("B")[0] == "③ 0-0"
    game.edge("undo", False)
    assert not game.table.shut_down
    assert game.story == []


@pytest.mark.parametrize(
    ("seconds", "story"),
    [(0, ["undo"]), (1.4, ["undo"]), (1.6, ["finished"]), (4.9, ["finished"]), (7, [])],
)
def test_what_undo_means_depends_on_when_it_is_let_go(game, seconds, story):
    game.press("undo", seconds)
    game.wait(20)
    assert game.story == story
    assert not game.table.shut_down


def test_a_clock_that_jumps_cannot_skip_the_countdown(game):
    game.edge("undo", True)
    game.now += 3600
    game.step()
    game.step()
    game.edge("undo", False)
    assert not game.table.shut_down


def bounce(game, button, end):
    for pressed in (end, not end, end, not end, end):
        game.edge(button, pressed)
        game.wait(0.004)


@pytest.mark.parametrize(("seconds", "story"), [(0.2, ["undo"]), (2, ["finished"])])
def test_a_bouncing_button_acts_once(game, seconds, story):
    bounce(game, "undo", True)
    game.wait(seconds)
    bounce(game, "undo", False)
    game.wait(5)
    assert game.story == story


def test_a_bouncing_bell_rings_once(head):
    bounce(head, "bell", True)
    assert head.story == ["bell"]


def test_two_quick_taps_are_two(game):
    game.press("undo")
    game.wait(0.1)
    game.press("undo")
    assert game.story == ["undo", "undo"]


def test_a_loose_wire_is_named_and_then_ignored_until_it_is_quiet(game):
    for _ in range(300):
        game.press("B", 0.03)
        game.wait(0.06)
    assert "Chair B's button keeps pressing itself" in game.troubles
    assert "GPIO23" in game.troubles
    assert "B LOOSE" in game.sign("A")
    assert len(game.story) < 20
    game.wait(15)
    game.hub.log.clear()
    game.press("B")
    assert (game.troubles, game.story) == ("", ["my_turn"])
