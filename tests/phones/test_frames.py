"""Who may send frames, and how many of what size."""

import socket
import ssl
from contextlib import suppress

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco_phones.camera import LONG_SIDE, MOST_FPS, Unwanted, check_frame
from bunco_phones.frames import MOST_BYTES
from tests.phones.conftest import Phone, jpeg


def test_only_this_tables_code_for_tonight_may_send(laptop):
    phone = Phone(laptop, table=1)
    own, phone.path = phone.path, phone.path.replace("/1/", "/0/")
    assert phone.post().status_code == 403
    laptop.seat()
    phone.path = own
    assert "not one of tonight's table codes" in phone.post().json()["refused"]
    assert laptop.hub.devices.all() == []


def test_a_bad_frame_is_refused_and_the_table_plays_on(laptop, phone):
    good = jpeg(phone.tray.frame)
    for status, content, label in [
        (400, b"", {}),
        (400, b"\x89PNG" + good, {}),
        (400, good[:100], {}),
        (413, jpeg(np.zeros((2000, 2000), np.uint8)), {}),
        (413, jpeg(np.zeros((2, 900), np.uint8)), {}),
        (400, good, {"seconds": "nan"}),
        (429, good, {"seconds": 1}),
        (411, iter([good]), {}),
    ]:
        laptop.passes(0.05)
        assert phone.post(content, **label).status_code == status
    phone.throws((1, 2, 4))
    assert phone.waits_until(laptop.rolls) == [(1, 2, 4)]


def test_what_is_no_picture_sets_no_table_up(laptop):
    assert Phone(laptop).post(b"hello").status_code == 400
    assert laptop.hub.devices.all() == []


@given(st.integers(0, 620), st.binary(max_size=4), st.integers(0, 700))
def test_a_spoiled_header_is_refused_or_unpacks_to_a_small_picture(at, junk, cut):
    good = jpeg(np.zeros((120, 160, 3), np.uint8))
    spoiled = (good[:at] + junk + good[at + len(junk) :])[: len(good) - cut]
    with suppress(Unwanted):
        check_frame(spoiled)
        pixels = cv2.imdecode(np.frombuffer(spoiled, np.uint8), cv2.IMREAD_COLOR)
        assert pixels is None or max(pixels.shape) <= LONG_SIDE


def begin_upload(laptop, phone, length):
    accepting = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    accepting.check_hostname, accepting.verify_mode = False, ssl.CERT_NONE
    wire = accepting.wrap_socket(socket.create_connection(("127.0.0.1", laptop.ports[1]), 30))
    wire.sendall(
        f"POST {phone.path}/camera/frame?phone={phone.name}&seconds={laptop.now} HTTP/1.1\r\n"
        f"Host: 127.0.0.1\r\nContent-Length: {length}\r\n\r\n".encode()
    )
    return wire


def test_a_large_frame_is_refused_before_it_is_sent(laptop, phone):
    with begin_upload(laptop, phone, MOST_BYTES + 1) as wire:
        assert wire.recv(12) == b"HTTP/1.1 413"


@pytest.mark.slow
def test_a_stalled_upload_holds_nothing_up(laptop, phone):
    with begin_upload(laptop, phone, 1000):
        phone.throws((1, 2, 4))
        assert phone.waits_until(laptop.rolls) == [(1, 2, 4)]


def test_too_many_frames_in_a_second_are_refused(laptop):
    phone = Phone(laptop)
    answers = [phone.post(seconds=n / 100).status_code for n in range(MOST_FPS + 2)]
    assert answers == [200] * MOST_FPS + [429] * 2


@pytest.mark.slow
def test_only_a_rolls_own_picture_is_kept_and_no_guest_sees_one(laptop, phone):
    phone.throws((1, 2, 4))
    phone.waits_until(lambda: len(list(laptop.folder.rglob("*.jpg"))) == 1)
    assert not (laptop.folder / "clips").exists()
    live = f"/hostess/trays/{laptop.hub.devices.at(0).id}/camera"
    assert laptop.hostess.get(live).headers["content-type"] == "image/jpeg"
    assert phone.browser.get(live).url.path == "/sign-in"
    assert phone.films(phone.tray.rest(0)) == {}
