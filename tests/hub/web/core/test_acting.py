import re

import pytest

from bunco_hub.rules import OVIEDO
from tests.hub.web.nights import start

TAPS = [
    ("/hostess/pause", {"paused": "on"}),
    ("/hostess/length", {"rounds": "3"}),
    ("/hostess/check-in/paid", {"player": "p0", "paid": "on"}),
    ("/hostess/check-in/gone", {"player": "p0"}),
]


@pytest.mark.parametrize(("path", "fields"), TAPS)
def test_a_page_left_open_on_an_earlier_night_changes_nothing(path, fields, hostess, hub, clock):
    earlier = hub.new_night(OVIEDO)
    start(hub, clock)
    before = hub.night
    answer = hostess.post(path, data={**fields, "night": earlier})
    assert answer.status_code == 409 and "another night" in answer.text
    assert hub.night is before


@pytest.mark.parametrize(("path", "fields"), TAPS)
def test_a_post_that_names_no_night_means_tonight(path, fields, hostess, hub, clock):
    start(hub, clock)
    before = hub.night
    hostess.post(path, data=fields)
    assert hub.night != before


@pytest.mark.parametrize("path", ["/hostess", "/hostess/check-in", "/hostess/seats?chair=1"])
def test_each_of_her_forms_names_its_night(path, hostess, hub, clock):
    start(hub, clock)
    forms = re.findall(r'<form[^>]*method="post".*?</form>', hostess.get(path).text, re.S)
    assert forms and all(f'name="night" value="{hub.night_id}"' in form for form in forms)
