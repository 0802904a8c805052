"""Phone tables come and go."""

import threading

import httpx
import psutil
import pytest

from bunco_device.program import TableProgram
from bunco_hardware.mock import MockRig
from bunco_hub.web import Access
from bunco_phones import tables
from bunco_protocol import Knock
from tests.hub.web.looks import words
from tests.phones.conftest import Phone
from tests.programs import wait_until


def test_the_tables_code_leads_past_the_warning_to_https(laptop):
    guest, path = laptop.browser("http"), Phone(laptop).path
    assert "A phone for each table" in laptop.tells_hostess()
    before = words(guest.get(path))
    assert "Show Details" in before and "Advanced" in before
    assert str(guest.get(f"{path}/camera").url).startswith(f"https://127.0.0.1:{laptop.ports[1]}/")


def test_the_codes_come_first_and_one_comes_back_when_its_phone_goes(laptop):
    page = laptop.tells_hostess()
    assert page.index("A phone for each table") < page.index("Open the night")
    laptop.ring()
    Phone(laptop).joins()
    assert "QR code: a camera" not in laptop.hostess.get("/hostess").text
    laptop.passes(2)
    wait_until(lambda: "a camera for Head Table" in laptop.hostess.get("/hostess").text)


def test_stopping_does_not_wait_for_a_sleeping_phone(laptop, caplog):
    with httpx.Client(verify=False, trust_env=False) as asleep:
        assert asleep.get(f"https://127.0.0.1:{laptop.ports[1]}/").is_success
        laptop.stop()
    laptop.start()
    assert "graceful shutdown" not in caplog.text


def test_a_page_on_https_still_sends_guests_to_http(laptop):
    secure = laptop.browser("https")
    secure.get(laptop.access.sign_in_path)
    card = secure.get("/hostess/lid-card", headers={"host": f"192.168.1.7:{laptop.ports[1]}"})
    assert f"http://192.168.1.7:{laptop.ports[0]}" in card.text


@pytest.mark.slow
def test_after_a_restart_the_phone_carries_on_by_itself(laptop, phone):
    phone.throws((1, 1, 4))
    phone.waits_until(laptop.rolls)
    laptop.stop()
    laptop.passes(30)
    laptop.start()
    phone.joins().throws((2, 3, 5))
    phone.waits_until(lambda: len(laptop.rolls()) > 1)
    assert laptop.rolls() == [(1, 1, 4), (2, 3, 5)]
    assert "not watching" in phone.shows()


def test_one_table_too_many_is_told_what_to_do(laptop, phone, monkeypatch):
    monkeypatch.setattr(tables, "MOST_PHONES", 1)
    assert "Tap in this table's rolls" in Phone(laptop, table=1).post().json()["refused"]


@pytest.mark.slow
@pytest.mark.parametrize("mosquitto", ["mosquitto"])
def test_with_mosquitto_a_pi_and_a_phone_share_a_night(laptop, phone, tmp_path):
    hub = [f"http://127.0.0.1:{laptop.ports[0]}"]
    pi = TableProgram(tmp_path / "pi", lambda: laptop.now, hub=hub, rig=MockRig())
    running = threading.Thread(target=pi.run)
    running.start()
    try:
        phone.waits_until(pi.in_play.is_set)
        assert "has a tray" in Phone(laptop, table=1).post(claim="take").json()["refused"]
        pi.roll((1, 3, 3))
        phone.throws((1, 2, 4))
        phone.waits_until(lambda: laptop.rolls(0) and laptop.rolls(1))
        assert (laptop.rolls(0), laptop.rolls(1)) == ([(1, 2, 4)], [(1, 3, 3)])
    finally:
        pi.stop()
        running.join()


def test_without_mosquitto_nothing_invites_a_pi(laptop):
    listening = [c.laddr for c in psutil.Process().net_connections() if c.status == "LISTEN"]
    assert [at.ip for at in listening if at.port == laptop.hub.devices.broker[1]] == ["127.0.0.1"]
    assert "Pi tables need Mosquitto" in words(laptop.hostess.post("/hostess/trays/add"))


def test_a_tray_that_is_offline_gives_way_only_when_she_says_so(laptop):
    laptop.do(lambda: laptop.hub.devices.admit(Knock(tray="pi-1", secret="0" * 32), 0))
    phone = Phone(laptop)
    assert "tray is offline" in phone.post().json()["refused"]
    phone.claim = "take"
    phone.joins()
    assert laptop.hub.devices.get("pi-1").table is None


@pytest.mark.slow
def test_a_phone_that_the_hostess_removes_stays_off_until_it_is_started_again(laptop, phone):
    laptop.do(lambda: laptop.hub.devices.remove(laptop.hub.devices.at(0).id))
    wait_until(lambda: laptop.phones.camera(0) is None)
    assert "switched off" in phone.post().json()["refused"]
    phone.claim = "take"
    phone.joins().throws((1, 2, 4))
    assert phone.waits_until(laptop.rolls) == [(1, 2, 4)]


@pytest.mark.usefixtures("phone")
def test_the_next_night_starts_with_no_phones(laptop):
    laptop.seat()
    wait_until(lambda: not laptop.hub.devices.all())


@pytest.mark.slow
def test_it_opens_though_its_keys_cannot_be_saved_and_saves_them_when_it_can(laptop):
    laptop.stop()
    in_the_way = []
    for name in ("access.json", "https.pem"):
        (laptop.folder / name).unlink()
        in_the_way.append(laptop.folder / f"{name}.new")
        in_the_way[-1].mkdir()
    laptop.start()
    assert "Open the night" in laptop.tells_hostess()
    for folder in in_the_way:
        folder.rmdir()
    laptop.ring()
    assert Access(laptop.folder).cookie == laptop.access.cookie
    assert laptop.browser("https").get("/").is_success
