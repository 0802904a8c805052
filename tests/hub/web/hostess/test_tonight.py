from bunco_hub.hub import Hub
from bunco_hub.rules import CLASSIC
from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.web import create_app
from tests.hub.web.hostess.screen import Screen
from tests.hub.web.nights import check_in, finish_round, ring, roll, seat, start


def test_the_ready_check_says_what_is_wrong_and_can_be_passed_by(she, hub, clock, plug_in):
    check_in(hub, 16)
    head, dim, _ = plug_in("head"), plug_in("dim"), plug_in("loose")
    clock.advance(10)
    head.report(health={"last_dice": [1, 2, 3]})
    dim.report(health={"troubles": ["It is too dark. Switch on a lamp."]})
    she.open().tap("Draw the seats")
    for line in (
        "2 tables need a look",
        "Head Table Ready Last read",
        "Table 1 Needs a look It is too dark. Switch on a lamp.",
        "Table 2 Offline The hub cannot hear this tray.",
        "Table 3 No screen",
    ):
        assert line in she.text
    assert "/hostess/trays/dim/camera" in she.page.text
    she.tap("Open the night anyway")
    assert hub.night.opened and "Table 1: It is too dark." in she.text


def test_she_is_told_which_results_rest_on_the_order_of_play_alone(she, hub, clock):
    start(hub, clock)
    roll(hub, 0, "111")
    finish_round(hub, clock)
    assert "Head Table, last round. The camera did not see who threw" in she.open().text


def test_she_is_told_of_them_all_again_before_she_pays(she, hub, clock):
    start(hub, clock)
    for _ in range(2):
        roll(hub, 0, str(hub.night.round.target) * 3)
        finish_round(hub, clock)
        ring(hub, clock)
    roll(hub, 0, "333")
    hub.act(ev.LengthSet(rounds=3))
    finish_round(hub, clock)
    she.open().tap("Give out the prizes")
    assert "3 results rest on the order of play alone" in she.text
    assert 'href="/hostess/rounds/3/0"' in she.page.text


def test_a_misspelt_name_for_a_fixed_chair_is_pointed_out_before_play(she, hub):
    check_in(hub, fixed_chairs=("ann", "Corra"))
    assert "keep a chair" not in she.open().text  # she may be on her way
    assert "keep a chair for Corra, but no such name" in she.tap("Draw the seats").text


def test_children_try_the_dice_and_the_bell_before_the_night_is_open(she, hub, plug_in):
    check_in(hub)
    head = plug_in("head")
    she.open().tap("Draw the seats")
    head.do("bell")
    head.do("roll", dice=[1, 1, 1])
    assert she.open().tap("Open the night").next == "Ring to start"
    assert hub.night.round.games[0].points == (0, 0)


def test_her_bell_stands_in_for_a_dead_head_table(she, hub, clock, plug_in):
    seat(hub)
    plug_in("head")
    low = plug_in("low")
    she.open().tap("Ring to start")
    clock.advance(60)
    low.report()
    assert "team has 21. Ring here when they call it" in she.open().text
    assert "Offline: Head Table." in she.text
    she.tap("Ring the bell")
    assert low.view.rung


def test_a_bell_on_a_phone_that_was_asleep_does_not_ring_twice(she, helper, hub, clock):
    seat(hub)
    helper.open()
    she.open().tap_twice("Ring to start")
    clock.advance(60)
    assert "that tap changed nothing" in helper.tap("Ring to start").text
    assert hub.night.stage == "playing"


def test_an_elbow_hits_the_bell_and_nothing_is_lost(she, hub, clock, plug_in):
    start(hub, clock)
    head, low = plug_in("head"), plug_in("low")
    roll(hub, 0, "114", "345")
    roll(hub, 1, "134", "345")
    clock.advance(5)
    head.do("bell"), head.do("heard")
    assert "Was it an elbow? Take back the ring Waiting for Table 1" in she.open().text
    low.do("heard")
    assert hub.night.round.number == 2
    she.open().tap("Take back the ring").agree()
    assert (hub.night.stage, hub.night.round.number) == ("playing", 1)
    assert [game.points for game in hub.night.round.games] == [(2, 0), (1, 0)]
    assert "elbow" not in she.text


def test_a_bell_at_the_goal_or_the_time_limit_is_no_elbow(she, hub, clock):
    start(hub, clock, round_minutes=2)
    roll(hub, 0, "114")
    clock.advance(121)
    hub.tick()
    assert hub.night.stage == "rung" and "elbow" not in she.open().text
    start(hub, clock)
    roll(hub, 0, "111")
    assert "Time for the bell!" in she.open().text
    assert "elbow" not in she.tap("Ring the bell").text


def test_a_start_is_taken_back(she, hub, clock):
    start(hub, clock)
    assert she.open().tap("Take back the ring").agree().next == "Ring to start"


def test_a_pause_ignores_dice_and_bell_and_keeps_the_roller(she, hub, clock, plug_in):
    start(hub, clock, round_minutes=5)
    head = plug_in("head")
    head.do("roll", dice=[3, 4, 5])
    she.open().tap("Pause")
    clock.advance(7200)
    hub.tick()
    head.do("roll", dice=[1, 1, 1]), head.do("bell")
    she.open().tap("Resume play")
    assert (head.view.now.phase, head.view.lamp, head.view.points) == ("playing", "B", (0, 0))


def test_finishing_after_this_round_gives_proper_prizes_and_can_be_undone(she, hub, clock):
    start(hub, clock)
    she.open().tap("Finish after this round").agree()
    assert "the last round" in she.text
    finish_round(hub, clock)
    assert she.open().next == "Give out the prizes"
    assert sum(award.cents for award in awards(hub.night).values()) == 4000
    assert she.tap("Play all 24 rounds").next == "Ring to start"
    assert she.tap("Finish now").agree().next == "Give out the prizes"
    she.tap("Play to the end of this set")
    assert hub.night.length == 6


def test_one_more_set(she, hub, clock):
    start(hub, clock, rules=CLASSIC, sets=1, targets=(6,))
    finish_round(hub, clock)
    assert she.open().next == "Copy the message"  # these rules have no prizes
    she.tap("Play on, or start a new night").tap_twice("One more set")
    assert (hub.night.length, hub.night.stage) == (2, "seated")


def test_finishing_from_an_old_page_does_not_drop_the_round_in_play(she, hub, clock):
    start(hub, clock)
    she.open()
    finish_round(hub, clock)
    ring(hub, clock)
    assert "Another round has started" in she.tap("Finish after this round").text


def test_the_hub_restarts_where_it_was(hub, clock, access, phone):
    start(hub, clock)
    roll(hub, 1, "114")
    client = phone(app=create_app(Hub(hub.store, clock), access))
    client.get(access.sign_in_path)
    assert "Eve and Gail 2 Fay and Hope 0" in Screen(client).open().text


def test_the_hubs_own_troubles_are_shown(she, hub, clock):
    start(hub, clock)
    hub.store._db.execute("PRAGMA query_only = ON")
    she.open().tap("Pause")
    assert not hub.night.paused and "The hub cannot save" in she.open().text


def test_the_last_page_seen_and_the_printout_are_enough_to_finish_on_paper(she, hub, clock):
    start(hub, clock)
    roll(hub, 1, "222")
    finish_round(hub, clock)
    ring(hub, clock)
    roll(hub, 0, "224")
    table, chair = hub.night.round.places["p4"]
    assert table == 0 and f"Eve 1 0 0 H {'ABCD'[chair]}" in she.open().text
    she.tap("Finish on paper")
    for line in ("round 2 of 24", "A and C 0, B and D 2.", "Eve holds Traveling", "Games $15"):
        assert line in she.text
    assert "Eve 1 0 0" in she.text and "Bea 0 1 0" in she.text


def test_every_link_on_her_page_leads_somewhere_at_every_stage(she, hub, clock, plug_in):
    plug_in("head")
    for step in (
        lambda: check_in(hub),
        lambda: hub.act(hub.drawn_seats()),
        lambda: hub.act(ev.Opened()),
        lambda: ring(hub, clock),
        lambda: ring(hub, clock),
        lambda: finish_round(hub, clock),
        lambda: hub.act(ev.LengthSet(rounds=1)),
    ):
        step()
        main = she.open().page.text.partition("<main")[2]
        assert main.count('class="card next') == 1
        for link in {part.partition('"')[0] for part in main.split(' href="')[1:]}:
            assert she.open(link.replace("&amp;", "&")).page.status_code == 200, link
