from bunco_hub.rules import CLASSIC
from bunco_hub.rules import events as ev
from tests.hub.web.looks import words


def test_cards_printed_during_a_night_are_for_that_night(hub, hostess):
    hostess.cookies["bunco_today"] = "2027-01-22|America/Chicago"
    hub.new_night(CLASSIC, "2027-01-22", "Pirates")
    hub.act(ev.CheckedIn(player="guest", name="Zoe"))
    assert "Zoe Pirates Bunco night · January 22, 2027" in words(hostess.get("/club/cards"))
    hostess.cookies["bunco_today"] = "2027-02-10|America/Chicago"  # it was never finished
    assert "February 19, 2027" in words(hostess.get("/club/cards"))
