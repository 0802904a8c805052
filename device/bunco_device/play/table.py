"""One table's logic, with no thread, socket or pin: things happen to it, and then it steps.

It knows no rules. It stamps what happens with the moment that the hub last told it, and the hub
decides what counts.
"""

import secrets
from collections.abc import Callable, Iterable
from operator import attrgetter

from bunco_device.play import sign_text
from bunco_device.play.announcer import Announcer, Show
from bunco_device.play.bell import RETHROW_S, Marker, Rings, same_ring, would_end_round
from bunco_device.play.delivery import Delivery
from bunco_device.play.presses import LET_GO_S, Gesture, Presses
from bunco_device.play.refusals import refusal
from bunco_device.play.sounds import Sound
from bunco_device.storage.outbox import Outbox
from bunco_device.trouble import DAMAGED, Trouble, Troubles, disk_trouble
from bunco_hardware.lettering import faces
from bunco_hardware.pins import Button
from bunco_protocol import View
from bunco_protocol.moment import IN_A_ROUND, ROLLING
from bunco_protocol.report import Bell, Finished, Health, MyRoll, MyTurn, Roll, TableEvent, Undo
from bunco_protocol.wire import CHAIRS, Chair

FACES_S = 1.2
NOTICE_S = 4.0
_NO_VIEW = View(hello="none", hub_start="none", stream="none")


def random_id() -> str:
    return secrets.token_hex(8)


_needed_offline = attrgetter("now", "has_bell", "dice", "brightness", "volume")


class Table:
    """Call `step` after anything has happened, and when the time that `wait` gave has passed."""

    def __init__(
        self,
        outbox: Outbox,
        clock: Callable[[], float],
        send: Callable[[bytes], object],
        new_id: Callable[[], str] = random_id,
    ) -> None:
        self.view = outbox.view or _NO_VIEW  # the hub's latest word, which may be from before
        self.search: sign_text.Pages = ()  # how the search for a hub is going, for the signs
        self.shut_down = False
        self.troubles = Troubles()
        self._clock = clock
        self._outbox = outbox
        self._delivery = Delivery(outbox, new_id(), send)
        self._presses = Presses()
        self._announcer = Announcer()
        self._rings = Rings()
        self._marker = Marker(self._delivery.unacked)
        self._has_heard_hub = self._was_online = False
        self._last_dice: tuple[int, ...] | None = None
        self._unticked: list[int] = []  # places of rolls that are not yet safe
        self._recall_last_roll()
        if any(stream.damaged for stream in outbox.streams):
            self.troubles.set("outbox", DAMAGED)
        outbox.begin(new_id())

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
        self._announcer.notice_changes(self.view if self._has_heard_hub else None, view, now)
        if view.now != self.view.now:
            self.troubles.clear("reading")
        self.view, self._has_heard_hub = view, True
        self.shut_down |= view.shut_down
        self._marker.follow(view, now, late=not was_online)
        self._write_marker(now)

    def dice_out(self, out: bool) -> None:
        self._marker.dice_out = out

    def roll(self, dice: tuple[int, ...], picture: str | None = None) -> None:
        """A throw was read."""
        now = self._clock()
        after = self.view.last.n if self.view.last else 0
        roll = Roll(saw=self.view.now, dice=dice, picture=picture, after=after)
        self._write_marker(now)
        self._last_dice, self._marker.dice_out = dice, False
        self.troubles.clear("reading")
        if self._add(roll):
            # With no hub to hold it either, a roll that cannot be saved must not seem to count.
            if not self.online and not self._outbox.save():
                self._outbox.take_back()
                self._last_dice = None
                self._announce(Sound.TROUBLE, ("NOT", "SAVED"), now + NOTICE_S)
                return
            self._unticked.append(len(self._outbox.streams[-1].events))
        else:
            self._announcer.sounds.append(Sound.TICK)
        self._announcer.say((faces(dice),), now + FACES_S)
        self._marker.thrown(now, read=True)

    def refuse(self, reason: str) -> None:
        """A throw was seen but not read."""
        now = self._clock()
        self._write_marker(now)
        sound, sign, advice = refusal(reason)
        phase = self.view.now.phase
        if phase in ("idle", "warm_up"):
            self.troubles.set("reading", Trouble("", f"The test roll was not read. {advice}"))
        if phase in ("idle", "warm_up", "roll_off", *ROLLING) or not self.online:
            self._announce(sound, ("AGAIN", sign), now + RETHROW_S)
        self._marker.thrown(now, read=False)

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
        self._delivery.report(now, Health(troubles=self.troubles.advice, last_dice=self._last_dice))
        if self._was_online and not self.online:
            self._ring_alone(self._delivery.unacked(), now)
        self._was_online = self.online
        self._save()
        for sign in self.troubles.take_news():
            self._announce(Sound.TROUBLE, (sign,), now + NOTICE_S)
        self._announcer.tick(now, online=self.online)
        sounds, self._announcer.sounds = self._announcer.sounds, []
        return sounds

    def wait(self) -> float:
        """Seconds until `step` or `show` next has something to do, if nothing happens first."""
        now = self._clock()
        news = min(self._announcer.remind_at, self._announcer.changes_at(now))
        return max(0.0, min(self._delivery.due, self._presses.due, self._marker.due, news) - now)

    def show(self) -> Show:
        view = self.view
        if self.shut_down:
            return Show((("BYE",),) * 4, "", view.brightness, view.volume)
        troubles = self.troubles.signs + ((view.trouble,) if view.trouble and self.online else ())
        offline = self.search or ("OFFLINE" if view.now.night else "NO HUB",)
        if self._last_dice and view.now.phase in IN_A_ROUND:
            offline += (faces(self._last_dice),)
        signs = self._announcer.signs(view if self.online else offline, troubles, self._clock())
        # A lamp is a promise that it is her turn, so it is dark until the hub has had its say.
        lamps = (view.lamp or "") if view.now.phase in ROLLING and self.settled else ""
        return Show(signs, lamps, view.brightness, view.volume)

    def _add(self, event: TableEvent) -> bool:
        if event.saw.night is None or event.saw.phase == "idle":
            return False
        self._outbox.add(event)
        return True

    def _announce(self, sound: Sound, pages: sign_text.Pages, until: float) -> None:
        self._announcer.sounds.append(sound)
        self._announcer.say(pages, until)

    def _save(self) -> None:
        outbox, view = self._outbox, self.view
        saved = outbox.save()
        self.troubles.set("disk", disk_trouble(outbox.error) if outbox.error else None)
        # The tick promises that the roll is on a disk: ours, or failing that the hub's.
        while self._unticked and (saved or self._unticked[0] <= self._delivery.acked):
            self._unticked.pop(0)
            self._announcer.sounds.insert(0, Sound.TICK)
        if _needed_offline(view) != _needed_offline(outbox.view or _NO_VIEW):
            outbox.remember(view)
            if view.now.night and view.now.phase == "playing":
                self._delivery.prune(view.now.night)

    def _recall_last_roll(self) -> None:
        """A roll saved just before the power went has had no tick, and must not be thrown again."""
        events = (event for stream in self._outbox.streams[::-1] for event in stream.events[::-1])
        last = next((event for event in events if isinstance(event, Roll | Undo)), None)
        saw = self.view.now
        if isinstance(last, Roll) and same_ring(last.saw, saw) and saw.phase in IN_A_ROUND:
            self._last_dice = last.dice
            self._announcer.say(("SAVED", faces(last.dice)), self._clock() + NOTICE_S)

    def _write_marker(self, now: float) -> None:
        if marker := self._marker.take(self.view, now):
            self._add(marker)

    def _act(self, gesture: Gesture, now: float) -> None:
        if gesture.button == "bell":
            self._press_bell(now)
        elif gesture.button == "undo":
            self._press_undo(gesture, now)
        else:
            self._press_chair(gesture.button, now, held=gesture.kind == "hold")

    def _press_bell(self, now: float) -> None:
        if press := self._rings.press(self.view.now, now):
            self._add(press)
            if press.saw.phase in ("idle", "warm_up"):
                self._announce(Sound.CLICK, ("DING",), now + FACES_S)
            elif not self.online:
                self._ring_alone([press], now)

    def _ring_alone(self, events: Iterable[TableEvent], now: float) -> None:
        """With the hub out of reach, the Head Table takes its own press for the ring."""
        rung = any(isinstance(e, Bell) and would_end_round(e, self.view) for e in events)
        if rung and self._marker.hear(self.view.now, now, late=False):
            self._write_marker(now)
            self._announce(Sound.BELL, ("LAST",), now + NOTICE_S)

    def _press_undo(self, gesture: Gesture, now: float) -> None:
        match gesture.kind:
            case "tap":
                self._add(Undo(saw=self.view.now))
                self._last_dice = None
                self._announce(Sound.UNDO, ("UNDO",), now + FACES_S)
            case "ready":
                self._announce(Sound.CLICK, ("LET GO",), now + NOTICE_S)
            case "hold":
                self._add(Finished(saw=self.view.now))
                self._marker.cancel()
                self._announce(Sound.CLICK, ("DONE",), now + FACES_S)
            case "count":
                self._announce(Sound.CLICK, (f"OFF {gesture.seconds_left}",), now + NOTICE_S)
            case "armed":
                self._announce(Sound.CLICK, ("LET GO", "FOR OFF"), now + LET_GO_S)
            case "cancel":
                self._announcer.hush()
            case "shut_down":
                self.shut_down = True

    def _press_chair(self, chair: Chair, now: float, *, held: bool) -> None:
        saw = self.view.now
        move = self.view.seats[CHAIRS.index(chair)].move
        self._announcer.sounds.append(Sound.CLICK)
        if saw.phase in IN_A_ROUND:
            self._add(MyRoll(saw=saw, chair=chair) if held else MyTurn(saw=saw, chair=chair))
            self._announcer.say(("MY ROLL" if held else "MY TURN",), now + FACES_S, chair)
        elif move:
            self._announcer.say(sign_text.move_pages(move, chair), now + 2 * NOTICE_S, chair)
        else:
            self._announcer.say((f"CHAIR {chair}",), now + FACES_S, chair)
