"""Hub to device: the whole state of one table, every time. The table decides how it looks."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import Field
from pydantic_core import to_json

from bunco_protocol.moment import Moment
from bunco_protocol.tablet import Press
from bunco_protocol.wire import Chair, Count, Dice, Id, Message, Part

Level = Annotated[int, Field(ge=0, le=100)]


class Move(Part):
    """Where the player who sat in a chair last round goes next."""

    name: str
    table: str | None = None  # a table's label; None for this same table
    chair: Chair
    partner: str | None = None  # there; None for a ghost


class Seat(Part):
    name: str | None = None  # who plays this round here; None for a ghost
    move: Move | None = None  # only between rounds


class LastRoll(Part):
    n: Count  # rises through the night, so a fanfare is due only for an n above any seen
    dice: Dice
    chair: Chair
    points: int
    kind: Literal["miss", "hit", "triple", "bunco", "wipe_out"]
    made_up: bool = False  # only the targets among the dice are known; the rest are stand-ins


class ShiftOffer(Part):
    """A held button claimed the last roll, so the rolls before it may be out by as much."""

    n: Count  # names this offer, and rises through the night
    chair: Chair  # whose button was held
    rolls: Count  # how many more would change hands
    points: tuple[int, int]  # the score that would give


class MovedRolls(Part):
    """The hub gave rolls to other chairs, going by where the throws were seen to come from."""

    n: Count  # rises through the night, so it is news only for an n above any seen
    rolls: Count


class Gap(Part):
    """Time in this game when the table was not watching."""

    n: Count  # rises with each further stretch
    seconds: Count | None  # in all; None if nobody knows


class Token(Part):
    name: str  # such as "Traveling"
    holder: str


class View(Message):
    # Delivery. A table ignores a view unless it echoes its own `hello` and its
    # (report, version) is above that of every view before it.
    hello: Id
    report: Count = 0  # the highest Report.number that the hub has had
    hub_start: Id  # random for each start of the hub; when it changes, ask again for every ack
    version: Count = 0
    stream: Id  # the stream of the latest report
    ack: Count = 0  # how many of that stream's events the hub has on disk

    # The table.
    now: Moment = Moment()
    label: str | None = None  # "H" for the Head Table, else its number; None for a spare device
    has_bell: bool = False
    seats: tuple[Seat, Seat, Seat, Seat] = (Seat(), Seat(), Seat(), Seat())

    # The round.
    target: int | None = None
    points: tuple[int, int] = (0, 0)  # A-C, then B-D
    turn: Chair | None = None  # may be a ghost's chair
    lamp: Chair | None = None  # who throws: the ghost's partner on a ghost's turn
    last: LastRoll | None = None
    shift: ShiftOffer | None = None  # stands until the next thing that happens at this table
    moved: MovedRolls | None = None  # the latest in this game
    gap: Gap | None = None
    amended: Count = 0  # changes whenever this game's past does: an undo, a correction or a move
    rung: bool = False  # the closing bell has gone
    heard: bool = False  # the hub has this table's marker for it
    winners: Literal["AC", "BD"] | None = None
    waiting_for: tuple[str, ...] = ()  # labels of up to three tables that are still playing
    dice: Literal[1, 3] = 3  # how many to read
    # Three of one of these faces are a Bunco or take the token, so an opponent must accept them.
    guarded: tuple[int, ...] = (1, 2, 3, 4, 5, 6)
    roll_off: str | None = None  # whose throw it is, in a roll-off

    # A tablet at the table.
    tablet: bool = False  # one is watching, so reports should carry a panel
    presses: tuple[Press, ...] = ()

    # The room.
    spelling: str = "Bunco"
    dice_pass: Literal["left", "right"] = "left"  # so that a mirrored camera can be told
    token: Token | None = None
    brightness: Level = 50
    volume: Level = 70
    trouble: str | None = None  # a few words for the signs, such as "HUB DISK FULL"
    shut_down: bool = False  # the hostess is switching the kit off

    @staticmethod
    def encode_unchecked(*parts: Mapping[str, Any]) -> bytes:
        """From plain data. Checking would double what a bell costs the hub; each table checks."""
        fields = _DEFAULTS.copy()
        for part in parts:
            fields.update(part)
        return to_json(fields)


_DEFAULTS = View(hello="_", hub_start="_", stream="_").model_dump()
