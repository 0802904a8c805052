"""The hub's check, against the real hub and its Mosquitto on loopback."""

import asyncio
import json
from dataclasses import replace

from bunco_device.doctor import report
from bunco_device.doctor.hub import check_hub
from bunco_device.storage.identity import Identity
from bunco_hardware.mock import MockRig
from bunco_hub.hub import Hub
from bunco_hub.mqtt.broker import free_port
from bunco_hub.serve import serving
from bunco_hub.store import Store
from bunco_hub.web import Access, create_app
from tests.programs import need


def test_from_a_new_table_to_a_paired_one_to_a_removed_one(alone, tmp_path):
    need("mosquitto")
    context = replace(alone, rig=MockRig())

    async def story():
        hub = Hub(Store(tmp_path / "hub"))
        async with serving(hub, create_app(hub, Access(hub.folder)), "127.0.0.1", 0) as served:

            def check():
                return asyncio.to_thread(check_hub, context, [f"http://127.0.0.1:{served.port}"])

            new = await check()
            assert (new.verdict, hub.devices.all()) == ("warning", [])

            identity = Identity.load(tmp_path, None)
            paired = await check()
            assert paired.verdict == "ok", paired
            assert json.loads(identity.path.read_text())["secret"] not in report([paired])

            broker, hub.devices.broker = hub.devices.broker, ("127.0.0.1", free_port())
            down = await check()
            assert (down.verdict, "is down" in down.words) == ("FAILED", True)

            hub.devices.broker = broker
            served.mosquitto.allow({})
            refused = await check()
            assert (refused.verdict, "add it again" in refused.words) == ("FAILED", True)

            hub.devices.remove(identity.id)
            hub.devices.open_pairing()
            removed = await check()
            assert (removed.verdict, "Add table" in removed.words) == ("warning", True)
            assert hub.devices.codes[0] not in report([removed])

    asyncio.run(story())


def test_a_real_table_with_no_hub_fails(alone):
    finding = check_hub(alone, [f"http://127.0.0.1:{free_port()}"])
    assert (finding.verdict, "--hub" in finding.words) == ("FAILED", True)
