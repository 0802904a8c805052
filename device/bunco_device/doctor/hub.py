"""The way to the hub: its pages, its pairing and its broker."""

import http.client
import time
from collections.abc import Sequence
from contextlib import closing
from typing import Any
from urllib.parse import urlsplit

from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from bunco_device.doctor.context import Context
from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.network.pairing import Broker, likely_hubs, search
from bunco_device.storage.identity import Identity, board_serial
from bunco_device.trouble import CannotStart

_TIMEOUT_S = 2.0  # in real time, as it is the network's
_SLOW_MS = 250


def check_hub(context: Context, hubs: Sequence[str] | None) -> Finding:
    identity = None
    # Only a table that has run has a name. Making one up here could add a tray to the hub.
    if (context.folder / "tray.json").exists():
        try:
            identity = Identity.load(context.folder, None if context.rig else board_serial())
        except CannotStart as error:
            return Finding("Hub", Verdict.FAILED, str(error))
    hubs = hubs or likely_hubs(identity.hub if identity else None)
    hub = next(filter(_answers, hubs), None)
    if hub is None:
        return context.absent(
            "Hub",
            f"No hub answers at {', '.join(hubs)}. Check that it is on and that this table is on "
            "its Wi-Fi, or name it with --hub.",
        )
    if identity is None:
        words = (
            f'It answers at {hub}. Start this table, and tap "Add table" on the hostess\'s page.'
        )
        return Finding("Hub", Verdict.WARNING, words)
    found = search([hub], identity)
    if found.broker:
        return _check_broker(context, hub, found.broker, identity)
    if found.pages in ((), ("UPDATE",), ("REFUSED",)):
        words = found.news if found.pages else f"What answers at {hub} is not a hub. Check --hub."
        return Finding("Hub", Verdict.FAILED, words)
    # Not the search's own news, which may hold a pairing code.
    words = f'It answers at {hub}, but the hostess has yet to add this table with "Add table".'
    return Finding("Hub", Verdict.WARNING, words)


def _answers(hub: str) -> bool:
    try:
        with closing(http.client.HTTPConnection(urlsplit(hub).netloc, timeout=_TIMEOUT_S)) as web:
            web.request("GET", "/")
            return web.getresponse().status == http.client.OK
    except (OSError, ValueError, http.client.HTTPException):
        return False


def _check_broker(context: Context, hub: str, broker: Broker, identity: Identity) -> Finding:
    where = f"{broker.host}:{broker.port}"
    start = context.clock()
    try:
        answer = _log_in(broker, identity)
    except OSError as error:
        advice = "Restart the hub, and check that no firewall blocks that port."
        return Finding("Hub", Verdict.FAILED, f"Its broker at {where} is down ({error}). {advice}")
    if answer.is_failure:
        advice = "Remove this table on the hostess's page, and add it again."
        return Finding("Hub", Verdict.FAILED, f"Its broker at {where} says: {answer}. {advice}")
    taken_ms = 1000 * (context.clock() - start)
    words = f"Paired with {hub}; its broker let this table in after {taken_ms:.0f} ms."
    if taken_ms > _SLOW_MS:
        advice = "That is slow: move nearer, and check that Wi-Fi power saving is off."
        return Finding("Hub", Verdict.WARNING, f"{words} {advice}")
    return Finding("Hub", Verdict.OK, words)


def _log_in(broker: Broker, identity: Identity) -> Any:
    """The broker's answer to this table's login."""
    answers = []
    client = Client(CallbackAPIVersion.VERSION2, client_id=identity.id)
    client.username_pw_set(identity.id, identity.secret)
    client.on_connect = lambda _client, _data, _flags, reason, _more: answers.append(reason)
    client.connect(broker.host, broker.port)
    give_up = time.monotonic() + 5 * _TIMEOUT_S
    while not answers and time.monotonic() < give_up and not client.loop(0.1):
        pass
    client.disconnect()
    if not answers:
        raise TimeoutError("it gave no answer")
    return answers[0]
