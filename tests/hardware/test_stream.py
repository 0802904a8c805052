"""A phone's camera app as the camera."""

import socket
import ssl
import subprocess
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco_hardware import Fault, open_camera
from bunco_hardware.camera import public_name, stream
from tests.phone import Phone
from tests.programs import need, wait_until

BLUE, RED = (np.full((48, 64, 3), colour, np.uint8) for colour in ((200, 0, 0), (0, 0, 200)))


@pytest.fixture
def phone(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Phone(BLUE, login="ann:s3cret") as phone:
        yield phone


@pytest.fixture(params=["http", "rtsp"])
def url(request, phone):
    return f"{request.param}://ann:s3cret@{phone.address}/video"


def colour(frame):
    return ("blue", "green", "red")[frame.pixels[24, 32].argmax()]


def read_until_it_fails(camera):
    with pytest.raises(Fault, match=r"127.0.0.1:\d+ has stopped sending pictures") as fault:
        for _ in range(1000):
            camera.read()
    assert "s3cret" not in str(fault.value)


def test_a_stream_gives_live_frames_and_is_let_go(phone, url):
    with closing(open_camera(url)) as camera:
        first = camera.read()
        assert (camera.live, colour(first), first.pixels.shape) == (True, "blue", (48, 64, 3))
        phone.play([RED])
        wait_until(lambda: colour(camera.read()) == "red")
        assert camera.read().seconds > first.seconds
    wait_until(lambda: not phone.viewers)


@pytest.mark.slow
def test_a_slow_reader_gets_the_present_and_not_a_backlog(phone, url):
    with closing(open_camera(url)) as camera:
        phone.play([BLUE] * 10 + [RED])
        wait_until(lambda: [colour(frame) for frame in list(camera._frames)] == ["red", "red"])
        assert colour(camera.read()) == "red"


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["stalled", "off"])
def test_a_stream_that_stops_says_so_and_can_be_opened_again(
    phone, url, trouble, monkeypatch, capfd
):
    monkeypatch.setattr(stream, "STALL_S", 1)
    with closing(open_camera(url)) as camera:
        phone.state = trouble
        read_until_it_fails(camera)
    phone.state = "on"
    with closing(open_camera(url)) as camera:
        assert colour(camera.read()) == "blue"
    assert "s3cret" not in "".join(capfd.readouterr())


@pytest.mark.parametrize(
    "address",
    ["http://ann:wr0ng@{}/video", "rtsp://ann:wr0ng@{}/video", "http://ann:s3cret@{}/?pwd=wr0ng"],
)
def test_a_wrong_password_or_page_is_explained_without_showing_it(phone, address, capfd):
    with pytest.raises(Fault, match=f"{phone.address} gives no video.*password.*/video") as fault:
        open_camera(address.format(phone.address))
    said = str(fault.value) + "".join(capfd.readouterr())
    assert "wr0ng" not in said
    assert "s3cret" not in said
    assert (fault.value.sign, fault.value.needs_restart) == ("NO CAMERA", False)


@pytest.mark.parametrize("scheme", ["http", "rtsp"])
@pytest.mark.parametrize("listens", [False, True], ids=["app closed", "app never answers"])
def test_a_dead_stream_is_given_up(scheme, listens, monkeypatch):
    monkeypatch.setattr(stream, "OPEN_S", 0.3)
    with socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        if listens:
            dead.listen()
        with pytest.raises(Fault, match="gives no video") as fault:
            open_camera(f"{scheme}://127.0.0.1:{dead.getsockname()[1]}/video")
    assert not fault.value.needs_restart


@pytest.mark.parametrize("typed", ["htp://ann:s3cret@phone/video", "ann:s3cret@phone:8080/video"])
def test_a_mistyped_address_is_told_how_to_begin(typed):
    with pytest.raises(Fault, match="http:// or rtsp://") as fault:
        open_camera(typed)
    assert "s3cret" not in str(fault.value)


@given(st.text("XYZ@:/?#%& ", min_size=1))
def test_no_part_of_any_password_is_in_a_streams_public_name(password):
    for url in (f"rtsp://ann:{password}@phone:554/live", f"http://phone/video?pwd={password}"):
        assert public_name(url) in ("rtsp://phone:554", "http://phone", "rtsp://...", "http://...")


def test_a_camera_apps_own_certificate_is_named_as_the_cause(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    pem = tmp_path / "phone.pem"
    make = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=phone"]
    subprocess.run([need("openssl"), *make, "-keyout", pem, "-out", pem], capture_output=True)
    secure = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    secure.load_cert_chain(pem)
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as app:
        app.socket = secure.wrap_socket(app.socket, server_side=True)
        threading.Thread(target=app.serve_forever, args=[0.01], daemon=True).start()
        with pytest.raises(Fault, match="certificate") as fault:
            open_camera(f"https://ann:s3cret@127.0.0.1:{app.server_port}/video")
        app.shutdown()
    assert "password" not in str(fault.value)
