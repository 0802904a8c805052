from bunco_hub.rules import events as ev
from tests.hub.web.looks import words
from tests.hub.web.nights import ODD_NAME, check_in, finish_round, ring, roll, start


def page_of(guest, player):
    return words(guest.get(f"/player/card/{player}"))


def test_she_finds_her_name_without_its_accent(guest, hub):
    assert "Nobody has checked in" in words(guest.get("/player"))
    check_in(hub, ["Ann", ODD_NAME])
    found = words(guest.get("/player?name=ZOE"))
    assert ODD_NAME in found and "Ann" not in found
    assert ODD_NAME in page_of(guest, "p1") and "when the seats are drawn" in page_of(guest, "p1")


def test_she_sees_her_chair_her_turn_her_move_and_her_card(guest, hub, clock):
    start(hub, clock)
    assert "Table 1, chair A Your partner is Gail" in page_of(guest, "p4")
    assert "Your roll!" in page_of(guest, "p4") and "Eve rolls" in page_of(guest, "p5")
    roll(hub, 1, "111", "222")
    finish_round(hub, clock)
    hers = page_of(guest, "p4")
    assert "Head Table, chair" in hers and "Change tables now" in hers
    assert "You hold Traveling" in hers and "Wins 1 Losses 0 Bunkos 1" in hers


def test_a_ghosts_partner_a_latecomer_and_a_leaver_are_each_told_what_applies(guest, hub, clock):
    start(hub, clock, 7)
    hub.act(ev.CheckedIn(player="late/1", name="Lucy"), ev.Left(player="p0"))
    assert "Your partner is a ghost" in page_of(guest, "p5")
    assert "as soon as one is free" in page_of(guest, "late/1")
    finish_round(hub, clock)
    ring(hub, clock)
    assert ", chair" in page_of(guest, "late/1") and "card is kept" in page_of(guest, "p0")


def test_she_learns_of_her_prize_only_when_it_is_revealed(guest, hub, clock):
    start(hub, clock, sets=1, targets=(6,))
    roll(hub, 0, "666")
    finish_round(hub, clock)
    assert "You won" not in page_of(guest, "p0")
    hub.act(ev.Revealed(prizes=("buncos",)))
    assert "You won Bunkos: $10!" in page_of(guest, "p0")


def test_last_months_link_says_where_to_look(guest):
    answer = guest.get("/player/card/p0")
    assert answer.status_code == 404 and "Tap Find me" in words(answer)
