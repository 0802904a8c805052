"""table.toml: the few things that a maker may have to tell a table about its parts."""

import tomllib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bunco_device.trouble import CannotStart, Trouble, newer_format
from bunco_disk.whole import write_whole

FORMAT = 1
_CHOICES = {"turn": (0, 90, 180, 270), "reverse": (False, True), "mains_hz": (50, 60)}


class _BadSettings(CannotStart):
    pass


@dataclass(frozen=True)
class Settings:
    turn: int = 0
    reverse: bool = False
    mains_hz: int = 60

    @classmethod
    def load(cls, folder: Path) -> "Settings":
        """Where there is no file, writes one with the defaults for the maker to edit."""
        path = folder / "table.toml"
        try:
            found = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        except (FileNotFoundError, NotADirectoryError):  # the caller reports a bad folder
            with suppress(OSError):
                cls().save(folder)
            return cls()
        except (OSError, ValueError) as error:
            raise _BadSettings(f"Cannot read {path}: {error}. Mend it, or delete it.") from None
        version = found.pop("format", FORMAT)
        if isinstance(version, int) and version > FORMAT:
            raise newer_format(path, version, FORMAT)
        for name, value in found.items():
            if not (choices := _CHOICES.get(name)):
                raise _BadSettings(f"{path}: {name} is not one of {', '.join(_CHOICES)}.")
            if type(value) is not type(choices[0]) or value not in choices:
                allowed = " or ".join(map(str, choices)).lower()
                raise _BadSettings(f"{path}: {name} must be {allowed}, without quotes.")
        return cls(**found)

    @classmethod
    def load_or_default(cls, folder: Path) -> tuple["Settings", Trouble | None]:
        """A table that would not start has dark signs, and no way to tell the hostess why."""
        try:
            return cls.load(folder), None
        except _BadSettings as error:
            return cls(), Trouble("", f"This table is using the standard settings. {error}")

    def save(self, folder: Path) -> None:
        """Raises OSError."""
        text = f"""\
format = {FORMAT}

# 0, 90, 180 or 270. Change it if the letters on the signs are sideways or upside down.
turn = {self.turn}

# true if each sign's four blocks come in the wrong order.
reverse = {str(self.reverse).lower()}

# 60 in North America, 50 in most other places. It keeps the lights' flicker out of the picture.
mains_hz = {self.mains_hz}
"""
        write_whole(folder / "table.toml", text, mode=0o644)
