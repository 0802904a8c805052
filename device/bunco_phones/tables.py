"""Tonight's phone tables. Each is the table program, in a thread, and a device of the hub's."""

import asyncio
import logging
import threading
from contextlib import suppress
from pathlib import Path

from bunco_device.network.pairing import Broker
from bunco_device.program import TableProgram
from bunco_device.storage.orientation import Orientation
from bunco_device.trouble import CannotStart
from bunco_hub.hub import Hub
from bunco_hub.rules import Refused
from bunco_phones.camera import Label, PhoneCamera, Unwanted
from bunco_protocol import Knock

log = logging.getLogger(__name__)

MOST_PHONES = 8  # each sends about 5 Mbit/s; `make bench` shows that two cores keep up
_TEND_S = 0.1


class PhoneTable:
    def __init__(self, folder: Path, hub: Hub, broker: Broker) -> None:
        orientation = Orientation.load(folder, "phone")
        self.program = TableProgram(
            folder, hub.clock, hub=broker, orientation=orientation, camera_only=True
        )
        self.device, self.night = self.program.identity.id, hub.night_id
        self.camera = PhoneCamera(self.program, hub.clock)
        self.thread = threading.Thread(target=self.program.run, name="table", daemon=True)
        self.thread.start()

    def stop(self) -> None:
        self.camera.close()
        self.program.stop()
        self.thread.join(1)  # one that was switched off is saying BYE, and has saved everything


class PhoneTables:
    def __init__(self, hub: Hub) -> None:
        self.https_port = 0
        self._hub = hub
        self._broker: Broker | None = None
        self._tables: dict[int, PhoneTable] = {}

    def camera(self, table: int) -> PhoneCamera | None:
        return self._tables[table].camera if table in self._tables else None

    def has_tray(self, table: int) -> bool:
        return table not in self._tables and self._hub.devices.online(table)

    def camera_for(self, table: int, label: Label) -> PhoneCamera:
        """The camera that a frame is for. A phone's first frame may set its table up."""
        hub = self._hub
        if camera := self.camera(table):
            return camera
        if self._broker is None:
            raise Unwanted(503, "The laptop is starting.")
        if not label.claim:
            raise Unwanted(409, "This table's camera was switched off.")
        if hub.night is None or table >= hub.night.tables:
            raise Unwanted(409, "This table is not in play.")
        if self.has_tray(table):
            raise Unwanted(409, "This table has a tray. Switch it off to use a phone instead.")
        if hub.devices.at(table) and label.claim != "take":
            why = "This table's tray is offline. A phone can take over, but any rolls that the "
            raise Unwanted(409, why + "tray has yet to send will not count.")
        if len(self._tables) >= MOST_PHONES:
            why = f"One laptop can watch {MOST_PHONES} tables, and it has that many."
            raise Unwanted(409, f"{why} Tap in this table's rolls instead.")
        try:
            phone = self._start(table)
            identity = phone.program.identity
            hub.devices.admit(Knock(tray=identity.id, secret=identity.secret), table)
        except (CannotStart, Refused) as error:
            raise Unwanted(409, str(error)) from None
        return phone.camera

    async def run(self, broker: Broker) -> None:
        """Until cancelled. First it takes up the tables that the last run left."""
        self._broker = broker
        for device in self._hub.devices.all():
            if device.table is not None and self._folder(device.table).exists():
                try:
                    self._start(device.table)
                except CannotStart as error:
                    log.warning("%s", error)
        try:
            while True:
                for table, phone in list(self._tables.items()):
                    phone.camera.tend()
                    if self._finished(table, phone):
                        await self._retire(table)
                await asyncio.sleep(_TEND_S)
        finally:
            self._broker, night = None, self._hub.night
            for table in list(self._tables):
                await self._retire(table, keep_place=bool(night and night.stage != "over"))

    def _folder(self, table: int) -> Path:
        return self._hub.folder / "phones" / str(table)

    def _start(self, table: int) -> PhoneTable:
        assert self._broker
        self._tables[table] = PhoneTable(self._folder(table), self._hub, self._broker)
        return self._tables[table]

    def _finished(self, table: int, phone: PhoneTable) -> bool:
        """A phone serves one table for one night, since that is all that its code is good for."""
        device = self._hub.devices.at(table)
        if device is None or device.id != phone.device or not phone.thread.is_alive():
            return True
        return phone.night != self._hub.night_id and phone.program.table.settled

    async def _retire(self, table: int, *, keep_place: bool = False) -> None:
        phone = self._tables.pop(table)
        if not keep_place:
            with suppress(Refused):  # she has removed it herself
                self._hub.devices.remove(phone.device)
        await asyncio.to_thread(phone.stop)
