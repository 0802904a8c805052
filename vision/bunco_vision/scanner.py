"""Runs the networks on one frame of a run: which dice are in view, and where a hand is.

Earlier frames put the networks right. What the empty tray showed is not a die, however like one it
looks, and what was there all along is not a hand.
"""

from dataclasses import dataclass, field, replace
from functools import cached_property

import cv2
import numpy as np

from bunco_vision import finder, reader
from bunco_vision.check import Opinion
from bunco_vision.finder import Place, Survey
from bunco_vision.reading import Picture
from bunco_vision.sampler import SampledFrame
from bunco_vision.thumbnail import Difference, Thumbnail
from bunco_vision.zoom import Zoom

IN_A_PALM = 0.65  # of a circle about a die, covered by a hand
_HAND = 0.01  # of the picture
_TWITCH = 0.003  # of the picture: a hand that changes less than this keeps still
_SCENERY_S = 2.0  # nobody holds a hand still for longer
_KEEPS_S = 0.3  # a survey, while the picture stays the same


@dataclass(frozen=True)
class Scan:
    sample: SampledFrame
    dice: list[Opinion]
    new: Difference  # from the latest picture with no hand in it
    hand: Picture  # a mask of hands and sleeves
    doubtful: list[Opinion] = field(default_factory=list)  # not tracked, but may spoil a read
    _changes: dict[float, Picture] = field(default_factory=dict)

    @property
    def thumbnail(self) -> Thumbnail:
        return self.sample.now

    @property
    def seconds(self) -> float:
        return self.thumbnail.seconds

    @property
    def shows_hand(self) -> bool:
        return bool(np.count_nonzero(self.hand) > _HAND * self.hand.size)

    @property
    def handless(self) -> bool:
        """No hand is found, and nothing as large as one moves."""
        return self.sample.quiet and not self.shows_hand

    @cached_property
    def only_dice_move(self) -> bool:
        change = self.sample.change
        return change.part > 0 and self._beside_dice(change.mask) < _TWITCH

    @property
    def streak(self) -> bool:
        """Whether something as large as a die moves by itself, and the networks do not find it."""
        if not (self.dice and self.sample.moving):
            return False
        change, (high, wide) = self.sample.change, self.thumbnail.shape[:2]
        loose = self._beside_dice((change.unshaken > 0) & change.bold & ~change.from_outside)
        return bool(loose * high * wide > self.dice[0].place.width ** 2)

    def _beside_dice(self, mask: Picture) -> float:
        """The part of the picture that a mask covers, away from the dice."""
        rest, scale = mask.astype(np.uint8), mask.shape[1] / self.thumbnail.shape[1]
        for die in self.dice:
            middle = round(die.place.x * scale), round(die.place.y * scale)
            cv2.circle(rest, middle, round(2 * die.place.width * scale), 0, -1)
        return cv2.countNonZero(rest) / rest.size

    @cached_property
    def hand_middle(self) -> complex:
        rows, columns = np.nonzero(self.hand)
        cell = self.thumbnail.shape[1] / self.hand.shape[1]
        return complex(cell * columns.mean(), cell * rows.mean())

    def changed_since(self, before: "Scan") -> Picture:
        if before.seconds not in self._changes:
            self._changes[before.seconds] = Difference(self.thumbnail, before.thumbnail).mask
        return self._changes[before.seconds]

    def hand_around(self, place: Place, widths: float) -> float:
        return self.thumbnail.around(self.hand, place, widths)


class Scanner:
    def __init__(self, first: Thumbnail) -> None:
        self.empty: Thumbnail | None = None  # the tray with no dice in it
        self._scenery = first  # the latest picture with no hand in it
        self._skin: Picture | None = None  # where the scenery looks like skin
        self._stirred_s = first.seconds
        self._zoom = Zoom(first)
        self._last: Scan | None = None
        self._surveyed: tuple[Thumbnail, Survey] | None = None

    @property
    def zoom(self) -> float:
        return self._zoom.value

    def scan(self, frame: Picture, sample: SampledFrame, wanted: int) -> Scan:
        if (last := self._last) and all(last.sample.holds_still(die.place) for die in last.dice):
            self._last = self._surveyed = None  # a second read of dice at rest must be a fresh one
        now, survey = sample.now, self._survey(frame, sample)
        new = Difference(now, self._scenery)
        reaching_in = new.from_outside
        skin = cv2.resize(survey.hand, reaching_in.shape[::-1])
        self._skin = skin if self._skin is None else self._skin
        # Wood and dark edges can look like skin, but a hand is new. A pale hand on a pale floor
        # hardly changes the picture, so it may be new only to the finder.
        hand = ((skin > 0.3) & reaching_in) | ((skin > 0.5) & (self._skin < 0.15))
        scan = Scan(sample, [], new, hand)
        scan = self._with_dice(frame, scan, survey, wanted)
        if not sample.quiet:
            self._stirred_s = now.seconds
        calm_s = now.seconds - self._stirred_s
        if sample.quiet and (not scan.shows_hand or calm_s > _SCENERY_S):
            self._scenery, self._skin = now, np.maximum(skin, 0.9 * self._skin)
        if scan.shows_hand or not self._zoom.in_doubt(sample, scan.dice, wanted, calm_s):
            self._last = scan
            return scan

        def dice_at(zoom: float) -> list[Opinion]:
            zoomed = finder.survey(frame, finder.shrink(frame, zoom))
            return self._with_dice(frame, scan, zoomed, wanted).dice

        # All of these were judged at the old zoom.
        self.empty = self._last = self._surveyed = self._skin = None
        return replace(scan, dice=self._zoom.search(frame, now, wanted, dice_at), doubtful=[])

    def _survey(self, frame: Picture, sample: SampledFrame) -> Survey:
        """Half the cost of a scan, which dice that have only rocked to rest do not need again."""
        now, zoom = sample.now, self._zoom.value
        if self._surveyed and not sample.moving:
            then, survey = self._surveyed
            if now.seconds - then.seconds < _KEEPS_S and not Difference(now, then).real:
                return survey
        survey = finder.survey(frame, now.small if zoom == 1 else finder.shrink(frame, zoom))
        self._surveyed = None if sample.moving else (now, survey)
        return survey

    def _unchanged(self, sample: SampledFrame) -> list[Opinion]:
        """Plain dice of the last scan whose pixels are the same, so that its opinion stands."""
        now, last = sample.now, self._last
        if last is None or sample.moving or now.seconds - last.seconds > 2 * _KEEPS_S:
            return []
        plain = [die for die in last.dice if die.belief > 0.99 and max(die.faults.values()) < 0.25]
        if not (same := [die for die in plain if now.matches(last.thumbnail, die.place)]):
            return []
        shifted = Difference(now, last.thumbnail).mask  # a ringing mast moves them, and they match
        return [die for die in same if not now.around(shifted, die.place, 0.5)]

    def _with_dice(self, frame: Picture, scan: Scan, survey: Survey, wanted: int) -> Scan:
        known = self._unchanged(scan.sample)
        places = [
            place
            for place in survey.places
            if all(place.widths_from(die.place) > 0.5 for die in known)
            and _may_be_loose_die(place, scan)
            and self._is_new(place, scan)
        ]
        glances = reader.dice_among(frame, places, wanted, known)
        # The check can slip from a die in flight to a spotted cloth beside it.
        dice = [die for die in glances if die.belief > 0.6 and self._is_new(die.place, scan)]
        sure = (die.place for die in dice if die.surely_a_die)
        lying = scan.shows_hand and all(map(scan.sample.holds_still, sure))
        if not scan.sample.quiet and (lying or all(die.belief > 0.99 for die in dice[:wanted])):
            # Beside dice at rest or a full set, what is doubtful and moves is a fingertip.
            dice = [die for die in dice if die.belief > 0.99 or scan.sample.holds_still(die.place)]
        # A doubtful die counts beside a sure one. Alone, it is a knuckle or a crumb.
        dice = dice if any(die.surely_a_die for die in dice) else []
        doubtful = [die for die in glances if die.belief <= 0.6 and scan.handless]
        return replace(scan, dice=dice, doubtful=doubtful)

    def _is_new(self, place: Place, scan: Scan) -> bool:
        return not (self.empty and scan.thumbnail.matches(self.empty, place))


def _may_be_loose_die(place: Place, scan: Scan) -> bool:
    """A hand has many faint places that are not worth a check, and dice in it are not in play."""
    if place.score < (0.2 if scan.sample.quiet else 0.3):
        return False
    hand = scan.hand_around(place, 1.1)
    if place.score > 0.5:
        return hand < IN_A_PALM
    return not hand and (scan.sample.quiet or scan.sample.holds_still(place))
