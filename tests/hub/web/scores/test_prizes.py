import shutil

import pytest

from bunco_hub.hub import Hub
from bunco_hub.rules import CLASSIC
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.rules.prizes.cards import card
from bunco_hub.rules.prizes.pot import amounts
from bunco_hub.rules.prizes.prize import Prize
from bunco_hub.store import Store
from bunco_hub.web import create_app
from tests.hub.web.hostess.screen import Screen
from tests.hub.web.looks import words
from tests.hub.web.nights import check_in, finish_round, ring, start
from tests.hub.web.scores.stories import short_night, tap

PRIZES = "/hostess/prizes"


def test_the_toy_is_on_another_lap(hub, clock, hostess):
    short_night(hub, clock)
    assert "Does Eve have Traveling?" in words(hostess.get(PRIZES))
    page = tap(hostess, PRIZES, "She has it", player="p1")
    assert awards(hub.night)["traveling"].winners == ("p1",)
    assert "Bea has Traveling" in words(page)


def test_she_is_told_when_most_points_leaves_out_a_table_that_gave_only_its_winners(
    hub, clock, hostess
):
    short_night(hub, clock, 12, prizes=("games", "points"))
    said = words(hostess.get(PRIZES))
    # One table tapped nothing, and another a single roll before it gave its winners.
    assert "This leaves out 2 games whose points nobody entered" in said
    assert said.count("leaves out") == 1


def test_a_helpful_guest_pulls_every_plug_in_the_middle_of_a_roll_off(
    hub, clock, hostess, access, phone, tmp_path
):
    short_night(hub, clock)
    tap(hostess, PRIZES, "Roll-off")
    before = words(tap(hostess, PRIZES, "5")).partition(" Earlier:")[0]
    hub.store.wait_for_backup()
    # The files as they lie, with nothing closed or flushed.
    store = Store(shutil.copytree(hub.folder, tmp_path / "after the cut"))
    again = phone(app=create_app(Hub(store, clock), access))
    again.get(access.sign_in_path)
    assert words(again.get(PRIZES)) == before and "Cora throws one die" in before
    store.close()


def test_a_tied_prize_is_split(hub, clock, hostess):
    short_night(hub, clock)
    page = tap(hostess, PRIZES, "Split it")
    assert "Ann $3.75 , Cora $3.75 , Eve $3.75 , Gail $3.75" in words(page)
    assert hub.night.revealed == ()


def test_a_roll_off_is_read_by_the_camera_or_tapped_in(hub, clock, hostess):
    short_night(hub, clock)
    assert "Ann throws one die" in words(tap(hostess, PRIZES, "Roll-off"))
    hub.act(ev.Rolled(**saw(hub.night, 0), dice=(6,)))
    tap(hostess, PRIZES, "5")
    tap(hostess, PRIZES, "Undo the last throw")
    for face in "6121":
        page = tap(hostess, PRIZES, face)
    assert "Cora throws one die" in words(page)
    tap(hostess, page, "4")
    assert awards(hub.night)["games"].payouts == {"p2": 1500}
    assert hub.night.revealed == ("games",)


def test_a_roll_off_goes_to_the_device_that_she_picks(hub, clock, hostess, mocker):
    short_night(hub, clock)
    mocker.patch.object(hub.devices, "online", return_value=True)
    page = tap(hostess, PRIZES, "Roll-off", table=1)
    assert "Ann throws one die in the tray at Table 1" in words(page)
    assert [saw(hub.night, table)["phase"] for table in (0, 1)] == ["over", "roll_off"]


def test_a_die_tapped_as_the_camera_reads_it_is_not_given_to_the_next_player(hub, clock, hostess):
    short_night(hub, clock)
    page = tap(hostess, PRIZES, "Roll-off")
    hub.act(ev.Rolled(**saw(hub.night, 0), dice=(6,)))
    assert tap(hostess, page, "6").status_code == 409
    assert awards(hub.night)["games"].rolls == (("p0", 6),)


def test_prizes_are_revealed_one_by_one_from_any_phone(hub, clock, hostess):
    short_night(hub, clock)
    page = hostess.get(PRIZES)
    tap(hostess, page, "Reveal Traveling")
    tap(hostess, page, "Reveal Bunkos")
    assert hub.night.revealed == ("buncos", "traveling")
    tap(hostess, PRIZES, "Hide it again: Bunkos")
    assert hub.night.revealed == ("traveling",)


def test_she_edits_the_amounts_and_they_must_add_up(hub, hostess):
    check_in(hub)
    page = tap(hostess, PRIZES, "Save the amounts", games="$17.5")
    assert "Those add up to $42.50, but the pot is $40.00." in words(page)
    page = tap(hostess, page, "Save the amounts", loser="2,50")
    assert list(amounts(hub.night).values()) == [1750, 1000, 1000, 250]
    tap(hostess, page, "Go back to the usual amounts")
    assert list(amounts(hub.night).values()) == [1500, 1000, 1000, 500]


@pytest.mark.parametrize("typed", ["", "ten", "-5", "1.234", "1e3", "9" * 40])
def test_an_amount_that_is_not_money_is_sent_back(hub, hostess, typed):
    check_in(hub)
    assert "Type an amount" in words(tap(hostess, PRIZES, "Save the amounts", games=typed))


def test_a_big_pot_is_saved_as_the_page_writes_it(hub, hostess):
    check_in(hub, buy_in_cents=100_000)
    tap(hostess, PRIZES, "Save the amounts")
    assert hub.night.amounts == (300_000, 200_000, 200_000, 100_000)


def test_a_latecomer_is_left_out_of_loser_unless_the_hostess_says(hub, clock, hostess):
    start(hub, clock, 7)
    hub.act(ev.CheckedIn(player="late", name="Zoë"), ev.LengthSet(rounds=2))
    finish_round(hub, clock)
    ring(hub, clock)
    table, chair = hub.night.round.places["late"]
    hub.act(ev.ResultSet(round=2, table=table, winners=1 - chair % 2))
    finish_round(hub, clock)
    assert card(hub.night, "late").wins == 0
    assert "Zoë missed rounds, and cannot win this" in words(hostess.get(PRIZES))
    tap(hostess, PRIZES, "Count everyone")
    assert "late" in awards(hub.night)["loser"].tied


def test_the_lucky_draw_is_among_those_who_won_nothing(hub, clock, hostess):
    short_night(hub, clock, prizes=("draw", "games"), buy_in_cents=0)
    assert "$" not in words(hostess.get(PRIZES))
    assert "Settle the prizes above first" in words(tap(hostess, PRIZES, "Draw a name"))
    tap(hostess, PRIZES, "Reveal them all")
    assert hub.night.revealed == ("games",)
    page = tap(hostess, PRIZES, "Share it")
    tap(hostess, page, "Draw a name")
    drawn = awards(hub.night)["draw"].winners
    assert drawn in [("p1",), ("p3",), ("p5",), ("p7",)]
    for _ in range(5):
        tap(hostess, page, "Draw a name")
        assert awards(hub.night)["draw"].winners == drawn


def test_rules_with_no_prizes_lead_to_the_results(hub, clock, hostess):
    short_night(hub, clock, rules=CLASSIC)
    page = words(hostess.get(PRIZES))
    assert "no prizes" in page
    assert "See the results" in page


def test_finishing_early_gives_proper_prizes_and_one_more_set_hides_them(hub, clock, hostess):
    start(hub, clock)
    assert "Prizes come after the last round" in words(hostess.get(PRIZES))
    hub.act(ev.LengthSet(rounds=1))
    finish_round(hub, clock)
    page = tap(hostess, PRIZES, "Reveal them all")
    hub.act(ev.LengthSet(rounds=6))
    ring(hub, clock)
    assert tap(hostess, page, "Split it").status_code == 409
    assert "Games" not in words(hostess.get("/player/results"))


def test_she_chooses_the_best_costume_and_the_rest_goes_to_charity(hub, clock, hostess, guest):
    costume = Prize("Costume", "choice", cents=500)
    short_night(hub, clock, prizes=(), own_prizes=(costume,), kept_for="the food bank")
    assert "Not chosen yet" in words(hostess.get("/player/results"))
    page = tap(hostess, PRIZES, "Give it to her", player="p1")
    tap(hostess, page, "Reveal Costume")
    results = words(guest.get("/player/results"))
    assert "Costume, $5: Bea" in results and "$35 goes to the food bank." in results


def test_a_draw_stands_when_another_prize_is_settled_again(hub, clock, hostess):
    short_night(hub, clock, prizes=("games", "draw"))
    tap(hostess, tap(hostess, PRIZES, "Split it"), "Draw a name")
    lucky = awards(hub.night)["draw"].winners
    hub.act(ev.TieSettled(prize="games", how="roll_off"))
    for face in (6, 1, 1, 1):
        hub.act(ev.RolledOff(prize="games", player=awards(hub.night)["games"].to_roll, face=face))
    assert len(lucky) == 1 and awards(hub.night)["draw"].winners == lucky


def test_she_is_told_what_a_roll_off_reveals_and_what_reveal_them_all_does_not(hub, clock, hostess):
    short_night(hub, clock, prizes=("games", "draw"))
    assert "A roll-off puts this prize on show" in words(hostess.get(PRIZES))
    assert "On show: Games" in words(tap(hostess, PRIZES, "Roll-off"))
    page = tap(hostess, PRIZES, "Reveal them all")
    assert "Still hidden, until you name a winner: Lucky draw." in words(page)


def test_a_second_draw_can_be_undone(hub, clock, hostess):
    short_night(hub, clock, 48, prizes=("draw",))
    she = Screen(hostess).open(PRIZES).tap("Draw a name")
    before = hub.night
    she.tap("Draw again").agree()
    assert awards(hub.night)["draw"].winners != awards(before)["draw"].winners
    she.tap("Undo that")
    assert hub.night == before


def test_a_split_among_many_says_what_each_gets(hub, clock, hostess, guest):
    short_night(hub, clock, 48, prizes=("loser",))
    hub.act(ev.TieSettled(prize="loser", how="split"), ev.Revealed(prizes=("loser",)))
    for page in (hostess.get(PRIZES), guest.get("/"), guest.get("/player/results")):
        assert "$10 each" in words(page)


def test_drawing_again_asks_first_and_names_who_would_lose_it(hub, clock, hostess):
    short_night(hub, clock, prizes=("draw",))
    tap(hostess, PRIZES, "Draw a name")
    first, award = hub.night.ties["draw"], awards(hub.night)["draw"]
    asks = {"prize": "draw", "how": "draw"}
    question = hostess.post(f"{PRIZES}/tie", data=asks)
    assert f"Take Lucky draw from {hub.night.name(award.winners[0])}" in words(question)
    assert hub.night.ties["draw"] is first
    tap(hostess, question, "Yes, go ahead")
    assert hub.night.ties["draw"] is not first


def test_drawing_again_never_gives_the_same_name(hub, clock, hostess):
    short_night(hub, clock, 5, prizes=("draw",))
    tap(hostess, PRIZES, "Draw a name")
    for _ in range(12):
        before = awards(hub.night)["draw"].winners
        tap(hostess, PRIZES, "Draw again")
        assert awards(hub.night)["draw"].winners != before


def test_drawing_again_leaves_out_the_winner_of_a_later_draw(hub, clock, hostess):
    draws = tuple(Prize(name, "draw", shares=1) for name in "ab")
    short_night(hub, clock, 5, prizes=(), own_prizes=draws)
    hub.act(ev.TieSettled(prize="own-1", how="drawn", drawn="p0"))
    hub.act(ev.TieSettled(prize="own-2", how="drawn", drawn="p1"))
    for _ in range(12):
        tap(hostess, PRIZES, "Draw again")
        assert awards(hub.night)["own-1"].winners != ("p1",)


def test_reveal_them_all_keeps_back_a_prize_that_an_open_tie_may_change(hub, clock, hostess):
    second = Prize("Second", place=2)
    short_night(hub, clock, prizes=("games",), own_prizes=(second,), place_ties="next_score")
    assert "Still hidden" in words(tap(hostess, PRIZES, "Reveal them all"))
    assert hub.night.revealed == ("games",)
