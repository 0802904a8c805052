"""Where in the night a table is. The hub states it, and the table stamps it on all it sends."""

from typing import Literal

from bunco_protocol.wire import Count, Id, Part

Phase = Literal[
    "idle",  # no night, or this device has no table in it
    "warm_up",  # seats are drawn, but the hostess has not opened the night
    "seated",  # waiting for the opening bell; any moves are on show
    "playing",
    "ring",  # the Head Table has stopped and must ring
    "last",  # after the bell: the roller finishes her turn
    "tie",  # after the bell: level, so play goes on
    "done",  # this table has a winner and waits for the room
    "paused",
    "roll_off",  # one die, for a tied prize
    "over",  # the last round is finished
]
ROLLING = ("playing", "last", "tie")  # the table's throws count
STOPPED = ("ring", "done")  # its game is finished, and the round is not
IN_A_ROUND = (*ROLLING, *STOPPED)


class Moment(Part):
    night: Id | None = None
    round: Count = 0  # counts from 1 across the whole night
    attempt: Count = 0  # rises each time a ring of this round is taken back
    phase: Phase = "idle"
    seating: Id | None = None  # names who sits where, so that a restored hub can tell
