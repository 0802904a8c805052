"""What is plain goes in with no question, and what is not never goes in unasked."""

import pytest

from bunco_hub.club.roster.list_import import read_list
from tests.hub.club.list_import.everyday import DOUBTFUL, PLAIN
from tests.hub.club.list_import.lists import read


@pytest.mark.parametrize("what", PLAIN)
def test_a_plain_list_goes_in(what):
    data, people = PLAIN[what]
    assert read(data) == people


@pytest.mark.parametrize("what", DOUBTFUL)
def test_only_the_people_go_in_unasked(what):
    text, others = DOUBTFUL[what]
    entries = read_list(text).entries
    assert [e.person.name for e in entries if not (e.doubt or e.left_out)] == [
        "Ada Moss",
        "Sue Lee",
    ]
    assert [e.person.name for e in entries if e.doubt or e.left_out] == others
