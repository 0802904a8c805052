import pytest

from bunco_hub.rules import Refused
from bunco_protocol import Knock, Welcome

KNOCK = Knock(tray="tray-0a1b", secret="ab" * 16).encode()


def knock(client, **options):
    client.headers.pop("origin", None)
    return Welcome.decode(client.post("/pair", content=KNOCK, **options).content)


def test_a_new_pi_waits_until_the_hostess_picks_its_code(guest, hub):
    assert knock(guest).status == "closed"
    hub.devices.open_pairing()
    hub.devices.pair(knock(guest).code)
    assert knock(guest).status == "paired"


def test_a_pi_on_the_hubs_own_machine_pairs_by_itself(phone, hub):
    assert knock(phone(), headers={"x-forwarded-for": "127.0.0.1"}).status == "closed"
    assert knock(phone("127.0.0.1")).status == "paired"
    assert hub.devices.at(0).id == "tray-0a1b"


def test_with_the_built_in_broker_a_pi_and_the_hostess_are_told_why_it_cannot_join(phone, hub):
    assert knock(phone("127.0.0.1")).status == "paired"
    hub.devices.takes_pis = False
    assert knock(phone("127.0.0.1")).status == "paired"
    welcome = knock(phone())
    assert welcome.status == "closed" and "need Mosquitto" in welcome.reason
    with pytest.raises(Refused, match="need Mosquitto"):
        hub.devices.open_pairing()


def test_another_sites_page_on_that_machine_cannot_pair(phone, hub):
    elsewhere = {"origin": "http://other.example"}
    assert phone("127.0.0.1").post("/pair", content=KNOCK, headers=elsewhere).status_code == 403
    assert hub.devices.all() == []


@pytest.mark.parametrize(("sent", "why"), [(b"{", "JSON"), (b'{"v": 2}', "version 2")])
def test_a_knock_that_cannot_be_used_is_told_why(sent, why, guest):
    answer = guest.post("/pair", content=sent)
    assert answer.status_code == 400 and why in answer.text
