import logging

import httpx
import pytest

from tests.hub.web.looks import words
from tests.hub.web.nights import start

CARD = "/hostess/lid-card"


def wrong_pin(access):
    return f"{(int(access.pin) + 1) % 10**6:06}"


def signed_in(client):
    return client.get(CARD).url.path == CARD


def test_the_pin_signs_her_in_and_takes_her_where_she_was_going(guest, access):
    assert guest.get(CARD).url.params["next"] == CARD
    answer = guest.post(
        "/sign-in", data={"pin": f"{access.pin[:3]} {access.pin[3:]}", "next": CARD}
    )
    assert answer.url.path == CARD
    assert "HttpOnly" in answer.history[0].headers["set-cookie"]
    guest.post("/hostess/sign-out")
    assert not signed_in(guest)


@pytest.mark.parametrize("elsewhere", ["//other.example", "http://other.example", "/\\x", "/\t/x"])
def test_signing_in_never_leads_to_another_site(elsewhere, guest, access):
    data = {"pin": access.pin, "next": elsewhere}
    assert (
        guest.post("/sign-in", data=data, follow_redirects=False).headers["location"] == "/hostess"
    )


def test_five_wrong_pins_mean_a_wait_but_the_qr_code_and_other_phones_still_work(
    guest, phone, access, clock
):
    for _ in range(4):
        assert "not the PIN" in words(guest.post("/sign-in", data={"pin": wrong_pin(access)}))
    guest.post("/sign-in", data={"pin": wrong_pin(access)})
    assert "Wait 5 minutes" in words(guest.post("/sign-in", data={"pin": access.pin}))
    assert not signed_in(guest)

    other, scanning = phone("192.168.1.21"), phone()
    other.post("/sign-in", data={"pin": access.pin})
    scanning.get(access.sign_in_path)
    clock.advance(300)
    guest.post("/sign-in", data={"pin": access.pin})
    assert signed_in(other) and signed_in(scanning) and signed_in(guest)


@pytest.mark.parametrize("pin", ["", "12", "éééééé"])
def test_what_is_no_pin_gets_a_message_beside_the_field(pin, guest):
    answer = guest.post("/sign-in", data={"pin": pin})
    assert answer.status_code == 422 and 'aria-invalid="true"' in answer.text
    assert f'value="{pin}"' in answer.text


def test_no_secret_reaches_the_log(served, hub, clock, access, caplog):
    served.do(lambda: start(hub, clock))
    table = access.table_path(hub.night_id, 0)
    caplog.set_level(logging.DEBUG)
    with httpx.Client(base_url=served.url, headers={"origin": served.url}, trust_env=False) as her:
        assert her.get(access.sign_in_path).status_code == 303
        assert her.get(table).status_code == 200
        assert her.post("/sign-in", data={"pin": access.pin}).status_code == 303
    logged = " ".join(r.getMessage() for r in caplog.records if not r.name.startswith("http"))
    for secret in (access.pin, access.cookie, access.sign_in_path, table):
        assert secret not in logged
