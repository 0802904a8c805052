"""An old phone's camera app, on loopback: MJPEG over HTTP, and RTSP."""

import base64
import re
import socketserver
import struct
import threading
import time
from contextlib import suppress
from itertools import count

import cv2

FPS = 20


class Phone(socketserver.ThreadingTCPServer):
    """It shows one picture until `play` gives it others. `state` is "on", "stalled" or "off"."""

    daemon_threads = True

    def __init__(self, picture, login=None):
        super().__init__(("127.0.0.1", 0), None)
        self.state, self.viewers = "on", 0
        self._login = login and base64.b64encode(login.encode()).decode()
        self.play([picture])
        self.address = f"127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def play(self, pictures, fps=FPS):
        """In real time from now. The last one stays."""
        self._film = (
            [cv2.imencode(".jpg", each)[1].tobytes() for each in pictures],
            fps,
            time.time(),
        )

    def __exit__(self, *_):
        self.state = "off"
        self.shutdown()
        self.server_close()

    def finish_request(self, request, _):
        with suppress(OSError), request.makefile("rb") as lines:
            while self.state != "off" and (head := _head(lines)):
                (self._rtsp if "RTSP/1.0" in head else self._http)(request, head)

    def _refuses(self, head):
        return self._login and self._login not in head

    def _jpegs(self):
        self.viewers += 1
        try:
            while self.state != "off":
                jpegs, fps, start = self._film
                if self.state == "on":
                    yield jpegs[min(int((time.time() - start) * fps), len(jpegs) - 1)]
                time.sleep(1 / FPS)
        finally:
            self.viewers -= 1

    def _http(self, request, head):
        if self._refuses(head):
            request.sendall(f"HTTP/1.1 401 Unauthorized\r\n{_CHALLENGE}\r\n".encode())
        elif not head.startswith("GET /video"):
            request.sendall(b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n<h1>Camera</h1>")
        else:
            kind = "Content-Type: multipart/x-mixed-replace;boundary=frame"
            request.sendall(f"HTTP/1.1 200 OK\r\n{kind}\r\n\r\n".encode())
            for jpeg in self._jpegs():
                part = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {len(jpeg)}\r\n\r\n"
                request.sendall(part.encode() + jpeg + b"\r\n")
        raise ConnectionAbortedError

    def _rtsp(self, request, head):
        verb, body = head.split()[0], ""
        status, more = "200 OK", "Session: 1\r\n"
        if self._refuses(head):
            status, more = "401 Unauthorized", _CHALLENGE
        elif verb == "DESCRIBE":
            body = "v=0\r\ns=Phone\r\nt=0 0\r\nm=video 0 RTP/AVP 26\r\na=control:video\r\n"
        elif verb == "SETUP" and "TCP" not in head:
            status = "461 Unsupported Transport"
        elif verb == "SETUP":
            more += "Transport: RTP/AVP/TCP;unicast;interleaved=0-1\r\n"
        number = re.search(r"CSeq: (\d+)", head)[1]
        reply = f"RTSP/1.0 {status}\r\nCSeq: {number}\r\n{more}Content-Length: {len(body)}\r\n\r\n"
        request.sendall((reply + body).encode())
        if verb == "PLAY":
            numbers = count()
            for frame, jpeg in enumerate(self._jpegs()):
                request.sendall(b"".join(_packets(jpeg, frame * 90_000 // FPS, numbers)))


_CHALLENGE = 'WWW-Authenticate: Basic realm="phone"\r\n'


def _head(lines):
    return b"".join(
        iter(lambda: lines.readline().replace(b"\r\n", b"\n").lstrip(b"\n"), b"")
    ).decode()


def _packets(jpeg, stamp, numbers):
    """A JPEG as RTP packets inside the RTSP connection, by RFC 2435."""
    tables = b"".join(jpeg[at.end() :][:64] for at in re.finditer(rb"\xff\xdb\0C[\0\1]", jpeg))
    height, width = struct.unpack_from(">HH", jpeg, jpeg.index(b"\xff\xc0\0\x11") + 5)
    scan = jpeg[jpeg.index(b"\xff\xda\0\x0c") + 14 :]
    for at in range(0, len(scan), 1400):
        last = at + 1400 >= len(scan)
        packet = struct.pack(">BBHII", 0x80, 26 | last << 7, next(numbers) % 65536, stamp, 1)
        packet += struct.pack(">IBBBB", at, 1, 255, width // 8, height // 8)
        packet += b"" if at else struct.pack(">HH", 0, len(tables)) + tables
        packet += scan[at : at + 1400]
        yield struct.pack(">cBH", b"$", 0, len(packet)) + packet
