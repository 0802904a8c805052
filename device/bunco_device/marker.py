"""Where the bell falls among this table's rolls.

The marker goes into the stream after any throw that was in hand or in the air at the bell. The hub
reads which side of the bell a roll fell on from that order alone, so no clocks are compared.
"""

from dataclasses import dataclass

from bunco_protocol import Moment

IN_THE_AIR_S = 4.0
RETHROW_S = 30.0  # time to find a die under the sofa


def same_bell(one: Moment, other: Moment) -> bool:
    return (one.night, one.round, one.attempt) == (other.night, other.round, other.attempt)


@dataclass
class OwedMarker:
    """A marker that is written at `due`, which the throw that it waits for can move."""

    bell: Moment
    late: bool
    due: float

    @classmethod
    def at_bell(cls, bell: Moment, now: float, *, dice_out: bool, late: bool) -> "OwedMarker":
        return cls(bell, late, now + IN_THE_AIR_S if dice_out else now)

    def thrown(self, now: float, *, read: bool) -> None:
        self.due = now if read else now + RETHROW_S
