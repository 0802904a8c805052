"""camera.json: how the camera's picture lies on the table, so that a side of it means a chair."""

import json
import logging
from dataclasses import dataclass, replace
from pathlib import Path

from bunco_device.trouble import newer_format
from bunco_disk.whole import write_whole
from bunco_protocol.wire import CHAIRS, Chair

log = logging.getLogger(__name__)

FORMAT = 1
SIDES = ("left", "top", "right", "bottom")  # clockwise, as the chairs are
MAST_CAMERA = "pi"
# The camera's ribbon, which is at the bottom of its picture, leaves towards chair D.
AS_BUILT = "left"


@dataclass(frozen=True)
class Orientation:
    camera: str  # as `--camera` names it
    side_of_a: str | None = None
    mirrored: bool = False
    sure: bool = False
    night: str | None = None  # for which it is sure, if the camera may have been moved
    stated: bool = False  # on the command line, so it is neither doubted nor kept

    @property
    def fixed(self) -> bool:
        """A camera that is not on the mast may be set up anew each night."""
        return self.stated or self.camera == MAST_CAMERA

    def chair_at(self, side: str | None) -> Chair | None:
        if side is None or self.side_of_a is None:
            return None
        steps = SIDES.index(side) - SIDES.index(self.side_of_a)
        return CHAIRS[(-steps if self.mirrored else steps) % 4]

    @classmethod
    def load(cls, folder: Path, camera: str) -> "Orientation":
        """What was kept for this camera; with nothing kept, the mast's is as built."""
        path = folder / "camera.json"
        try:
            found = json.loads(path.read_bytes())
            if (version := found.pop("format")) > FORMAT:
                raise newer_format(path, version, FORMAT)
            kept = cls(**found)
            if kept.side_of_a not in SIDES:
                raise ValueError(kept.side_of_a)
        except (FileNotFoundError, NotADirectoryError):
            kept = None
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            log.error("%s is damaged. Show the table again where chair A is.", path)
            return cls(camera)
        if kept and kept.camera == camera:
            return kept if kept.fixed or kept.night else replace(kept, sure=False)
        return cls(camera, AS_BUILT, sure=True) if camera == MAST_CAMERA else cls(camera)

    def save(self, folder: Path) -> None:
        """Raises OSError."""
        kept = {"format": FORMAT, **vars(self)}
        if not kept.pop("stated"):
            write_whole(folder / "camera.json", json.dumps(kept), mode=0o644)
