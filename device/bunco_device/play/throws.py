"""What a table does with its camera's news: rolls, refusals, and dice that lie on offer."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bunco_device.play.announcer import NOTICE_S, Announcer
from bunco_device.play.bell import IN_THE_AIR_S, RETHROW_S, Marker
from bunco_device.play.delivery import Delivery
from bunco_device.play.recorder import Recorder, in_a_night
from bunco_device.play.refusals import Placed, Unread, is_a_pass, is_a_throw, refusal
from bunco_device.play.sightings import LESSON_S, Sightings
from bunco_device.play.sign_text import FACES_S, PAGE_S, faces, said
from bunco_device.play.sounds import Sound
from bunco_device.trouble import Trouble, Troubles
from bunco_protocol import View
from bunco_protocol.moment import IN_A_ROUND, ROLLING
from bunco_protocol.reason import Reason
from bunco_protocol.report import RefusedThrow, Roll
from bunco_protocol.wire import Chair


@dataclass
class Throws:
    """`side` is always the edge of the picture that a throw came from."""

    clock: Callable[[], float]
    delivery: Delivery
    recorder: Recorder
    announcer: Announcer
    sightings: Sightings
    troubles: Troubles
    marker: Marker
    unread: Unread = field(default_factory=Unread)
    last_dice: tuple[int, ...] | None = None
    seen_at: float = -math.inf  # the latest throw, read or not

    def dice_out(self, out: bool) -> None:
        self.marker.dice_out = out

    def roll(
        self, dice: tuple[int, ...], picture: str | None = None, side: str | None = None
    ) -> None:
        self.seen_at = now = self.clock()
        self._report_ignored()
        chair = self.sightings.chair(side, self.delivery.view, lit=self.delivery.settled)
        self._count(dice=dice, picture=picture, seen_from=chair)
        if self.sightings.in_lesson(now):
            self._learn(side, now)

    def refuse(self, reason: str, picture: str | None = None, side: str | None = None) -> None:
        self.seen_at = now = self.clock()
        self.write_marker(now)
        self._report_ignored()
        view, why = self.delivery.view, Reason(reason)
        sound, cure, advice = refusal(reason, view.dice)
        saw, chair = view.now, self.sightings.chair(side, view, lit=False)
        if saw.phase in IN_A_ROUND:
            self.recorder.add(RefusedThrow(saw=saw, reason=why, picture=picture, seen_from=chair))
        if saw.phase in ("idle", "warm_up"):
            self.troubles.set("reading", Trouble("", f"The test roll was not read. {advice}"))
        if self.sightings.in_lesson(now):
            self.announcer.sounds.append(sound)
            self._learn(side, now)
        elif saw.phase in ("idle", "warm_up", "roll_off", *ROLLING) or not self.delivery.online:
            self.unread.begin(cure, chair, view if self.delivery.settled else None, now)
            self.announcer.sounds.append(sound)
            self.announcer.hush()
        self.marker.thrown(now, read=False)

    def place(self, placed: Placed | None) -> None:
        """These dice lie readable, and were not seen to be thrown; or None, they no longer do."""
        now, view, settled = self.clock(), self.delivery.view, self.delivery.settled
        chair = self.sightings.chair_at(placed.side) if placed else None
        if placed and not self.unread.is_same_throw(placed, chair, view):
            in_play = view.now.phase in (*ROLLING, "roll_off")
            if not in_play or (settled and is_a_pass(placed.dice, chair, view)):
                return
            self._report_ignored()
            self.unread.begin(None, chair, view if settled else None, now, placed)
            if settled and is_a_throw(placed.dice, chair, view):
                self.accept(placed)
        self.unread.place(placed, now)

    def accept(self, placed: Placed, opponent: Chair | None = None) -> None:
        (dice, picture, _), chair = placed, self.unread.seen_from
        self._count(dice=dice, picture=picture, seen_from=chair, placed=True, accepted_by=opponent)

    def follow(self, old: View, now: float, *, late: bool) -> None:
        """The hub has sent a new view. It is `late` if the table was offline until then."""
        view, unread = self.delivery.view, self.unread
        unread.follow(old, view, settled=self.delivery.settled)
        self.sightings.follow(view)
        if view.now != old.now:
            self.troubles.clear("reading")
        offer_s = RETHROW_S if unread.refused else IN_THE_AIR_S
        self.marker.offer_s = offer_s if unread.placed(now) else 0
        self.marker.follow(view, now, late=late)
        self.write_marker(now)

    def write_marker(self, now: float) -> None:
        if marker := self.marker.take(self.delivery.view, now):
            self._report_ignored()
            self.recorder.add(marker)

    def _count(self, **fields: Any) -> None:
        now, view = self.clock(), self.delivery.view
        roll = Roll(saw=view.now, after=view.last.n if view.last else 0, **fields)
        self.unread.end()
        self.write_marker(now)
        self.last_dice, self.marker.dice_out = roll.dice, False
        self.troubles.clear("reading")
        if not in_a_night(roll):
            self.announcer.sounds.append(Sound.TICK)
        elif not self.recorder.add_roll(roll):
            self.last_dice = None  # it must not seem to count
            pages = said("That roll was not saved", "NOT", "SAVED")
            self.announcer.announce(Sound.TROUBLE, pages, now + NOTICE_S)
            return
        roller = view.lamp if self.delivery.online and view.now.phase in ROLLING else None
        self.announcer.say((faces(roll.dice),), now + (FACES_S if roller else PAGE_S), roller)
        self.marker.thrown(now, read=True)

    def _learn(self, side: str | None, now: float) -> None:
        if self.sightings.learn(side, self.delivery.view, now):
            self.announcer.say(("THANKS",), now + NOTICE_S, "A")
        else:
            self.announcer.say(("ONCE MORE",), now + LESSON_S, "A")

    def _report_ignored(self) -> None:
        """Play goes on past an offer, which may have been a miss that was not worth a press."""
        saw = self.delivery.view.now
        if saw.phase in ROLLING and (ignored := self.unread.take_ignored(saw)):
            self.recorder.add(ignored)
