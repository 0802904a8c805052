"""Everything that can happen in a night. A night's log is a list of these, and nothing else.

Class and field names are the stored format: add to them, with defaults, and never rename.
Rounds count from 1 across the night, tables from 0 (the Head Table) and chairs from 0 (A).
Teams are 0 (A-C) and 1 (B-D).
"""

from dataclasses import dataclass
from typing import Literal, dataclass_transform

from bunco_hub.rules.game.roll import Dice
from bunco_hub.rules.house import HouseRules
from bunco_hub.rules.prizes.prize import Payout

Seats = tuple[str | None, ...]  # player ids in chairs A to D; None is a ghost
Seating = tuple[Seats, ...]
Place = tuple[int, int]  # table, chair


class Refused(Exception):
    """Something that cannot be done. The text is for the hostess; `field` says where on a form."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


KINDS: dict[str, type["Event"]] = {}


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Event:
    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)
        KINDS[cls.__name__] = cls


@dataclass(frozen=True, slots=True)
class Entry:
    """An event as the log holds it."""

    n: int  # its place in the log, from 1
    at: float  # seconds since the night began, by the hub's clock
    by: str
    event: Event

    @property
    def from_a_device(self) -> bool:
        return self.by.startswith("tray ")

    @property
    def from_a_phone(self) -> bool:
        """A table's own phone, not the hostess's."""
        return self.by.startswith("phone ")


def phone_at(table: int) -> str:
    """`Entry.by` for what is tapped on a table's page."""
    return f"phone {table}"


# Before play, and who is here


class Began(Event):
    rules: HouseRules
    date: str = ""  # ISO, from the hostess's browser
    theme: str = ""


class RulesChosen(Event):
    rules: HouseRules


class Dated(Event):
    date: str
    theme: str = ""


class CheckedIn(Event):
    """Also a latecomer, and someone who had left and is back."""

    player: str
    name: str
    paid: bool = False
    in_the_pot: bool = False  # even if she is too late to play


class Renamed(Event):
    player: str
    name: str


class Paid(Event):
    player: str
    paid: bool = True


class Left(Event):
    player: str


class ChairFixed(Event):
    player: str
    fixed: bool = True


class Opened(Event):
    """The hostess opens the night: from now on the bell counts."""


# Seats and rounds


class Seated(Event):
    """Who sits where in a round that has not started. Replaces any earlier seating for it."""

    round: int
    seating: Seating
    pods: tuple[int, ...]  # how many tables each ladder has, from the top


class Swapped(Event):
    round: int
    one: Place
    other: Place


class TablesSet(Event):
    """Adds or closes bottom tables, from the next round that starts."""

    tables: int


class PodOnPaper(Event):
    pod: int
    on_paper: bool = True
    finished_too: bool = False  # also its games of this round that already have winners


class WinnersOnly(Event):
    """A table reports its winners and not its rolls, until it says otherwise or sends a roll."""

    table: int
    only: bool = True


class PadChosen(Event):
    """Whether a table's page shows the pad, or a key for every roll."""

    table: int
    pad: bool


class RoundEnded(Event):
    round: int


class LengthSet(Event):
    rounds: int


class Paused(Event):
    paused: bool = True


class Restored(Event):
    """Found only in stored logs: the attempts go on from a thousand times `run`."""

    run: int


class SeatsVouched(Event):
    """The hostess's answer about rolls that wait for their seats."""

    as_played: bool  # False: leave them out


class Undid(Event):
    """The night is folded as if these entries had never been made."""

    entries: tuple[int, ...] = ()  # an action's own, and those of the hub's that followed from it
    attempt: int | None = None  # the round's from here on, if tables have seen an undone moment
    stamps: tuple[str, ...] = ()  # of seatings that rolls may name, and still count
    # From one entry up to another, the hub's seating for a round is worked out afresh.
    afresh: tuple[int, int, int] | None = None
    seats: Seated | None = None  # what that came to, should the moves ever be worked out otherwise


# At a table, from its device or a phone


class AtTable(Event):
    """Names what the table saw, so that an event that arrives late or twice cannot misfire."""

    table: int
    round: int
    attempt: int
    phase: str = "playing"
    seating: str | None = None  # a device's copy of one of Round.stamps, or "" if it gave none


class Rolled(AtTable):
    dice: Dice
    picture: str | None = None  # "device/picture"
    tapped: bool = False  # on a phone
    after: int | None = None  # the latest roll that the device knew of
    seen_from: int | None = None  # the chair that the camera saw it thrown from
    placed: bool = False  # not seen to be thrown, and accepted at a press
    accepted_by: int | None = None  # the opponent who accepted a placed Bunco or token
    team: int | None = None  # on a pad, which is told of no misses and so knows no turns
    chair: int | None = None  # on a pad, for a roll that goes on her own card


class ThrowRefused(AtTable):
    reason: str
    picture: str | None = None
    seen_from: int | None = None
    dice: Dice = ()  # of an offer that the table ignored, which may have been no throw at all


class WasBlind(AtTable):
    """The table's camera was not watching for part of this round."""

    seconds: int | None = None  # None: nobody knows for how long


class TurnClaimed(AtTable):
    chair: int


class RollClaimed(AtTable):
    chair: int


class ShiftAccepted(AtTable):
    offer: int  # the n of the claim that brought the offer
    turn_only: bool = False  # just the rolls of the claimed turn, and none before it


class Undone(AtTable):
    pass


class BellHeard(AtTable):
    late: bool = False
    tapped: bool = False  # said on a phone, where it can be a slip, so UNDO takes it back


class TableFinished(AtTable):
    pass


class Rang(AtTable):
    again: bool = False  # the device timed this press as part of one ding-ding-ding


class RingTakenBack(Event):
    ring: int  # Night.last_ring, as she saw it


# Corrections


class Correction(Event):
    round: int
    table: int


class Struck(Correction):
    roll: int  # Mark.n
    struck: bool = True


class Changed(Correction):
    roll: int
    dice: Dice


class Inserted(Correction):
    before: int | None  # a Mark.n, or None for the end
    dice: Dice
    chair: int | None = None


class Credited(Correction):
    roll: int
    chair: int | None  # None: whoever's turn it was


class Entered(Correction):
    """Turns a refused throw into a roll."""

    throw: int  # Mark.n
    dice: Dice | None = None  # None: it was a miss


class SightingsUsed(Correction):
    """Whether the camera has a say in whose this game's rolls were."""

    used: bool


class Closed(Correction):
    """The hostess ends a table's round on the score as it stands."""


class ResultSet(Correction):
    """Outranks the rolls. Buncos or a token that are None stay as they were."""

    winners: int
    points: tuple[int, int] | None = None
    buncos: tuple[int, int, int, int] | None = None
    token: int | None = None  # the chair that took the token


class BuncoReported(Correction):
    """One Bunco that is not among the rolls."""

    chair: int


class BuncoWithdrawn(Correction):
    chair: int


class TokenReported(Correction):
    chair: int


class TokenWithdrawn(Correction):
    """Withdraws the latest TokenReported at this table."""


class Reopened(Correction):
    """Withdraws a close or a typed result, and counts any rolls that came in after it."""


# The end


class CardTyped(Event):
    """A card from a pod on paper."""

    player: str
    wins: int
    losses: int = 0
    buncos: int = 0
    triples: int = 0
    points: int = 0
    wipe_outs: int = 0
    tokens: int = 0
    vouched_rounds: int = 0  # her paper rounds, if the hostess says that she missed some of them


class TokenConfirmed(Event):
    player: str | None


class AmountsSet(Event):
    cents: tuple[int, ...]  # in the order of HouseRules.all_prizes


class LoserWidened(Event):
    """Lets those who missed rounds take the prize for fewest wins."""

    widened: bool = True


class TieSettled(Event):
    prize: str
    how: Literal["split", "roll_off", "drawn"]
    drawn: str | None = None  # the player whom the hub drew by lot, or the hostess chose
    table: int = 0  # whose device reads the roll-off


class RolledOff(Event):
    prize: str
    player: str
    face: int


class RollOffUndone(Event):
    prize: str


class PaidOut(Event):
    """The prizes, as facts that outrank the cards. With none, they follow the cards again."""

    prizes: tuple[Payout, ...]


class Revealed(Event):
    prizes: tuple[str, ...]  # all that are on show
