import json
import socket
import stat

import pytest

from bunco_device.network.pairing import Broker, hub_url, likely_hubs, search
from bunco_device.storage.identity import Identity
from bunco_device.trouble import CannotStart
from bunco_hub.mqtt.broker import free_port
from bunco_protocol import Welcome
from tests.device.room import Door


@pytest.fixture
def identity(tmp_path):
    return Identity.load(tmp_path, None)


@pytest.fixture
def door():
    doors = []
    yield lambda answer: doors.append(Door(answer)) or doors[-1]
    for each in doors:
        each.close()


def test_a_tray_keeps_its_name_and_hides_its_secret(identity, tmp_path):
    assert Identity.load(tmp_path, None) == identity
    assert stat.S_IMODE(identity.path.stat().st_mode) == 0o600
    assert identity.secret not in repr(identity)


def test_a_card_copied_to_another_board_is_another_tray(tmp_path):
    first = Identity.load(tmp_path, "10000000aa")
    assert Identity.load(tmp_path, "10000000aa") == first
    copy = Identity.load(tmp_path, "10000000bb")
    assert copy.id != first.id
    assert copy.secret != first.secret


@pytest.mark.parametrize("content", ["", "\0\0", "[]", '{"format": 1, "tray": "A/#", "secret": 1}'])
def test_a_damaged_identity_is_replaced(identity, tmp_path, content):
    identity.path.write_text(content)
    assert Identity.load(tmp_path, None).secret != identity.secret


def test_a_newer_identity_is_refused_and_left_alone(identity, tmp_path):
    identity.path.write_text('{"format": 2}')
    with pytest.raises(CannotStart, match="newer release"):
        Identity.load(tmp_path, None)
    assert json.loads(identity.path.read_text()) == {"format": 2}


def test_where_a_table_looks_for_its_hub(mocker):
    def on(address, netmask="255.255.255.0"):
        return [mocker.Mock(family=socket.AF_INET, address=address, netmask=netmask)]

    networks = {"lo": on("127.0.0.1", "255.0.0.0"), "docker0": on("172.17.0.1")}
    mocker.patch("psutil.net_if_addrs", return_value=networks)
    assert len(likely_hubs("http://127.0.0.1:8021")) == 2
    networks |= {"wlan0": on("10.42.0.37"), "eth0": on("169.254.3.4", "255.255.0.0")}
    assert likely_hubs("http://192.0.2.9:80") == [
        "http://192.0.2.9:80",
        "http://127.0.0.1:8021",
        "http://10.42.0.1:8021",
        "http://bunco-hub.local:8021",
    ]


def test_the_search_passes_silence_strangers_and_other_clubs_and_remembers(identity, door):
    ours = door(Welcome(status="paired", broker_port=1883).encode())
    others = [door(b"<html>router</html>"), door(Welcome(status="closed").encode())]
    hubs = [f"http://127.0.0.1:{free_port()}", *(each.url for each in others), ours.url]
    assert search(hubs, identity).broker == Broker("127.0.0.1", 1883)
    assert Identity.load(identity.path.parent, None).hub == ours.url


def test_a_hub_of_another_version_is_named_as_that(identity, door):
    found = search([door(b'{"v": 2}').url], identity)
    assert (found.broker, found.pages) == (None, ("UPDATE",))
    assert "same release" in found.news


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("hub.example", "http://hub.example:8021"),
        ("localhost:9000", "http://localhost:9000"),
        ("http://[::1]:9000/", "http://[::1]:9000"),
    ],
)
def test_a_hubs_address_may_be_short(text, url):
    assert hub_url(text) == url


@pytest.mark.parametrize("text", ["", "mqtt://hub", "hub:port", "my hub", "http://[", "hub:99999"])
def test_a_wrong_address_is_shown_the_right_form(text):
    with pytest.raises(ValueError, match="in the form"):
        hub_url(text)
