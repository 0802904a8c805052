"""One table's logic, with no thread, socket or pin: things happen to it, and then it steps.

It knows no rules. It stamps what happens with the moment that the hub last told it, and the hub
decides what counts.
"""

import math
import secrets
from collections.abc import Callable, Iterable

from bunco_device.play import sign_text
from bunco_device.play.announcer import GLANCE_S, Announcer, Show, same_play
from bunco_device.play.bell import IN_THE_AIR_S, RETHROW_S, Marker, Rings, would_end_round
from bunco_device.play.blind_time import BlindTime
from bunco_device.play.delivery import Delivery
from bunco_device.play.display import Display, goodbye, offline_pages
from bunco_device.play.presses import LET_GO_S, Gesture, Presses
from bunco_device.play.recorder import NO_VIEW, Recorder, in_a_night
from bunco_device.play.refusals import Placed, Unread, is_a_pass, needs_an_opponent, refusal
from bunco_device.play.sightings import LESSON_S, Sightings
from bunco_device.play.sign_text import FACES_S, PAGE_S, Pages, faces, said
from bunco_device.play.sounds import Sound
from bunco_device.play.tablet import TabletPanel
from bunco_device.storage.outbox import Outbox
from bunco_device.trouble import DAMAGED, Trouble, Troubles, disk_trouble
from bunco_hardware.pins import Button
from bunco_protocol import View
from bunco_protocol.moment import IN_A_ROUND, ROLLING
from bunco_protocol.reason import Reason
from bunco_protocol.report import (
    AcceptShift,
    Bell,
    Finished,
    Health,
    MyRoll,
    MyTurn,
    RefusedThrow,
    Roll,
    TableEvent,
    Undo,
)
from bunco_protocol.wire import CHAIRS, Chair

NOTICE_S = 4.0
DOUBLE_TAP_S = 2.0
_UNANSWERED: tuple[Button | None, float] = (None, -math.inf)


def random_id() -> str:
    return secrets.token_hex(8)


class Table:
    """Call `step` after anything has happened, and when the time that `wait` gave has passed."""

    def __init__(
        self,
        outbox: Outbox,
        clock: Callable[[], float],
        send: Callable[[bytes], object],
        new_id: Callable[[], str] = random_id,
        sightings: Sightings | None = None,
    ) -> None:
        self.view = outbox.view or NO_VIEW  # the hub's latest word, which may be from before
        self.search: Pages = ()  # how the search for a hub is going, for the signs
        self.shut_down = False
        self.has_signs = True
        self.troubles = Troubles()
        self._clock = clock
        self._outbox = outbox
        self._delivery = Delivery(outbox, new_id(), send)
        self._recorder = Recorder(outbox, self._delivery)
        self._presses = Presses()
        self._announcer = Announcer()
        self._rings = Rings()
        self._tablet = TabletPanel(new_id)
        self._marker = Marker(self._delivery.unacked)
        self._sightings = sightings or Sightings()
        self._unread = Unread()
        self._blind_time = BlindTime(outbox.view.now if outbox.view else None)
        self._undoing: View | None = None  # as it was at an UNDO that the hub has yet to answer
        self._answered = _UNANSWERED  # which button last answered an offer, and when
        self._display = Display(self._announcer, self._unread, self._sightings, self.troubles)
        self._has_heard_hub = self._was_online = self._catching_up = False
        self._last_dice: tuple[int, ...] | None = None
        self._recall_last_roll()
        if any(stream.damaged for stream in outbox.streams):
            self.troubles.set("outbox", DAMAGED)
        outbox.begin(new_id())
        self._write_blind_time()

    @property
    def online(self) -> bool:
        return self._delivery.online

    @property
    def settled(self) -> bool:
        """Whether `view` takes in everything that has happened here."""
        return self._delivery.online and self._delivery.settled

    def connected(self, up: bool) -> None:
        self._delivery.connected(up)

    def receive(self, payload: bytes) -> None:
        was_online = self.online
        if not (view := self._delivery.receive(payload)):
            return
        now = self._clock()
        if not was_online:
            self._catching_up = True
            self._announcer.hush(now + GLANCE_S)
        old = self.view if self._has_heard_hub else None
        self._announcer.notice_changes(old, view, now, live=not self._catching_up)
        self._catching_up &= not self.settled
        self._unread.follow(self.view, view, settled=self.settled)
        self._sightings.follow(view)
        if view.now != self.view.now:
            self.troubles.clear("reading")
        self.view, self._has_heard_hub = view, True
        self.shut_down |= view.shut_down
        if self._undoing and self.settled:
            if same_play(self._undoing, view):
                self._announcer.say(said("Nothing to undo", "NO UNDO"), now + PAGE_S)
            self._undoing = None
        self._blind_time.follow(view.now, now)
        self._write_blind_time()
        offer_s = RETHROW_S if self._unread.refused else IN_THE_AIR_S
        self._marker.offer_s = offer_s if self._unread.placed(now) else 0
        self._marker.follow(view, now, late=not was_online)
        self._write_marker(now)
        for gesture in self._tablet.gestures(view):
            self._act(gesture, now)

    def lose_sight(self, since: float | None = None) -> None:
        """The camera has stopped giving frames. `since` is the time of its last."""
        self._blind_time.lose(self._clock() if since is None else since)

    def regain_sight(self) -> None:
        self._blind_time.regain(self._clock())
        self._write_blind_time()

    def dice_out(self, out: bool) -> None:
        self._marker.dice_out = out

    def roll(
        self, dice: tuple[int, ...], picture: str | None = None, side: str | None = None
    ) -> None:
        """A throw was read. `side` is the edge of the picture that it came from."""
        now, self._answered = self._clock(), _UNANSWERED
        self._report_ignored()
        self._roll(dice, picture, self._sightings.chair(side, self.view, lit=self.settled), now)
        if self._sightings.in_lesson(now):
            self._learn(side, now)

    def refuse(self, reason: str, picture: str | None = None, side: str | None = None) -> None:
        """A throw was seen but not read."""
        now, view, settled = self._clock(), self.view, self.settled
        self._answered = _UNANSWERED
        self._write_marker(now)
        self._report_ignored()
        sound, cure, advice = refusal(reason, view.dice)
        phase = view.now.phase
        seen_from = self._sightings.chair(side, view, lit=False)
        if phase in IN_A_ROUND:
            self._recorder.add(
                RefusedThrow(
                    saw=view.now, reason=Reason(reason), picture=picture, seen_from=seen_from
                )
            )
        if phase in ("idle", "warm_up"):
            self.troubles.set("reading", Trouble("", f"The test roll was not read. {advice}"))
        if self._sightings.in_lesson(now):
            self._announcer.sounds.append(sound)
            self._learn(side, now)
        elif phase in ("idle", "warm_up", "roll_off", *ROLLING) or not self.online:
            self._unread.begin(cure, seen_from, view if settled else None, now)
            self._announcer.sounds.append(sound)
            self._announcer.hush()
        self._marker.thrown(now, read=False)

    def place(self, placed: Placed | None) -> None:
        """These dice lie readable in the tray, and are no roll; or None, they no longer do."""
        now, view, unread = self._clock(), self.view, self._unread
        chair = self._sightings.chair_at(placed.side) if placed else None
        if placed and not unread.is_same_throw(placed, chair, view):
            in_play = view.now.phase in (*ROLLING, "roll_off")
            if not in_play or (self.settled and is_a_pass(placed, chair, view)):
                return
            self._report_ignored()
            unread.begin(None, chair, view if self.settled else None, now)
        unread.place(placed, now)

    def edge(self, button: Button, pressed: bool) -> None:
        now = self._clock()
        gestures = [*self._presses.tick(now), self._presses.edge(button, pressed, now)]
        for gesture in filter(None, gestures):
            self._act(gesture, now)

    def step(self) -> list[Sound]:
        """Act on the time, send what is due and save. Returns the sounds to play."""
        now = self._clock()
        for gesture in self._presses.tick(now):
            self._act(gesture, now)
        self._write_marker(now)
        self.troubles.buttons("loose", self._presses.chattering(now))
        # Sent before it is saved: if the power fails in between, the next start has a new stream.
        health = Health(
            troubles=self.troubles.advice,
            last_dice=self._last_dice,
            oriented=self._sightings.oriented,
            signs=self.has_signs,
            panel=self._tablet.panel,
        )
        self._delivery.report(now, health)
        if self._was_online and not self.online:
            self._ring_alone(self._delivery.unacked(), now)
        self._was_online = self.online
        self._save()
        for sign in self.troubles.take_news():
            self._announce(Sound.TROUBLE, (sign,), now + NOTICE_S)
        self._announcer.tick(now, online=self.online)
        sounds, self._announcer.sounds = self._announcer.sounds, []
        if self._tablet.follow(self.view, self.show, sounds, now):
            self._delivery.report(now, health.model_copy(update={"panel": self._tablet.panel}))
        return sounds

    def wait(self) -> float:
        """Seconds until `step` or `show` next has something to do, if nothing happens first."""
        now = self._clock()
        unread = self._unread.changes_at(now)
        news = min(self._announcer.remind_at, self._announcer.changes_at(now), unread)
        return max(0.0, min(self._delivery.due, self._presses.due, self._marker.due, news) - now)

    def show(self) -> Show:
        if self.shut_down:
            return goodbye(self.view)
        return self._display.show(
            self.view,
            self._clock(),
            online=self.online,
            settled=self.settled,
            offline=offline_pages(self.view, self.search, self._last_dice),
        )

    def _roll(
        self,
        dice: tuple[int, ...],
        picture: str | None,
        seen_from: Chair | None,
        now: float,
        *,
        placed: bool = False,
        accepted_by: Chair | None = None,
    ) -> None:
        view = self.view
        after = view.last.n if view.last else 0
        roll = Roll(
            saw=view.now,
            dice=dice,
            picture=picture,
            after=after,
            seen_from=seen_from,
            placed=placed,
            accepted_by=accepted_by,
        )
        self._write_marker(now)
        self._last_dice, self._marker.dice_out = dice, False
        self._unread.end()
        self.troubles.clear("reading")
        if not in_a_night(roll):
            self._announcer.sounds.append(Sound.TICK)
        elif not self._recorder.add_roll(roll):
            self._last_dice = None  # it must not seem to count
            self._announce(
                Sound.TROUBLE, said("That roll was not saved", "NOT", "SAVED"), now + NOTICE_S
            )
            return
        roller = view.lamp if self.online and view.now.phase in ROLLING else None
        self._announcer.say((faces(dice),), now + (FACES_S if roller else PAGE_S), roller)
        self._marker.thrown(now, read=True)

    def _learn(self, side: str | None, now: float) -> None:
        if self._sightings.learn(side, self.view, now):
            self._announcer.say(("THANKS",), now + NOTICE_S, "A")
        else:
            self._announcer.say(("ONCE MORE",), now + LESSON_S, "A")

    def _announce(self, sound: Sound, pages: Pages, until: float) -> None:
        self._announcer.sounds.append(sound)
        self._announcer.say(pages, until)

    def _save(self) -> None:
        self._announcer.sounds[:0] = [Sound.TICK] * self._recorder.save()
        error = self._outbox.error
        self.troubles.set("disk", disk_trouble(error) if error else None)
        self._recorder.remember(self.view)

    def _recall_last_roll(self) -> None:
        """A roll saved just before the power went has had no tick, and must not be thrown again."""
        if last := self._recorder.last_roll(self.view):
            self._last_dice = last.dice
            self._announcer.say(("SAVED", faces(last.dice)), self._clock() + NOTICE_S)

    def _write_blind_time(self) -> None:
        for event in self._blind_time.take():
            self._recorder.add(event)

    def _write_marker(self, now: float) -> None:
        if marker := self._marker.take(self.view, now):
            self._report_ignored()
            self._recorder.add(marker)

    def _report_ignored(self) -> None:
        """Play goes on past an offer, which may have been a miss that was not worth a press."""
        saw, seen_from = self.view.now, self._unread.seen_from
        if (offer := self._unread.take_ignored()) and saw.phase in ROLLING and len(offer.dice) == 3:
            self._recorder.add(
                RefusedThrow(
                    saw=saw,
                    reason=Reason.UNCLEAR,
                    picture=offer.picture,
                    seen_from=seen_from,
                    offered=offer.dice,
                )
            )

    def _act(self, gesture: Gesture, now: float) -> None:
        button, at = self._answered
        if (gesture.button, gesture.kind) == (button, "tap") and now - at < DOUBLE_TAP_S:
            return  # the same answer again, which must mean nothing else
        if gesture.button == "bell":
            self._press_bell(now)
        elif gesture.button == "undo":
            self._press_undo(gesture, now)
        else:
            self._press_chair(gesture.button, now, held=gesture.kind == "hold")

    def _press_bell(self, now: float) -> None:
        if press := self._rings.press(self.view.now, now):
            self._recorder.add(press)
            if press.saw.phase in ("idle", "warm_up"):
                self._announce(Sound.CLICK, ("DING",), now + PAGE_S)
            elif not self.online:
                self._ring_alone([press], now)

    def _ring_alone(self, events: Iterable[TableEvent], now: float) -> None:
        """With the hub out of reach, the Head Table takes its own press for the ring."""
        rung = any(isinstance(e, Bell) and would_end_round(e, self.view) for e in events)
        if rung and self._marker.hear(self.view.now, now, late=False):
            self._write_marker(now)
            self._announce(Sound.BELL, sign_text.LAST, now + NOTICE_S)

    def _press_undo(self, gesture: Gesture, now: float) -> None:
        match gesture.kind:
            case "tap" if self._unread.on_show(now) or self._announcer.offer(self.view, now):
                self._answered = ("undo", now)
                self._unread.end()
                self._announcer.withdraw_offer()
                self._announce(Sound.CLICK, ("CLEARED",), now + GLANCE_S)
            case "tap":
                self._undoing = self.view if self.settled else None
                self._recorder.add(Undo(saw=self.view.now))
                self._last_dice = None
                self._unread.end()
                self._announce(Sound.UNDO, said("Undone", "UNDO"), now + GLANCE_S)
            case "ready":
                self._announce(Sound.CLICK, ("LET GO",), now + NOTICE_S)
            case "hold":
                self._recorder.add(Finished(saw=self.view.now))
                self._marker.cancel()
                self._unread.end()
                self._announce(Sound.CLICK, ("DONE",), now + GLANCE_S)
            case "count":
                self._announce(Sound.CLICK, (f"OFF {gesture.seconds_left}",), now + NOTICE_S)
            case "armed":
                self._announce(
                    Sound.CLICK, said("Let go to switch off", "LET GO", "FOR OFF"), now + LET_GO_S
                )
            case "cancel":
                self._announcer.hush()
            case "shut_down":
                self.shut_down = True

    def _press_chair(self, chair: Chair, now: float, *, held: bool) -> None:
        view, say = self.view, self._announcer.say
        saw, move = view.now, view.seats[CHAIRS.index(chair)].move
        # A hold is about the last roll, unless the signs are asking after a refusal.
        placed = self._unread.placed(now) if self._unread.refused or not held else None
        if placed and self._accept(placed, chair, now):
            self._answered = (chair, now)
            return
        self._announcer.sounds.append(Sound.CLICK)
        offer = self._announcer.offer(view, now) if self.settled else None
        if offer and offer.chair == chair:
            self._answered = (chair, now)
            self._recorder.add(AcceptShift(saw=saw, offer=offer.n))
            say(sign_text.FIXED, now + GLANCE_S)
        elif saw.phase in IN_A_ROUND:
            self._recorder.add(
                MyRoll(saw=saw, chair=chair) if held else MyTurn(saw=saw, chair=chair)
            )
            say(("MY ROLL" if held else "MY TURN",), now + GLANCE_S, chair)
            if chair != view.lamp and self._unread.refused:
                self._unread.end()
        elif chair == "A" and self._sightings.begin_lesson(view, now, held=held):
            say(said("Roll once", "ROLL", "ONCE"), now + LESSON_S, chair)
        elif move:
            say(sign_text.move_pages(move, chair), now + 2 * NOTICE_S, chair)
        else:
            say(said(f"Chair {chair}", f"CHAIR {chair}"), now + PAGE_S, chair)

    def _accept(self, placed: Placed, chair: Chair, now: float) -> bool:
        """Returns False if this chair has no say in the offer."""
        view, unread = self.view, self._unread
        guarded = needs_an_opponent(placed, view) and view.now.phase in IN_A_ROUND
        facing = unread.roller_facing(chair, view, online=self.online) if guarded else None
        if not (facing or unread.may_be_hers(chair, view, online=self.online)):
            return False
        if guarded and not facing:
            unread.claim(chair)
            self._announcer.sounds.append(Sound.CLICK)
            return True
        roller = facing or chair
        if view.now.phase in IN_A_ROUND and not (self.settled and roller == view.lamp):
            self._recorder.add(MyTurn(saw=view.now, chair=roller))
        by = chair if facing else None
        self._roll(placed.dice, placed.picture, unread.seen_from, now, placed=True, accepted_by=by)
        return True
