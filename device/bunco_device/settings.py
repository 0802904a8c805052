"""table.toml: the few things that a maker may have to tell a table about its parts."""

import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bunco_device.trouble import CannotStart, newer_format

FORMAT = 1
_NEW = f"""\
format = {FORMAT}

# LED matrix modules are not all wired alike. `bunco doctor` shows a test picture.
turn = 0         # 0, 90, 180 or 270: change it if the letters are sideways or upside down
reverse = false  # true if each sign's four blocks come in the wrong order
"""


@dataclass(frozen=True)
class Settings:
    turn: int = 0
    reverse: bool = False

    @classmethod
    def load(cls, folder: Path) -> "Settings":
        """Where there is no file, writes one with the defaults for the maker to edit."""
        path = folder / "table.toml"
        try:
            text = path.read_text(encoding="utf-8-sig")
            found = tomllib.loads(text)
        except FileNotFoundError:
            text, found = "", {}
        except (OSError, ValueError) as error:
            raise CannotStart(f"Cannot read {path}: {error}. Mend it, or delete it.") from None
        if not text:
            with suppress(OSError):
                path.write_text(_NEW)
        version = found.pop("format", FORMAT)
        if type(version) is int and version > FORMAT:
            raise newer_format(path, version, FORMAT)
        turn, reverse = found.pop("turn", 0), found.pop("reverse", False)
        if found:
            raise CannotStart(f"{path}: {min(found)} is no setting. There are turn and reverse.")
        if type(turn) is not int or turn not in (0, 90, 180, 270):
            raise CannotStart(f"{path}: turn must be 0, 90, 180 or 270.")
        if not isinstance(reverse, bool):
            raise CannotStart(f"{path}: reverse must be true or false.")
        return cls(turn, reverse)
