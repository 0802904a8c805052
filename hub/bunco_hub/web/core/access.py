"""Who may do what: the hostess's PIN and key, and each table's token."""

import hashlib
import hmac
import math
import secrets
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from bunco_disk.whole import write_whole

FILE = "access.json"
VERSION = 1
# Wrong PINs allowed, and over how many seconds. The second stops a guesser who changes address.
TRIES_EACH = (5, 300)
TRIES_IN_ALL = (30, 3600)


class BadAccessFile(Exception):
    """The secrets cannot be read. The text says what to do."""


class _Version(BaseModel):
    version: int = VERSION


class _Secrets(_Version):
    pin: Annotated[str, Field(pattern=r"^[0-9]{6}$", repr=False)]
    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22,}$", repr=False)]
    tables: Annotated[str, Field(min_length=32, repr=False)]


class Access:
    """The secrets in a data folder, made on first use. On a full disk they wait for `save`.

    With `trust_loopback`, every browser on this machine is the hostess. It is for the demo.
    """

    def __init__(
        self,
        folder: Path,
        clock: Callable[[], float] = time.monotonic,
        *,
        trust_loopback: bool = False,
    ) -> None:
        self.folder = folder
        self.clock = clock
        self.trust_loopback = trust_loopback
        self._file = folder / FILE
        self._wrong: deque[tuple[float, str]] = deque(maxlen=TRIES_IN_ALL[0])
        self._saved = self._file.exists()
        self._secrets = self._read() if self._saved else _made(secrets.token_hex(32))
        self.save_if_possible()

    @property
    def pin(self) -> str:
        return self._secrets.pin

    @property
    def sign_in_path(self) -> str:
        return f"/sign-in/{self._secrets.key}"

    @property
    def cookie(self) -> str:
        """What a signed-in browser holds. It outlives a restart, and reveals neither secret."""
        return _sign(self._secrets.key, "hostess")

    def renew(self) -> None:
        """A new PIN and key, which signs everyone out. The tables' codes keep working."""
        self._write(_made(self._secrets.tables))

    def renew_tables(self) -> None:
        self._write(self._secrets.model_copy(update={"tables": secrets.token_hex(32)}))

    def save(self) -> None:
        if not self._saved:
            self._write(self._secrets)

    def save_if_possible(self) -> None:
        with suppress(BadAccessFile):
            self.save()

    def is_key(self, key: str) -> bool:
        return same(key, self._secrets.key)

    def wait_s(self, peer: str) -> int:
        """How long this address must wait before it may try a PIN."""
        everyone = [when for when, _ in self._wrong]
        hers = [when for when, who in self._wrong if who == peer]
        waits = [
            times[-tries] + window_s - self.clock()
            for times, (tries, window_s) in ((hers, TRIES_EACH), (everyone, TRIES_IN_ALL))
            if len(times) >= tries
        ]
        return math.ceil(max([0.0, *waits]))

    def try_pin(self, pin: str, peer: str) -> bool:
        if self.wait_s(peer):
            return False
        if same(pin, self.pin):
            return True
        self._wrong.append((self.clock(), peer))
        return False

    def table_path(self, night: str, table: int) -> str:
        """The address that scores for the table at this position, on this night alone."""
        return f"/table/{table}/{_sign(self._secrets.tables, f'{night}/{table}')[:20]}"

    def _read(self) -> _Secrets:
        try:
            stored = self._file.read_bytes()
            if _Version.model_validate_json(stored).version > VERSION:
                raise BadAccessFile(f"{self._file} is from a newer release. Update this hub.")
            found = _Secrets.model_validate_json(stored)
        except ValidationError:
            raise BadAccessFile(
                f"{self._file} is damaged. Delete it, and the hub makes a new PIN and lid card."
            ) from None
        except OSError as error:
            raise BadAccessFile(f"Cannot read {self._file}: {error.strerror}.") from None
        with suppress(OSError):  # a read-only disk
            self._file.chmod(0o600)
        return found

    def _write(self, made: _Secrets) -> None:
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_whole(self._file, made.model_dump_json())
        except OSError as error:
            raise BadAccessFile(
                f"Cannot write {self._file}: {error.strerror}. "
                "Give --data a folder that you may write in, on a disk with room."
            ) from None
        self._secrets, self._saved = made, True


def _made(tables: str) -> _Secrets:
    pin = f"{secrets.randbelow(10**6):06}"
    return _Secrets(pin=pin, key=secrets.token_urlsafe(16), tables=tables)


def same(given: str, secret: str) -> bool:
    """Compare in constant time, whatever characters were given."""
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def _sign(secret: str, text: str) -> str:
    return hmac.new(secret.encode(), text.encode(), hashlib.sha256).hexdigest()
