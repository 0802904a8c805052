"""A list pasted at the door."""

import pytest

from bunco_hub.club import Roster
from bunco_hub.rules import OVIEDO
from tests.hub.web.looks import words


@pytest.fixture
def paste(hub, hostess):
    hub.new_night(OVIEDO, "2027-01-15")
    return lambda names: words(hostess.post("/hostess/check-in/several", data={"names": names}))


def here(hub):
    return [hub.night.name(player) for player in hub.night.here]


def test_only_those_who_said_yes_enter_the_pot(hub, paste):
    Roster(hub.store).add("Ada Moss")
    page = paste("Name,Status,Guests\nAda Moss,Yes,1\nJo Lee,No,0\nSue Ott,Yes,0")
    assert here(hub) == ["Ada Moss", "Sue Ott"] and "Not checked in: Jo Lee (No)." in page
    members = Roster(hub.store).members()
    assert {m.name: m.kind for m in members} == {"Ada Moss": "regular", "Sue Ott": "guest"}


def test_a_list_of_noes_checks_nobody_in(hub, paste):
    assert "Nobody in this list is coming" in paste("Name,RSVP\nJo Lee,No\nSue Ott,")
    assert here(hub) == []


@pytest.mark.parametrize("names", ["Ada, Jo", "Ada\r\nJo\r\n", "1. Ada\n2. Jo"])
def test_plain_names_go_in_unasked(hub, paste, names):
    paste(names)
    assert here(hub) == ["Ada", "Jo"]


def test_a_doubt_names_its_row_and_keeps_the_list(hub, paste):
    page = paste("Ada Moss\nBea Ng (on leave)")
    assert "Row 2: is Bea Ng" in page and "Ada Moss Bea Ng (on leave)" in page
    assert here(hub) == []
