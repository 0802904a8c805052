"""Follows each die from scan to scan: is it at rest, and did it get there free of the hand?

A die that is set down or pushed comes into view where a hand has just been. A die that flies comes
to a place that was in plain view, and empty, a moment before.
"""

from collections import deque
from dataclasses import dataclass

from bunco_vision.check import Opinion
from bunco_vision.finder import Place
from bunco_vision.reading import Reason
from bunco_vision.scanner import IN_A_PALM, Scan
from bunco_vision.thumbnail import Thumbnail

BLIND_S = 0.4  # a hand can come and go in a longer gap between frames
_SAME_PLACE = 0.35  # die widths
_UNMOVED = 0.08
_OUTRUN = 0.2  # die widths, that a die must go beyond what the hand does
_TOUCHING = 0.25  # of a circle about a die, covered by a hand


@dataclass(eq=False)
class TrackedDie:
    """One die at one place. A die that moves on counts as another."""

    opinion: Opinion
    thumbnail: Thumbnail  # in which it was last seen
    origin: Place  # where it was first seen
    flew: bool  # to this place
    free: bool = False  # of the hand
    still: bool = False
    old: bool = False  # it lay here before whatever is now going on
    spent: bool = False  # it lay here when the last answer was given

    @property
    def place(self) -> Place:
        return self.opinion.place

    @property
    def face(self) -> int | None:
        """The face that plainly shows, if one does. The reader alone gives a die its value."""
        faces, faults = self.opinion.faces, self.opinion.faults
        plain = faces.max() > 0.9 and max(faults[Reason.COVERED], faults[Reason.MOVING]) < 0.3
        return int(faces.argmax()) + 1 if plain else None

    def is_seen_as(self, opinion: Opinion, now: Thumbnail, watched: bool) -> bool:
        """`watched` means that it has not been out of view since it was last seen."""
        if self.origin.widths_from(opinion.place) > _SAME_PLACE:
            return False
        # A new throw can leave the same face in the same place, but hardly at the same angle.
        same_face = self.opinion.faces.argmax() == opinion.faces.argmax()
        unmoved = watched and self.place.widths_from(opinion.place) < _UNMOVED
        return bool(same_face and (unmoved or not self.old)) or now.matches(
            self.thumbnail, opinion.place
        )


class Tracker:
    def __init__(self) -> None:
        self.in_view: list[TrackedDie] = []
        self.hidden: list[TrackedDie] = []  # lay at rest where a hand may now be
        self.moved_on: list[Opinion] = []  # dice of the scan before, since moved and not by hand
        self._scans: deque[tuple[Scan, float]] = deque(maxlen=24)  # each, and until when it held

    @property
    def at_rest(self) -> bool:
        return bool(self.in_view) and all(die.still for die in self.in_view)

    def update(self, scan: Scan, flights: bool) -> None:
        """Without `flights` it does not ask how dice got here, which saves a slow Pi 30 ms."""
        now = scan.thumbnail
        if self._scans:  # frames that were not worth a scan were much like the last that was
            self._scans[-1] = self._scans[-1][0], now.seconds - scan.sample.gap_s
        loose = [die for die in self.in_view if die.opinion.surely_a_die and not die.still]
        self.moved_on = [die.opinion for die in loose if flights and self._moved_on(die, scan)]
        watched = self.in_view if scan.sample.gap_s < BLIND_S else []
        unseen, self.in_view = sorted([*self.in_view, *self.hidden], key=lambda d: not d.old), []
        for opinion in scan.dice:
            same = (die for die in unseen if die.is_seen_as(opinion, now, die in watched))
            if die := next(same, None):
                unseen.remove(die)
                die.opinion, die.thumbnail = opinion, now
            else:
                die = TrackedDie(opinion, now, opinion.place, flights and self._flew(opinion, scan))
            die.free, die.still = _is_free(opinion, scan), scan.sample.holds_still(die.place)
            self.in_view.append(die)
        self._keep([die for die in unseen if die.still], scan)
        self._scans.append((scan, now.seconds))

    def settle(self, answered: bool) -> None:
        """However the dice came to lie as they do, that has been dealt with."""
        for die in (*self.in_view, *self.hidden):
            die.flew, die.old, die.spent = die.flew and not answered, True, die.spent or answered
        while len(self._scans) > 1:
            self._scans.popleft()

    def _keep(self, unseen: list[TrackedDie], scan: Scan) -> None:
        """A die at rest is gone only once its place has been seen without it."""
        self.hidden, now = [], scan.thumbnail
        for die in unseen:
            there = [one for one in self.in_view if die.place.widths_from(one.place) < 0.7]
            if any(one.still and one.free for one in there):
                continue
            if not scan.sample.quiet:
                self.hidden.append(die)
            elif not there and die.opinion.belief > 0.99 and now.matches(die.thumbnail, die.place):
                self.in_view.append(die)  # only the finder has lost it
            elif now.around(scan.hand | scan.new.from_outside, die.place, 0.5):
                self.hidden.append(die)

    def _moved_on(self, die: TrackedDie, scan: Scan) -> bool:
        if die.free:
            moved = scan.hand_around(die.place, 0.5) < _TOUCHING
        else:
            moved = _outran_the_hand(die.place, self._scans[-1][0], scan)
        return moved and scan.thumbnail.differs(die.thumbnail, die.place)

    def _flew(self, die: Opinion, scan: Scan) -> bool:
        """Looks back to the latest scan in which this die was not here."""
        if not _is_free(die, scan):
            return False
        arrived_s = scan.seconds
        for before, until_s in reversed(self._scans):
            if scan.thumbnail.differs(before.thumbnail, die.place):
                return arrived_s - until_s < BLIND_S and not _was_hidden(die.place, before, scan)
            arrived_s = before.seconds
        return False


def _is_free(die: Opinion, scan: Scan) -> bool:
    """A hand that is clear of a die, or keeps still, is not what moves it."""
    clear = scan.hand_around(die.place, 1.1) <= _TOUCHING
    return die.faults[Reason.COVERED] < 0.5 and (clear or scan.only_dice_move)


def _outran_the_hand(place: Place, before: Scan, scan: Scan) -> bool:
    """A hand that waits is never quite still, but dice that roll out from under it go further."""
    if not (before.shows_hand and scan.shows_hand) or len(scan.dice) < max(1, len(before.dice)):
        return False
    # An arm that reaches further in moves its middle by half as much.
    hand_moved = 2 * abs(scan.hand_middle - before.hand_middle) / place.width
    return all(die.place.widths_from(place) > _OUTRUN + hand_moved for die in scan.dice)


def _was_hidden(place: Place, before: Scan, scan: Scan) -> bool:
    if scan.only_dice_move and before.seconds >= scan.sample.earlier.seconds:
        return before.hand_around(place, 0.5) > IN_A_PALM  # no hand has uncovered anything
    half_hidden = any(
        die.place.widths_from(place) < _SAME_PLACE and die.faults[Reason.COVERED] > 0.5
        for die in before.dice
    )
    if half_hidden or before.hand_around(place, 0.5) > _TOUCHING:
        return True
    # The finder misses some hands, and all darkness, but either changes more than a die does.
    return scan.thumbnail.around(scan.changed_since(before), place, 1.5) > 0.5
