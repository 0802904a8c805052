import json

import pytest

from bunco_hub.web import lid_card_text
from tests.hub.web.looks import words
from tests.hub.web.nights import start
from tests.hub.web.scores.stories import tap

WIFI = {"version": 1, "ssid": "Bunco; night", "password": "three-sixes"}


def test_the_card_has_the_pin_and_the_address(hostess, access):
    card = words(hostess.get("/hostess/lid-card"))
    assert f"{access.pin[:3]} {access.pin[3:]}" in card
    assert (
        "http://bunco.local:8021/hostess" in card
        and "Wi-Fi" not in card.partition("The lid card")[2]
    )


def test_the_card_also_works_where_the_hub_gets_another_number(hostess, app):
    app.state.site.listens_on = "0.0.0.0"
    card = hostess.get("/hostess/lid-card", headers={"host": "192.168.1.7:8021"})
    assert "another network" in card.text and ".local:8021/hostess" in words(card)


def test_the_terminal_gets_the_same_card(access, hub):
    (hub.folder / "wifi.json").write_text(json.dumps(WIFI))
    card = lid_card_text(access, "10.42.0.1", 8021)
    assert f"http://10.42.0.1:8021{access.sign_in_path}" in card
    assert f"PIN {access.pin[:3]} {access.pin[3:]}" in card
    assert "three-sixes" in card and "█" in card


def test_a_hub_on_every_interface_gives_an_address_that_a_phone_can_use(access):
    card = lid_card_text(access, "0.0.0.0", 8021)
    assert "0.0.0.0" not in card and "127.0.0.1" not in card and ".local:8021" in card


@pytest.mark.parametrize(
    ("stored", "shown"),
    [(json.dumps(WIFI), True), (json.dumps({**WIFI, "version": 3}), False), ("{", False)],
)
def test_the_kits_own_wifi_is_on_the_card_and_the_board(stored, shown, hostess, guest, hub):
    (hub.folder / "wifi.json").write_text(stored)
    for page in (hostess.get("/hostess/lid-card"), guest.get("/")):
        assert ("QR code: join the Wi-Fi" in page.text) == shown


def test_both_cards_say_what_to_do_about_mobile_data_a_full_hotspot_and_the_tv(
    hostess, access, hub
):
    (hub.folder / "wifi.json").write_text(json.dumps({**WIFI, "version": 2, "places": 7}))
    for card in (words(hostess.get("/hostess/lid-card")), lid_card_text(access, "10.42.0.1", 8021)):
        for tip in ("Turn off mobile data", "holds 7 things", "on a TV"):
            assert tip in card


def test_a_new_pin_signs_everyone_else_out_but_stops_no_table(hostess, guest, access, hub, clock):
    start(hub, clock)
    old_code, table = access.sign_in_path, access.table_path(hub.night_id, 1)
    guest.get(old_code)
    assert "Print the new card" in words(tap(hostess, "/hostess/lid-card", "Make a new PIN"))
    assert guest.get("/hostess/lid-card").url.path == "/sign-in"
    assert "from an old card" in words(guest.get(old_code))
    assert guest.get(table).status_code == 200
