"""An evening as the four players at one table see and hear it."""

from bunco_protocol.view import LastRoll, Move, Seat, Token
from tests.device.stage import SEATS


def last(n, dice, kind="miss", chair="A"):
    return LastRoll(n=n, dice=dice, chair=chair, points=0, kind=kind)


MOVED = (
    Seat(name="Ann", move=Move(name="Ann", chair="A")),
    Seat(name="Eve", move=Move(name="Bea", table="12", chair="C")),
    Seat(name=None, move=Move(name="Cat", chair="D")),
    Seat(name="Cat", move=Move(name="Dot", table="H", chair="B")),
)


def test_each_tray_shows_its_number_and_follows_a_renumbering(stage):
    assert stage.signs == ("READY",)
    stage.tell(label="3")
    assert stage.signs == ("TABLE 3",)
    stage.tell(label="H")
    assert stage.signs == ("HEAD",)


def test_names_show_at_the_chairs_once_seats_are_drawn(stage):
    stage.tell(night="june", phase="warm_up", label="2", seats=(*SEATS[:3], Seat()))
    assert stage.sign("B") == ("Bea", "TABLE 2")
    assert stage.sign("D") == ("GHOST", "TABLE 2")


def test_children_try_the_dice_and_the_bell_before_there_is_a_night(stage):
    stage.roll(1, 3, 5)
    assert stage.signs == ("⚀⚂⚄",)
    stage.press("bell")
    assert stage.signs == ("DING",)
    assert stage.heard() == ["TICK", "CLICK"]
    assert stage.story == []
    assert stage.hub.reports[-1].health.last_dice == (1, 3, 5)


def test_the_ready_check_learns_that_the_room_is_dim_until_a_roll_is_read(stage):
    stage.refuse("too dark")
    assert "Bring a lamp closer" in stage.troubles
    stage.roll(1, 2, 4)
    assert stage.troubles == ""


def test_the_opening_bell_lights_the_roller_and_tells_her_the_target(stage):
    stage.play(phase="seated", lamp=None)
    stage.tell(phase="playing", lamp="A", points=(7, 12))
    assert stage.heard() == ["START"]
    assert stage.lamps == "A"
    assert stage.sign("A") == ("ROLL 3", "③ 7-12")
    assert stage.sign("B") == ("③ 12-7",)
    assert stage.sign("C") == ("③ 7-12",)


def test_the_same_faces_twice_running_are_two_rolls_with_a_tick_each(game):
    game.roll(1, 2, 4)
    game.roll(1, 2, 4)
    assert game.story == [(1, 2, 4), (1, 2, 4)]
    assert game.heard() == ["TICK", "TICK"]


def test_the_lamp_is_dark_until_the_hub_has_said_whose_turn_it_is(game):
    game.wifi = False
    game.roll(1, 2, 4)
    assert game.lamps == ""
    game.hub.change(lamp="B")
    game.regain_wifi()
    assert game.lamps == "B"


def test_a_chair_takes_the_turn_with_a_tap_and_the_last_roll_with_a_hold(game):
    game.press("B")
    game.press("C", 2)
    assert [(event.kind, event.chair) for event in game.hub.log] == [
        ("my_turn", "B"),
        ("my_roll", "C"),
    ]


def test_that_was_a_four(game):
    game.roll(1, 2, 5)
    game.tell(last=last(1, (1, 2, 5)), turn="B", lamp="B")
    game.wait(60)
    assert game.sign("A") == ("③ 0-0", "⚀⚁⚄")
    game.press("undo")
    assert game.story == [(1, 2, 5), "undo"]


def test_a_bunco_is_celebrated_once_however_often_it_is_the_last_roll(game):
    bunco = last(5, (3, 3, 3), "bunco")
    game.tell(last=bunco, spelling="Bunko")
    assert (game.heard(), game.sign("B")) == (["BUNCO"], ("BUNKO", "③ 0-0"))
    game.tell(last=last(6, (1, 2, 4)))
    game.heard()
    game.tell(last=bunco)
    game.plug_in()
    assert game.heard() == []


def test_the_next_night_has_fanfares_again(game):
    game.tell(last=last(900, (1, 2, 4)))
    game.tell(night="july", last=None)
    game.heard()
    game.tell(last=last(1, (5, 5, 5), "triple"))
    assert game.heard() == ["TRIPLE"]


def test_the_partner_is_told_that_she_rolls_for_the_ghost(game):
    game.tell(seats=(*SEATS[:3], Seat()), turn="D", lamp="B")
    assert game.lamps == "B"
    assert game.sign("B") == ("GHOST", "③ 0-0", "ROLL FOR GHOST")
    game.tell(last=last(1, (1, 2, 4), chair="D"), turn="A", lamp="A")
    assert game.sign("B")[0] == "⚀⚁⚃"


def test_the_signs_say_who_has_the_token_now_without_holding_up_the_roller(game):
    game.tell(token=Token(name="Fuzzy Die", holder="Eve"))
    game.tell(token=Token(name="Fuzzy Die", holder="Flo"))
    game.wait(2.6)
    assert game.sign("B")[:3] == ("Flo", "HAS", "Fuzzy Die")
    assert game.sign("A")[0] == "ROLL 3"
    game.wait(13)
    assert game.sign("B")[0] == "③ 0-0"


def test_in_a_big_room_news_of_the_token_does_not_crowd_out_the_score(game):
    for number in range(8):
        game.tell(token=Token(name="Fuzzy Die", holder=f"Guest {number}"))
        game.wait(4)
    assert game.sign("B")[0] == "③ 0-0"
    ours = game.table.view.seats[0].name
    game.tell(token=Token(name="Fuzzy Die", holder=ours))
    assert game.sign("B")[:2] == (ours, "HAS")


def test_the_head_table_has_21_and_keeps_chatting(head):
    head.tell(phase="ring", lamp=None)
    assert (head.signs, head.heard()) == (("RING", "0-0"), ["REMINDER"])
    head.wait(4.9)
    assert head.heard() == []
    head.wait(0.2)
    assert head.heard() == ["REMINDER"]


def test_a_table_that_never_takes_its_last_roll_is_prompted_and_can_close_itself(game):
    game.tell(phase="last", rung=True)
    assert game.sign("A")[0] == "LAST"
    game.wait(14.9)
    assert game.heard() == ["BELL"]
    game.wait(0.2)
    assert game.heard() == ["REMINDER"]
    assert (game.sign("A"), game.sign("B")) == (("ROLL", "NOW"), ("DONE?", "HOLD", "UNDO"))
    game.press("undo", 2)
    assert game.story == ["heard", "finished"]


def test_a_tie_is_called_and_a_finished_table_sees_whom_it_waits_for(game):
    game.tell(phase="tie", points=(4, 4))
    assert game.sign("B")[:2] == ("TIE", "③ 4-4")
    game.tell(phase="done", points=(4, 5), winners="BD", lamp=None, waiting_for=("H", "3"))
    assert game.sign("B") == ("WON", "5-4", "WAIT FOR", "HEAD", "TABLE 3")
    assert game.sign("C")[:2] == ("LOST", "4-5")


def test_moves_show_then_the_arrivals_and_a_button_brings_a_move_back(game):
    game.tell(round=2, phase="seated", target=4, seats=MOVED, lamp=None)
    assert game.table.show().signs == (
        ("Ann", "STAY"),
        ("Bea", "GO 12C"),
        ("Cat", "TO D"),
        ("Dot", "HEAD B"),
    )
    game.wait(20)
    assert game.sign("B") == ("Eve", "NEXT 4")
    game.press("B")
    assert (game.sign("B"), game.sign("C")) == (("Bea", "GO 12C"), ("GHOST", "NEXT 4"))
    assert game.story == []
    game.wait(10)
    assert game.sign("B") == ("Eve", "NEXT 4")


def test_the_table_that_the_room_waited_for_sees_its_result_before_its_moves(game):
    game.tell(phase="tie")
    bunco = last(9, (3, 3, 3), "bunco")
    game.tell(round=2, phase="seated", seats=MOVED, last=bunco, winners="AC", points=(25, 4))
    assert game.sign("B") == ("BUNCO", "LOST", "4-25")
    game.wait(6)
    assert game.sign("B") == ("Bea", "GO 12C")


def test_moves_are_withdrawn_when_the_ring_is_taken_back(head):
    head.tell(round=2, phase="seated", seats=MOVED, lamp=None)
    head.press("B")
    head.press("undo")
    assert head.story == ["undo"]
    head.play(attempt=1, label="H")
    assert head.sign("B") == ("③ 0-0",)


def test_a_pause_is_quiet_about_the_cloth_that_mops_the_tray(game):
    game.tell(phase="paused")
    assert game.lamps == ""
    game.refuse("covered")
    game.wait(3600)
    assert (game.signs, game.heard()) == (("PAUSE",), [])
    game.roll(3, 3, 3)
    assert game.hub.log[-1].saw.phase == "paused"


def test_a_roll_off_names_the_thrower_and_sends_her_one_die(game):
    game.tell(phase="roll_off", dice=1, roll_off="Bea")
    assert game.signs == ("Bea", "ROLL", "ONE DIE")
    game.roll(6)
    assert game.story == [(6,)]


def test_the_night_ends_with_the_last_result(game):
    game.tell(phase="over", points=(21, 3), winners="AC", lamp=None)
    assert game.sign("A") == ("WON", "21-3", "THE END")


def test_the_hostess_sets_brightness_and_volume_and_they_outlast_a_restart(game):
    game.tell(brightness=10, volume=0)
    game.wifi = False
    game.plug_in()
    assert game.table.show()[2:4] == (10, 0)


def test_the_hubs_own_trouble_reaches_the_signs(game):
    game.tell(trouble="HUB DISK FULL")
    assert game.sign("B")[-1] == "HUB DISK FULL"


def test_the_hostess_switches_the_kit_off_and_it_stays_on_next_time(on_disk):
    on_disk.tell(phase="over", shut_down=True)
    assert on_disk.table.shut_down
    assert on_disk.signs == ("BYE",)
    on_disk.wifi = False
    on_disk.plug_in()
    assert not on_disk.table.shut_down
