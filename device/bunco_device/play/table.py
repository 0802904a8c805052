"""One table's logic, with no thread, socket or pin: things happen to it, and then it steps.

It knows no rules. It stamps what happens with the moment that the hub last told it, and the hub
decides what counts. The hub's views and the buttons come here, and the camera's news to `throws`.
"""

import math
import secrets
from collections.abc import Callable, Iterable
from functools import partial

from bunco_device.play import sign_text
from bunco_device.play.announcer import GLANCE_S, NOTICE_S, Announcer, Show, same_play
from bunco_device.play.bell import Marker, Rings, would_end_round
from bunco_device.play.blind_time import BlindTime
from bunco_device.play.delivery import Delivery
from bunco_device.play.display import Display, goodbye, offline_pages
from bunco_device.play.presses import LET_GO_S, Gesture, Presses
from bunco_device.play.recorder import Recorder
from bunco_device.play.refusals import Placed, needs_an_opponent
from bunco_device.play.sightings import LESSON_S, Sightings
from bunco_device.play.sign_text import PAGE_S, Pages, faces, said
from bunco_device.play.sounds import Sound
from bunco_device.play.tablet import TabletPanel
from bunco_device.play.throws import Throws
from bunco_device.storage.outbox import Outbox
from bunco_device.trouble import DAMAGED, Troubles, disk_trouble
from bunco_hardware.pins import Button
from bunco_protocol import View
from bunco_protocol.moment import IN_A_ROUND
from bunco_protocol.report import (
    AcceptShift,
    Bell,
    Finished,
    Health,
    MyRoll,
    MyTurn,
    TableEvent,
    Undo,
)
from bunco_protocol.wire import CHAIRS, Chair

DOUBLE_TAP_S = 2.0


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
        parts = self._recorder, self._announcer, self._sightings, self.troubles, self._marker
        self.throws = Throws(clock, self._delivery, *parts)
        self._unread = self.throws.unread
        self._blind_time = BlindTime(outbox.view.now if outbox.view else None)
        self._undoing: View | None = None  # as it was at an UNDO that the hub has yet to answer
        self._answered: tuple[Button | None, float] = None, -math.inf  # an offer, and when
        self._display = Display(self._announcer, self._unread, self._sightings, self.troubles)
        self._has_heard_hub = self._was_online = self._catching_up = False
        self._recall_last_roll()
        if any(stream.damaged for stream in outbox.streams):
            self.troubles.set("outbox", DAMAGED)
        outbox.begin(new_id())
        self._write_blind_time()

    @property
    def view(self) -> View:
        return self._delivery.view

    @property
    def online(self) -> bool:
        return self._delivery.online

    @property
    def settled(self) -> bool:
        return self._delivery.settled

    def connected(self, up: bool) -> None:
        self._delivery.connected(up)

    def receive(self, payload: bytes) -> None:
        old, was_online = self.view, self.online
        if not (view := self._delivery.receive(payload)):
            return
        now = self._clock()
        if not was_online:
            self._catching_up = True
            self._announcer.hush(now + GLANCE_S)
        before = old if self._has_heard_hub else None
        self._announcer.notice_changes(before, view, now, live=not self._catching_up)
        self._catching_up &= not self.settled
        self._has_heard_hub = True
        self.shut_down |= view.shut_down
        if self._undoing and self.settled:
            if same_play(self._undoing, view):
                self._announcer.say(said("Nothing to undo", "NO UNDO"), now + PAGE_S)
            self._undoing = None
        self._blind_time.follow(view.now, now)
        self._write_blind_time()
        self.throws.follow(old, now, late=not was_online)
        for gesture in self._tablet.gestures(view):
            self._act(gesture, now)

    def lose_sight(self, since: float | None = None) -> None:
        """The camera has stopped giving frames. `since` is the time of its last."""
        self._blind_time.lose(self._clock() if since is None else since)

    def regain_sight(self) -> None:
        self._blind_time.regain(self._clock())
        self._write_blind_time()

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
        self.throws.write_marker(now)
        self.troubles.buttons("loose", self._presses.chattering(now))
        # Sent before it is saved: if the power fails in between, the next start has a new stream.
        health = Health(
            troubles=self.troubles.advice,
            last_dice=self.throws.last_dice,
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
            self._announcer.announce(Sound.TROUBLE, (sign,), now + NOTICE_S)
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
            offline=offline_pages(self.view, self.search, self.throws.last_dice),
        )

    def _save(self) -> None:
        self._announcer.sounds[:0] = [Sound.TICK] * self._recorder.save()
        error = self._outbox.error
        self.troubles.set("disk", disk_trouble(error) if error else None)
        self._recorder.remember(self.view)

    def _recall_last_roll(self) -> None:
        """A roll saved just before the power went has had no tick, and must not be thrown again."""
        if last := self._recorder.last_roll(self.view):
            self.throws.last_dice = last.dice
            self._announcer.say(("SAVED", faces(last.dice)), self._clock() + NOTICE_S)

    def _write_blind_time(self) -> None:
        for event in self._blind_time.take():
            self._recorder.add(event)

    def _act(self, gesture: Gesture, now: float) -> None:
        button, at = self._answered
        fresh = now - at < DOUBLE_TAP_S and at > self.throws.seen_at
        if fresh and (gesture.button, gesture.kind) == (button, "tap"):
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
                self._announcer.announce(Sound.CLICK, ("DING",), now + PAGE_S)
            elif not self.online:
                self._ring_alone([press], now)

    def _ring_alone(self, events: Iterable[TableEvent], now: float) -> None:
        """With the hub out of reach, the Head Table takes its own press for the ring."""
        rung = any(isinstance(e, Bell) and would_end_round(e, self.view) for e in events)
        if rung and self._marker.hear(self.view.now, now, late=False):
            self.throws.write_marker(now)
            self._announcer.announce(Sound.BELL, sign_text.LAST, now + NOTICE_S)

    def _press_undo(self, gesture: Gesture, now: float) -> None:
        click = partial(self._announcer.announce, Sound.CLICK)
        match gesture.kind:
            case "tap" if self._unread.on_show(now) or self._announcer.offer(self.view, now):
                self._answered = ("undo", now)
                self._unread.end()
                self._announcer.withdraw_offer()
                click(("CLEARED",), now + GLANCE_S)
            case "tap":
                self._undoing = self.view if self.settled else None
                self._recorder.add(Undo(saw=self.view.now))
                self.throws.last_dice = None
                self._unread.end()
                self._announcer.announce(Sound.UNDO, said("Undone", "UNDO"), now + GLANCE_S)
            case "ready":
                click(("LET GO",), now + NOTICE_S)
            case "hold":
                self._recorder.add(Finished(saw=self.view.now))
                self._marker.cancel()
                self._unread.end()
                click(("DONE",), now + GLANCE_S)
            case "count":
                click((f"OFF {gesture.seconds_left}",), now + NOTICE_S)
            case "armed":
                click(said("Let go to switch off", "LET GO", "FOR OFF"), now + LET_GO_S)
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
        self.throws.accept(placed, chair if facing else None)
        return True
