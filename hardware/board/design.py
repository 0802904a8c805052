"""The whole board, in the millimetres that KiCad and the printed box need."""

from typing import Any, NamedTuple

from .circuit import COMPONENTS, GND, Component, legends
from .footprints import PITCH, Point
from .tracks import TRACKS, Track


class Design(NamedTuple):
    """Its outline and holes are those of a Raspberry Pi HAT. Pin 2 is at the top left."""

    components: tuple[Component, ...] = COMPONENTS
    tracks: tuple[Track, ...] = TRACKS
    size: Point = (65, 56)
    holes: tuple[Point, ...] = ((3.5, 3.5), (61.5, 3.5), (3.5, 52.5), (61.5, 52.5))

    def for_kicad(self) -> dict[str, Any]:
        return {
            "size": self.size,
            "holes": self.holes,
            "fill": GND,
            "components": [
                {**part._asdict(), **part.footprint._asdict(), "at": millimetres(part.at)}
                for part in self.components
            ],
            "tracks": [
                {**track._asdict(), "corners": [millimetres(at) for at in track.corners]}
                for track in self.tracks
            ],
            "legends": [
                {**legend._asdict(), "at": millimetres(legend.at)}
                for legend in legends(self.components)
            ],
        }


def millimetres(place: Point) -> Point:
    """From the board's top left corner."""
    return 8.37 + place[0] * PITCH, 2.23 + place[1] * PITCH
