"""The one writer of nights: fold, commit, keep, notify.

It does no I/O of its own but the store's. Messages come in by `receive` and go out by `send`,
and time moves by `tick`, so a simulation can drive it exactly as the real link does.
"""

import asyncio
import logging
import random
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from bunco_hub.clock import Clock
from bunco_hub.club import Roster
from bunco_hub.devices.pictures import PictureRequests
from bunco_hub.devices.presence import NEW_EVENT_COST
from bunco_hub.devices.registry import TRAYS, Device, Devices
from bunco_hub.devices.views import room_view
from bunco_hub.nights import acting, restore
from bunco_hub.nights.action import Action
from bunco_hub.nights.intake import Complaints, file_events, phones_past_the_bell
from bunco_hub.nights.ledger import LEVELS, TONIGHT, Ledger, beginning
from bunco_hub.nights.names import renamings, take_off_names
from bunco_hub.rules import Event, HouseRules, Night, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.rules.room.seating import draw
from bunco_hub.store import Store, restoring
from bunco_protocol import BadMessage, Channel, Report, View, topic
from bunco_protocol.tablet import Press
from bunco_protocol.topics import split_topic

Watcher = Callable[[set[int] | None], None]
log = logging.getLogger(__name__)


class Hub:
    def __init__(
        self, store: Store, clock: Clock = time.monotonic, chance: random.Random | None = None
    ) -> None:
        self.store = store
        self.clock = clock
        self.chance = chance or random.SystemRandom()
        self.send: Callable[[str, bytes], None] = lambda topic, payload: None  # until linked
        self.pictures = PictureRequests(lambda topic, payload: self.send(topic, payload))
        self.devices = Devices(store, self.clock, self._announce)
        self.link_trouble: str | None = None
        self.shutting_down = False
        self._watchers: list[Watcher] = []
        self._views_sent = 0
        self._restoring = asyncio.Lock()
        self._shown = (set[str](), store.troubles)  # what changes with no event to announce it
        self._complain = Complaints(self.clock)
        self.ledger = Ledger(store, self.clock, self._announce)

    # What there is to see

    @property
    def folder(self) -> Path:
        assert self.store.folder, "a hub in memory has no folder"
        return self.store.folder

    @property
    def night(self) -> Night | None:
        return self.ledger.tonight.night if self.ledger.tonight else None

    @property
    def night_id(self) -> str | None:
        return self.ledger.tonight.id if self.ledger.tonight else None

    @property
    def night_time(self) -> float:
        """Now, on the scale of the times that a Night holds."""
        return self.ledger.tonight.now() if self.ledger.tonight else 0.0

    @property
    def levels(self) -> dict[str, int]:
        return self.ledger.levels

    @property
    def troubles(self) -> list[str]:
        """Sentences for the hostess about the hub itself."""
        return [t for t in (self.ledger.strays, self.link_trouble) if t] + self.store.troubles

    def watch(self, watcher: Watcher) -> Callable[[], None]:
        """Call `watcher` after each change, with the tables touched or None for all."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    # What people do. Each raises Refused with a sentence for the hostess.

    def new_night(self, rules: HouseRules, date: str = "", theme: str = "") -> str:
        """Start check-in for another night. The last one is kept."""
        id_, first = beginning(ev.Began(rules=rules, date=date, theme=theme))
        self.ledger.commit([], {TONIGHT: id_}, [first])
        self._announce()
        return id_

    def follow_roster(self) -> None:
        """The roster may have changed while this night was put away, or by a restore."""
        for event in renamings(self.night, Roster(self.store)):
            with suppress(Refused):  # someone else goes by that name in it
                self.act(event)

    def take(self, action: Action) -> acting.Outcome:
        """Whatever a person does on a page. Raises Question until she has agreed to it."""
        outcome = acting.take(self.ledger, action)
        if TRAYS in action.writes:
            self.devices.follow()
        self._announce(outcome.touched)
        return outcome

    def act(self, *events: Event, by: str = "hostess") -> None:
        """Log all of these events or none, unasked and unlisted: for the hub and simulations."""
        if self.ledger.tonight is None:
            raise Refused("Start a night first.")
        draft = self.ledger.tonight.draft()
        for event in events:
            draft.add(event, by)
        self._announce(self.ledger.commit([draft]))

    def drawn_seats(self) -> ev.Seated:
        """A random seating of everybody here, to `act` on."""
        if self.night is None:
            raise Refused("Start a night first.")
        here = self.night.here
        return draw(self.night, self.chance.sample(here, len(here)))

    def set_levels(self, brightness: int, volume: int) -> None:
        self.ledger.commit([], {LEVELS: {"brightness": brightness, "volume": volume}})
        self._announce()

    async def restore(self, backup: restoring.Backup) -> list[str]:
        """Add a backup to the club, all at once, while play goes on. Gives what that changed."""
        async with self._restoring:
            with restoring.nothing_changed():
                additions, entries = await restore.staged(self.store, backup)
                union = restore.union(self.store, backup, additions, self.night)
                restore.commit(self.store, union, entries)
        if union.concerns_tables:
            self._reload()
        else:  # they play on undisturbed
            self.ledger.load_club()
            self._announce()
        if union.news:
            self.follow_roster()
        nights = restore.nights_to_clear_of_names(self.store, union)
        await take_off_names(self.ledger, nights, union.people)
        return union.news

    def attend_tablet(self, device: Device, press: Press | None = None) -> None:
        """A tablet has this device's page open, and may have pressed one of its buttons."""
        tablet, now = device.presence.tablet, self.clock()
        news = press or not tablet.watching(now)
        tablet.seen_at = now
        if press:
            tablet.press(press, now)
        if news:
            self._send_views([device])

    async def picture(self, device: str, name: str | None = None) -> bytes | None:
        """A device keeps its own pictures, so there is none to be had while it is away."""
        found = self.devices.get(device)
        online = found and found.presence.online(self.clock())
        return await self.pictures.fetch(device, name) if online else None

    def shut_down(self) -> None:
        """Tell every table to switch off. Whoever runs the hub stops it a moment later."""
        self.shutting_down = True
        self._announce()

    # What the link and the clock do

    def receive(self, name: str, payload: bytes) -> None:
        """Take one MQTT message. Nothing that it holds can raise."""
        id_, channel = split_topic(name) or ("", None)
        device = self.devices.get(id_)
        if device is None:
            self._complain("", "a message from a Pi that is not paired")
            return
        if device.presence.flooding(self.clock()):
            self._complain(id_, f"messages from {id_}: it is sending too many")
            return
        try:
            if channel == Channel.REPORT:
                self._take(device, Report.decode(payload))
            elif channel != Channel.PICTURE or not self.pictures.receive(id_, payload):
                device.presence.spend(1)
        except (BadMessage, Refused) as error:
            device.presence.spend(1)
            self._complain(id_, f"a message from {id_}: {error}")

    def tick(self) -> None:
        """Call a few times a second: for time limits, phones' bells, presence and backups."""
        now = self.clock()
        if self.ledger.tonight and self.ledger.tonight.night.in_play:
            draft = self.ledger.tonight.draft()
            for table in phones_past_the_bell(draft, self.devices):
                draft.add(ev.BellHeard(**saw(draft.night, table), tapped=True), "hub")
            draft.add_what_is_due()
            if draft.entries:
                with suppress(Refused):  # a full disk; the next tick tries again
                    self._announce(self.ledger.commit([draft]))
        online = {device.id for device in self.devices.all() if device.presence.online(now)}
        self.ledger.tend()
        if self.ledger.outdated:
            self._reload()
        if (shown := (online, self.troubles)) != self._shown:
            self._shown = shown
            self._tell_watchers(None)

    def set_link_trouble(self, trouble: str | None) -> None:
        if trouble != self.link_trouble:
            self.link_trouble = trouble
            self._announce()

    def _reload(self) -> None:
        self.ledger.load()
        self.devices.load()
        self._announce()

    def _take(self, device: Device, report: Report) -> None:
        presence = device.presence
        ack = self.store.cursor(device.id, report.stream)
        in_order = report.first <= ack + 1 and report.hub_start in (None, self.ledger.start)
        new = report.events[ack + 1 - report.first :] if in_order else ()
        presence.spend(NEW_EVENT_COST * len(new) or 1)
        touched: set[int] | None = set()
        if new:
            with suppress(Refused):  # not saved, so not acknowledged: the device sends it again
                touched = file_events(self.ledger, device, report.stream, ack, new, self._complain)
                ack += len(new)
        health_changed = presence.health != report.health
        presence.hear(report, ack, self.clock())
        if touched is not None and device.table not in touched:
            self._send_views([device])
            if health_changed and device.table is not None:
                self._tell_watchers({device.table})
        if touched != set():
            self._announce(touched)

    def _announce(self, tables: set[int] | None = None) -> None:
        # The Head Table is last: it knows of its own bell, and its answer would hold up the rest.
        self._send_views(
            self.devices.all()[::-1] if tables is None else map(self.devices.at, tables)
        )
        self._tell_watchers(tables)

    def _tell_watchers(self, tables: set[int] | None) -> None:
        for watcher in list(self._watchers):
            try:
                watcher(tables)
            except Exception:  # a page must never hold up play
                log.exception("A watcher failed")

    def _send_views(self, devices: Iterable[Device | None]) -> None:
        now, table_view = self.clock(), room_view(self.night_id, self.night)
        kit = {
            **self.ledger.levels,
            "hub_start": self.ledger.start,
            "trouble": "HUB CANNOT SAVE" if self.store.cannot_save else None,
            "shut_down": self.shutting_down,
        }
        for device in devices:
            if device is None or (presence := device.presence).hello is None:
                continue
            self._views_sent += 1
            own = {
                "hello": presence.hello,
                "report": presence.report,
                "version": self._views_sent,
                "stream": presence.stream,
                "ack": presence.ack,
            }
            if presence.tablet.watching(now):
                own |= {"tablet": True, "presses": presence.tablet.presses(now)}
            game = {} if device.table is None else table_view(device.table)
            self.send(topic(device.id, Channel.VIEW), View.encode_unchecked(kit, own, game))
