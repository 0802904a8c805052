"""Players who carry on through any fault, and remember what they really threw.

Away from the Head Table they wait only for a roll's tick, so rolls pile up while the hub is out of
reach. Everyone hears the bell at the instant that it is pressed, whatever becomes of that press.
After it, they throw only when their signs have caught up and their lamp is lit.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple, Protocol

from bunco_device.play.table import Table
from bunco_device.storage.outbox import Outbox
from bunco_protocol import View
from bunco_protocol.moment import Moment
from bunco_protocol.report import Roll
from bunco_sim.dice import Dice, throw_dice

_RING_AGAIN_S = 6.0
_MOST_UNSENT = 20  # rolls, before a table gives up and waits for its lamp


class Sight(NamedTuple):
    """What the players at one table can tell."""

    start: int  # changes when the table restarts
    view: View
    settled: bool
    lit: bool
    dice_out: bool
    saved: int  # rolls that have had their tick, or that it found in its outbox on starting

    @classmethod
    def of(cls, table: Table, start: int, dice_out: bool, saved: int) -> "Sight":
        return cls(start, table.view, table.settled, bool(table.show().lamps), dice_out, saved)


def rolls_in(outbox: Outbox) -> int:
    return sum(isinstance(event, Roll) for stream in outbox.streams for event in stream.events)


class Hands(Protocol):
    """A table, as its players handle it."""

    @property
    def sight(self) -> Sight | None:
        """None while it has no power."""

    def pick_up(self) -> None: ...

    def toss(self, dice: Dice) -> None: ...

    def ring(self, seen: Moment) -> None:
        """Press the bell, unless the signs have changed since they showed this."""


@dataclass
class _Pending:
    began: Sight
    before_bell: bool
    dice: Dice = ()  # once she has let go


class Players:
    def __init__(self, tables: Sequence[Hands], chance: Random, elbows: float = 0.0) -> None:
        """`elbows` is the chance, at each of the Head Table's moves, of an early ring."""
        self.thrown: dict[tuple[int, int], list[Dice]] = defaultdict(list)  # by round and table
        self.before_bell: Counter[tuple[int, int]] = Counter()
        self.rolls = 0
        self.unticked = 0  # tossed as the power went, found not saved, and so thrown again
        self.rung = 0  # the latest round whose closing bell they have heard
        self._tables, self._chance, self._elbows = tables, chance, elbows
        self._throws: dict[int, _Pending] = {}
        self._unsent: Counter[int] = Counter()
        self._about_to_ring = False
        self._rang_at = -_RING_AGAIN_S

    @property
    def finished(self) -> bool:
        sights = (table.sight for table in self._tables)
        over = all(sight and sight.settled and sight.view.now.phase == "over" for sight in sights)
        return over and not self._throws

    def is_throwing(self, position: int) -> bool:
        return position in self._throws

    def act(self, position: int, now: float) -> None:
        """Make this table's next move, if it has one."""
        sight = self._tables[position].sight
        if sight is None:
            return
        if position == 0:
            self._ring_if_due(sight, now)
        if position in self._throws:
            self._follow_through(position, sight)
        if position not in self._throws and self._may_throw(position, sight):
            self._throws[position] = _Pending(sight, before_bell=sight.view.now.round > self.rung)
            self._tables[position].pick_up()

    def _may_throw(self, position: int, sight: Sight) -> bool:
        view = sight.view
        if sight.settled:
            self._unsent[position] = 0
        if view.now.round <= self.rung:
            return sight.lit and view.heard
        if view.now.phase != "playing" or self._about_to_ring:
            return False
        return sight.lit or (position > 0 and self._unsent[position] < _MOST_UNSENT)

    def _follow_through(self, position: int, sight: Sight) -> None:
        throw = self._throws[position]
        if throw.dice and sight.saved > throw.began.saved:
            game = (throw.began.view.now.round, position)
            self.thrown[game].append(throw.dice)
            self.before_bell[game] += throw.before_bell
            self.rolls += 1
            self._unsent[position] += 1
            del self._throws[position]
        elif sight.start != throw.began.start:
            self.unticked += bool(throw.dice)
            del self._throws[position]
        elif not throw.dice and sight.dice_out:
            throw.dice = throw_dice(self._chance)
            self._tables[position].toss(throw.dice)

    def _ring_if_due(self, head: Sight, now: float) -> None:
        moment = head.view.now
        if moment.phase == "seated":
            due = head.settled
        elif moment.round <= self.rung:  # the press may have died with the table, or been refused
            due = head.settled and not head.view.rung and moment.phase != "over"
        else:
            elbow = moment.phase == "playing" and self._chance.random() < self._elbows
            self._about_to_ring |= moment.phase == "ring" or elbow
            due = self._about_to_ring and not self._anyone_reaching()
        if not due or now - self._rang_at < _RING_AGAIN_S:
            return
        if moment.phase != "seated":
            self.rung, self._about_to_ring = moment.round, False
        self._rang_at = now
        self._tables[0].ring(moment)

    def _anyone_reaching(self) -> bool:
        """A hand that is only half-way to the dice is on neither side of the bell."""
        sights = (self._tables[at].sight for at, throw in self._throws.items() if not throw.dice)
        return any(sight and not sight.dice_out for sight in sights)
