"""Which side of the bell each roll falls on."""


def test_with_the_dice_in_the_tray_the_marker_is_written_at_once_and_once(game):
    game.tell(rung=True)
    game.roll(1, 2, 4)
    game.wait(30)
    assert game.story == ["heard", (1, 2, 4)]
    assert not game.hub.log[0].late


def test_a_throw_in_the_air_comes_before_the_marker(game):
    game.pick_up()
    game.tell(rung=True)
    game.wait(3.9)
    game.roll(3, 3, 3)
    assert game.story == [(3, 3, 3), "heard"]


def test_dice_that_stay_in_hand_are_waited_for_four_seconds(game):
    game.pick_up()
    game.tell(rung=True)
    game.wait(4.1)
    assert game.story == ["heard"]


def test_a_refused_throw_earns_its_rethrow(game):
    game.pick_up()
    game.tell(rung=True)
    game.refuse("too few")
    game.wait(20)
    game.refuse("cocked")
    game.wait(20)
    game.roll(1, 3, 4)
    assert game.story == ["refused", "refused", (1, 3, 4), "heard"]


def test_a_rethrow_that_never_comes_does_not_hold_the_room_for_ever(game):
    game.pick_up()
    game.tell(rung=True)
    game.refuse("too few")
    game.wait(31)
    assert game.story == ["refused", "heard"]


def test_a_ring_taken_back_cancels_the_wait_and_the_next_ring_has_its_own_marker(game):
    game.pick_up()
    game.tell(rung=True)
    game.tell(rung=False, attempt=1)
    game.wait(10)
    game.roll(1, 2, 4)
    game.tell(rung=True)
    assert game.story == [(1, 2, 4), "heard"]
    assert game.hub.log[-1].saw.attempt == 1


def test_ding_ding_ding_is_marked_as_one_ring(head):
    for pause in (0.2, 2.5, 3.5, 0):
        head.press("bell")
        head.wait(pause)
    assert [press.again for press in head.hub.log] == [False, True, True, False]


def test_the_bell_is_sent_on_the_press_with_no_time_passing(head):
    head.edge("bell", True)
    head.edge("bell", False)
    head.tell(phase="ring")
    head.edge("bell", True)
    assert [press.saw.phase for press in head.hub.log] == ["playing", "ring"]


def test_a_bell_learnt_on_reconnecting_is_flagged_for_the_hostess(game):
    game.lose_wifi()
    game.tell(rung=True)
    game.roll(1, 2, 4)
    game.regain_wifi()
    assert game.story == [(1, 2, 4), "heard"]
    assert game.hub.log[-1].late


def test_a_bell_learnt_on_restarting_is_flagged_too(game):
    game.hub.change(rung=True)
    game.plug_in()
    assert [marker.late for marker in game.hub.log] == [True]


def test_an_unsent_marker_is_not_written_again_after_a_restart(on_disk):
    on_disk.hub.change(rung=True)
    on_disk.table.receive(on_disk.hub.view())
    on_disk.wifi = False
    on_disk.step()
    on_disk.plug_in()
    on_disk.hub.take = hearing(on_disk.hub)
    on_disk.regain_wifi()
    assert [marker.late for marker in on_disk.hub.log] == [False]


def test_holding_undo_while_offline_marks_the_bell(game):
    game.lose_wifi()
    game.tell(rung=True)
    game.roll(1, 2, 4)
    game.press("undo", 2)
    game.roll(3, 3, 3)
    game.hub.take = hearing(game.hub)
    game.regain_wifi()
    assert game.story == [(1, 2, 4), "finished", (3, 3, 3)]


def test_an_offline_head_table_rings_by_itself(head):
    head.lose_wifi()
    head.press("bell")
    head.press("bell")
    assert head.heard() == ["BELL"]
    head.roll(1, 2, 4)
    head.regain_wifi()
    assert head.story == ["bell", "heard", "bell", (1, 2, 4)]


def test_a_ring_into_a_link_that_has_just_died_is_rung_once_that_is_known(head):
    head.wifi = False
    head.press("bell")
    head.wait(8)
    assert head.heard() == ["BELL"]
    head.regain_wifi()
    assert head.story == ["bell", "heard"]


def test_if_the_hub_did_not_take_an_offline_ring_the_real_one_is_still_marked(head):
    head.lose_wifi()
    head.press("bell")
    head.regain_wifi()
    head.tell(rung=True)
    assert head.story == ["bell", "heard", "heard"]


def test_another_tables_bell_ends_nothing_even_offline(game):
    game.lose_wifi()
    game.press("bell")
    game.regain_wifi()
    assert (game.story, game.heard()) == (["bell"], [])


def hearing(hub):
    """Make the hub say that it has the marker, once it has."""
    take = hub.take

    def take_and_hear(payload):
        take(payload)
        hub.change(heard=any(event.kind in ("heard", "finished") for event in hub.log))
        return hub.view()

    return take_and_hear
