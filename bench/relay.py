"""The least that any hub could do: take a message, make one synced commit, and answer."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from paho.mqtt.client import Client, MQTTMessage

from bench.crowd import connect
from bunco_sim.trials.child_process import strings

_ANSWER = b"x" * 650  # as long as a view


def relay(ready: Callable[[], None], database: Path, port: int, tables: int) -> None:
    db = sqlite3.connect(database, check_same_thread=False)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("CREATE TABLE events (payload BLOB)")

    def answer(client: Client, _: object, message: MQTTMessage) -> None:
        with db:
            db.execute("INSERT INTO events VALUES (?)", [message.payload])
        for table in range(tables if message.topic == "bare/in/bell" else 1):
            client.publish(f"bare/out/{table}", _ANSWER)

    client = connect("relay", port)
    client.on_message, client.on_subscribe = answer, lambda *_: ready()
    client.subscribe("bare/in/+")
    client.loop_start()


if __name__ == "__main__":
    _line, _settings = strings()
    relay(lambda: _line.send("ready"), *_settings)
    with suppress(EOFError):
        _line.recv()
