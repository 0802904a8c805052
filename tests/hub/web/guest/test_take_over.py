"""A player keeps score on her own phone, once somebody who may score has said yes."""

import pytest

from bunco_hub.rules import events as ev
from bunco_hub.web import Access
from tests.hub.web.hostess.screen import Screen
from tests.hub.web.nights import check_in, finish_round, ring, start


@pytest.fixture
def at(guest, hub, access):
    return lambda table: Screen(guest).open(access.table_path(hub.night_id, table))


@pytest.fixture
def asks(phone):
    def asks(player, client=None):
        card = Screen(client or phone("192.168.1.77")).open(f"/player/card/{player}")
        return card.tap("Keep score on this phone")

    return asks


def again(screen):
    return screen.open(screen.page.url.path)


def test_a_card_alone_opens_no_table(asks, at, hub, clock):
    start(hub, clock)
    hers = asks("p5")
    assert "Let her" in hers.text and "/table/1/" not in hers.page.text
    assert "Let her" not in at(0).offers and "Is Fay asking" in at(1).text


def test_her_table_says_yes_and_her_team_is_us(asks, at, hub, clock):
    start(hub, clock)
    hers = asks("p5")
    assert "Let her" not in at(1).tap("Let her").offers
    again(hers).tap("+2 for Us")
    assert hub.night.game(1, 1).points == (0, 2) and "Us 2 Fay and Hope" in hers.text


def test_her_phone_follows_her_up_the_ladder_and_needs_no_second_yes(asks, hostess, hub, clock):
    start(hub, clock)
    hers = asks("p4")
    Screen(hostess).open().tap("Let her")
    finish_round(hub, clock)
    assert "Eve : Go to Head Table" in again(hers).text
    ring(hub, clock)
    asks("p4", hers.client).tap("Bunko! Eve")
    assert hub.night.game(2, 0).done


def test_a_yes_is_for_one_phone_one_player_and_one_night(asks, at, phone, hub, clock):
    start(hub, clock)
    hers = asks("p5")
    at(1).tap("Let her")
    assert "Nearly there" in asks("p5", phone("192.168.1.99")).text
    assert "Nearly there" in asks("p0", hers.client).text
    assert "+1 for Us" in again(hers).offers
    check_in(hub)
    assert again(hers).page.status_code == 403


def test_a_table_cannot_answer_for_another(guest, hub, access, clock):
    start(hub, clock)
    for tap in ("mine", "allow"):
        answer = guest.post(f"{access.table_path(hub.night_id, 1)}/{tap}", data={"player": "p0"})
        assert answer.status_code == 409
    assert not hub.store.all("scorer")


def test_a_phone_with_the_tables_code_needs_no_yes_and_the_hostess_can_undo_it(
    at, hostess, hub, clock
):
    start(hub, clock)
    hers = at(1).tap("This is Hope's phone")
    assert "Us 0 Fay and Hope" in hers.text
    changes = Screen(hostess).open("/hostess/changes")
    changes.tap(next(label for label in changes.offers if label.startswith("Undo")))
    assert again(hers).page.status_code == 403


def test_once_she_has_gone_home_her_phone_has_no_table(at, hub, clock):
    start(hub, clock)
    hers = at(1).tap("This is Hope's phone")
    hub.act(ev.Left(player="p7"))
    finish_round(hub, clock)
    assert "no chair" in again(hers).text and "/table/1/" not in hers.page.text


def test_new_codes_shut_out_whoever_had_the_old_ones(asks, at, hostess, hub, access, clock):
    start(hub, clock)
    hers, pad, pin = asks("p5"), at(1).tap("Let her"), access.pin
    she = Screen(hostess).open("/hostess/table-codes").tap("Make new codes")
    assert "stop working" in she.text and again(hers).page.is_success
    assert "The tables have new codes" in she.agree().text
    assert again(hers).page.status_code == again(pad).page.status_code == 403
    assert at(1).page.is_success and access.pin == pin
    assert Access(hub.folder).table_path("night", 1) == access.table_path("night", 1)
