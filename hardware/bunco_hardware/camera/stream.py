"""A camera on the network, such as an old phone with a camera app."""

import socket
import ssl
import time
from collections import deque
from threading import Condition, Thread
from typing import Any
from urllib.parse import urlsplit

import cv2

from bunco_hardware.camera import timeouts
from bunco_hardware.camera.address import public_name
from bunco_hardware.camera.capture import open_quietly
from bunco_hardware.camera.frame import Frame
from bunco_hardware.fault import Fault

OPEN_S = 8.0
STALL_S = 4.0  # longer than a hiccup of the Wi-Fi
_SECURE_PORTS = {"https": 443, "rtsps": 322}
_SCHEMES = ("http", "rtsp", *_SECURE_PORTS)


class StreamCamera:
    """MJPEG over HTTP, or RTSP. A thread takes every frame as it comes and keeps the newest two,
    so that a slow reader skips frames and never falls behind the dice."""

    live = True

    def __init__(self, url: str) -> None:
        self._name = public_name(url)
        scheme, _, rest = url.partition("://")
        if scheme.lower() not in _SCHEMES:
            raise self._fault("is not an address that can be played. Begin it http:// or rtsp://")
        self._frames: deque[Frame] = deque(maxlen=2)
        self._news = Condition()
        self._ended = False
        try:
            capture = timeouts.within(timeouts.OPEN_S, lambda: _open(f"{scheme.lower()}://{rest}"))
        except (TimeoutError, cv2.error):
            capture = None
        if capture is None or not capture.isOpened():
            if _untrusted(url):
                raise self._fault(
                    "has a certificate that this computer does not trust. Use its http:// or "
                    "rtsp:// address instead."
                )
            raise self._fault(
                "gives no video. Check that its app is running, on this Wi-Fi, and that the "
                "address and any password are right. Many apps add /video."
            )
        self._thread = Thread(target=self._take, args=[capture], name="stream", daemon=True)
        self._thread.start()

    def _take(self, capture: Any) -> None:
        try:
            while not self._ended and (taken := capture.read())[0]:
                with self._news:
                    self._frames.append(Frame(taken[1], time.monotonic()))
                    self._news.notify()
        finally:
            with self._news:
                self._ended = True
                self._news.notify()
            capture.release()

    def read(self) -> Frame:
        with self._news:
            if self._news.wait_for(lambda: self._frames or self._ended, STALL_S) and self._frames:
                return self._frames.popleft()
        raise self._fault(
            "has stopped sending pictures. Keep the phone charging, with its screen on and its "
            "camera app in front, and near the router."
        )

    def close(self) -> None:
        self._ended = True
        self._thread.join(STALL_S + 1)  # many apps serve only one viewer at a time

    def _fault(self, what: str) -> Fault:
        return Fault(f"The camera at {self._name} {what}", "NO CAMERA")


def _untrusted(url: str) -> bool:
    """FFmpeg refuses a camera app's own certificate, and does not say that it has."""
    try:
        at = urlsplit(url)
        if usual_port := _SECURE_PORTS.get(at.scheme):
            with socket.create_connection((at.hostname, at.port or usual_port), STALL_S) as line:
                ssl.create_default_context().wrap_socket(line, server_hostname=at.hostname).close()
    except (OSError, ValueError) as error:
        return isinstance(error, ssl.SSLCertVerificationError)
    return False


def _open(url: str) -> Any:
    limits = {cv2.CAP_PROP_OPEN_TIMEOUT_MSEC: OPEN_S, cv2.CAP_PROP_READ_TIMEOUT_MSEC: STALL_S}
    settings = [number for name, s in limits.items() for number in (name, round(1000 * s))]
    # One decoding thread, because each further one holds back a frame.
    return open_quietly(url, cv2.CAP_FFMPEG, [*settings, cv2.CAP_PROP_N_THREADS, 1])
