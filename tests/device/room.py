"""The scripted hub behind a real Mosquitto and a real /pair route, all on loopback."""

import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from bunco_hub.mqtt.broker import free_port
from bunco_protocol import Ask, Channel, Knock, Picture, Welcome, topic
from bunco_protocol.topics import split_topic
from tests.device.stage import ScriptedHub
from tests.programs import need, wait_until


class Door:
    """Answers every knock with `answer`."""

    def __init__(self, answer, port=0):
        self.answer = answer
        self.knocks = []
        door = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                door.knocks.append(
                    Knock.decode(self.rfile.read(int(self.headers["Content-Length"])))
                )
                self.send_response(200)
                self.end_headers()
                self.wfile.write(door.answer)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", port), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class Room:
    def __init__(self, folder):
        self.hub = ScriptedHub()
        self.hub.play()
        self.pictures = {}
        self.tray = None
        self._folder = folder
        self._lock = threading.Lock()
        self.door = Door(b"")
        self.start_broker()

    def start_broker(self):
        """On a new port each time, as a restarted hub's may be."""
        self.port = free_port()
        config = self._folder / "mosquitto.conf"
        config.write_text(f"listener {self.port} 127.0.0.1\nallow_anonymous true\n")
        self._broker = subprocess.Popen(
            [need("mosquitto"), "-c", config], stderr=subprocess.DEVNULL
        )
        self._client = Client(CallbackAPIVersion.VERSION2)
        self._client.on_message = self._on_message
        wait_until(self._connect)
        subscribed = threading.Event()
        self._client.on_subscribe = lambda *_: subscribed.set()
        self._client.subscribe([(topic("+", each), 0) for each in ("report", "picture")])
        self._client.loop_start()
        assert subscribed.wait(30)
        self.door.answer = Welcome(status="paired", broker_port=self.port).encode()

    def kill_broker(self):
        self._client.disconnect()
        self._client.loop_stop()
        self._broker.kill()
        self._broker.wait()

    def tell(self, **changes):
        with self._lock:
            self.hub.change(**changes)
            self.send(Channel.VIEW, self.hub.view())

    def send(self, channel, payload):
        self._client.publish(topic(self.tray, channel), payload)

    def ask(self, request, picture=None):
        self.send(Channel.ASK, Ask(request=request, picture=picture).encode())
        return wait_until(lambda: self.pictures.get(request)).jpeg

    @property
    def story(self):
        return [getattr(event, "dice", event.kind) for event in self.hub.log]

    @property
    def troubles(self):
        return " ".join(self.hub.reports[-1].health.troubles) if self.hub.reports else ""

    def close(self):
        self.kill_broker()
        self.door.close()

    def _connect(self):
        try:
            return self._client.connect("127.0.0.1", self.port) == 0
        except OSError:
            return False

    def _on_message(self, client, _, message):
        self.tray, channel = split_topic(message.topic)
        if channel == Channel.PICTURE:
            picture = Picture.decode(message.payload)
            self.pictures[picture.request] = picture
        else:
            with self._lock:
                self.send(Channel.VIEW, self.hub.take(message.payload))
