"""tray.json: who this device is to the hub. It holds the secret, so only its owner may read it."""

import hashlib
import json
import logging
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from bunco_device.trouble import CannotStart, newer_format
from bunco_disk.whole import write_whole
from bunco_protocol import Knock

log = logging.getLogger(__name__)

FORMAT = 1
_SERIAL = Path("/sys/firmware/devicetree/base/serial-number")


def board_serial() -> str | None:
    try:
        return _SERIAL.read_text(errors="replace").strip("\0 \n").lstrip("0") or None
    except OSError:
        return None


@dataclass
class Identity:
    path: Path
    id: str
    secret: str = field(repr=False)
    hub: str | None = None  # the last one that welcomed us

    @classmethod
    def load(cls, folder: Path, serial: str | None) -> "Identity":
        """A card copied or moved to another board becomes a new device, with a new secret."""
        path = folder / "tray.json"
        kept = cls._read(path)
        device = serial and f"pi-{hashlib.sha256(serial.encode()).hexdigest()[:10]}"
        if kept and device in (None, kept.id):
            return kept
        made = cls(path, device or f"tray-{secrets.token_hex(5)}", secrets.token_hex(16))
        try:
            made._save()
        except OSError as error:
            raise CannotStart(
                f"Cannot write {path}: {error.strerror}. Free some space, or name another folder "
                "with --data."
            ) from None
        return made

    def welcomed_by(self, hub: str) -> None:
        if hub != self.hub:
            self.hub = hub
            try:
                self._save()
            except OSError as error:
                log.warning("Cannot note the hub's address in %s: %s", self.path, error.strerror)

    @classmethod
    def _read(cls, path: Path) -> "Identity | None":
        try:
            kept = json.loads(path.read_bytes())
            if kept["format"] > FORMAT:
                raise newer_format(path, kept["format"], FORMAT)
            login = Knock(tray=kept["tray"], secret=kept["secret"])
            hub = kept.get("hub")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise CannotStart(
                f"Cannot read {path}: {error.strerror}. Run as the user who owns it."
            ) from None
        except (ValueError, LookupError, TypeError):
            log.error("%s is damaged. The hostess must add this table again.", path)
            return None
        return cls(path, login.tray, login.secret, hub if isinstance(hub, str) else None)

    def _save(self) -> None:
        kept = {"format": FORMAT, "tray": self.id, "secret": self.secret, "hub": self.hub}
        write_whole(self.path, json.dumps(kept))
