"""Frames to rolls: exactly one reading for each throw.

A frame passes through three steps. `Sampler` asks whether it is worth a scan, `Scanner` finds its
dice and hands, and `Tracker` says of each die whether it is at rest, and whether it flew there.

While dice are LYING or OUT, `Evidence` scores what it has seen and `decide` looks the scores up in
a table. After a throw they are LANDING, and `Landing` waits for them to stop and reads them. Dice
that were gathered, and come to rest with no throw seen, are offered by `Placing`.

Every limit is in seconds or in die widths, so frame rate and frame size do not matter.
"""

from collections import Counter
from dataclasses import replace

import cv2
import numpy as np

from bunco_vision import check, pips, reader, verdict
from bunco_vision.decision import Outcome, decide
from bunco_vision.evidence import Evidence
from bunco_vision.finder import Place
from bunco_vision.landing import Landing
from bunco_vision.placing import Placing
from bunco_vision.reading import Picture, Reading, Reason
from bunco_vision.sampler import Sampler, State
from bunco_vision.scanner import Scan, Scanner
from bunco_vision.side import Approach
from bunco_vision.tracker import Tracker


class RollWatcher:
    """Give it every frame of a camera in turn. `dice` may be changed between frames."""

    def __init__(self, dice: int = 3) -> None:
        if dice < 1:
            raise ValueError(f"dice must be 1 or more, not {dice}")
        self.dice = dice
        self._forget()
        _warm_up()

    def _forget(self) -> None:
        self._sampler, self._tracker = Sampler(), Tracker()
        self._scanner: Scanner | None = None
        self._state = State.LYING
        self._evidence: Evidence | None = None
        self._in_doubt = False  # a full set lay free, and may have been thrown
        self._refused = False  # the latest throw was
        self._approach = Approach()
        self._landing: Landing | None = None
        self._placing: Placing | None = None

    @property
    def dice_out(self) -> bool:
        """Whether the dice are in a hand, in the air, or thrown and not yet decided."""
        return self._state is not State.LYING

    @property
    def placed(self) -> Reading | None:
        """Dice that were put down, thrown unseen or laid right, while they lie there. No roll."""
        return self._placing.reading if self._placing else None

    def see(self, frame: Picture, seconds: float) -> Reading | None:
        """A reading if this BGR frame decides a throw. `seconds` is the frame's own time."""
        frame = reader.as_bgr(frame)
        if not self._sampler.follows(frame, seconds):
            owed = self._landing is not None
            self._forget()
            if owed:
                return Reading(None, Reason.UNCLEAR)
        tracker = self._tracker
        places = [die.place for die in tracker.in_view]
        unsettled = bool(places) and not tracker.at_rest
        if not (sample := self._sampler.take(frame, seconds, self._state, places, unsettled)):
            return None
        self._scanner = self._scanner or Scanner(sample.now)
        scan = self._scanner.scan(frame, sample, self.dice)
        self._sampler.zoom = self._scanner.zoom
        tracker.update(scan, flights=not self._landing or self._landing.awaits_a_die)
        come = [die.place for die in tracker.in_view if not die.old]
        self._approach.add(scan, come, self._sampler.recent)
        reading = None if self._landing else self._weigh(frame, scan, self._scanner)
        if self._landing:
            reading = self._landing.decide(frame, scan, tracker, self.dice)
        if reading:
            reading = self._announce(reading)
        if self._placing and (unread := self._placing.update(frame, scan, tracker, self.dice)):
            reading = self._announce(unread)
        return reading

    def _weigh(self, frame: Picture, scan: Scan, scanner: Scanner) -> Reading | None:
        """Moves between the states. The only reading that it gives is that it cannot tell."""
        tracker, count = self._tracker, len(self._tracker.in_view)
        if self._evidence is None and count and scan.sample.earlier is scan.thumbnail:
            return None  # one frame cannot tell dice that lie from dice in mid-flight
        evidence = self._evidence or Evidence([die for die in tracker.in_view if die.still])
        self._evidence = evidence
        empty = scan.handless and not (count or tracker.hidden or verdict.is_dark(frame))
        if empty and not evidence.emptied:
            scanner.empty = scan.thumbnail
        evidence.add(scan, tracker, empty)
        if count <= evidence.fewest:
            if self._in_doubt:  # they are gone again, and never seen at rest
                return Reading(None, Reason.UNCLEAR)
            self._approach.start_afresh(scan)
        if evidence.fewest <= max(0, evidence.lay - self.dice):
            self._state = State.OUT
        scores = evidence.scores(tracker, self.dice)
        # After a refusal, players put dice back as they fell, which may be far apart.
        spilled = scores.spilled and not self._refused
        outcome = decide(scores._replace(spilled=spilled, gathered=self.dice_out), self.dice)
        more_may_come = count < self.dice and (scan.shows_hand or scan.sample.moving)
        if outcome is Outcome.THROWN:
            self._state, self._landing, self._placing = State.LANDING, Landing(scan.seconds), None
        elif tracker.at_rest and not more_may_come:
            if outcome is Outcome.UNCLEAR:
                return Reading(None, Reason.UNCLEAR)
            if outcome is Outcome.PUT_DOWN:
                self._placing = Placing(self._approach.side)
            whole = count >= self.dice
            self._settle(State.LYING if whole else self._state, answered=whole)
        elif sum(die.free for die in tracker.in_view) >= self.dice:
            self._in_doubt = outcome is Outcome.UNCLEAR
        return None

    def _announce(self, reading: Reading) -> Reading:
        side = self._approach.side
        faces = self._landing.faces if self._landing else Counter()
        self._refused = not reading.dice
        self._placing = Placing(side, faces) if self._refused else None
        self._settle(State.LYING if self._tracker.in_view else State.OUT, answered=True)
        return replace(reading, side=side)

    def _settle(self, state: State, answered: bool) -> None:
        self._tracker.settle(answered)
        self._state, self._landing, self._in_doubt = state, None, False
        self._evidence, self._approach = Evidence(self._tracker.in_view), Approach()


def _warm_up() -> None:
    """Loads what a first read needs, which would otherwise blind a small Pi for a second."""
    spot = cv2.circle(np.zeros((64, 64, 3), np.uint8), (32, 32), 4, [255] * 3, -1)
    place = Place(32, 32, 24)
    pips.fit_faces(spot, place, check.examine(spot, place).slant)
