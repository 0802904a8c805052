"""The running table: one thread owns the Table, its parts and its socket, and sleeps between."""

import errno
import logging
import math
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from bunco_device.call_queue import CallQueue
from bunco_device.network.link import Link
from bunco_device.network.pairing import Broker, Search, likely_hubs, search
from bunco_device.panel import WiredPanel
from bunco_device.play.announcer import Show
from bunco_device.play.refusals import Placed
from bunco_device.play.sightings import Sightings
from bunco_device.play.sounds import Sound
from bunco_device.play.table import Table
from bunco_device.storage.identity import Identity, board_serial
from bunco_device.storage.orientation import Orientation
from bunco_device.storage.outbox import Outbox
from bunco_device.storage.pictures import Pictures, Pixels
from bunco_device.storage.settings import Settings
from bunco_device.trouble import CannotStart, Trouble, is_full
from bunco_hardware import Frame
from bunco_hardware.mock import MockRig
from bunco_hardware.parts import Parts
from bunco_hardware.pins import Button
from bunco_protocol import Ask, BadMessage, Channel
from bunco_protocol.moment import ROLLING
from bunco_protocol.report import HEARTBEAT_S
from bunco_vision import Reading, RollWatcher

log = logging.getLogger(__name__)

BYE_S = 2.5 * HEARTBEAT_S  # so that a hub on this Pi gets two more tries at every other table

_LONGEST_SLEEP_S = 2.0
_ERROR_SHOWN_S = 30.0
_ERROR = Trouble("ERROR", "This table's program met an error and carried on. Check its score.")


class TableProgram:
    """Everything but `run` may be called from any thread.

    `hub` is the hubs to knock at, a broker to join with no knock, or None to search the network.
    With no `orientation`, it never says whose side a throw came from.
    With `camera_only`, it opens no pins.
    """

    def __init__(
        self,
        folder: Path,
        clock: Callable[[], float],
        *,
        hub: Sequence[str] | Broker | None,
        rig: MockRig | None = None,
        sync: bool = True,
        orientation: Orientation | None = None,
        camera_only: bool = False,
    ) -> None:
        self.pace = 1.0  # seconds of `clock` to a real one
        self.on_step: Callable[[], object] = lambda: None  # runs in the table's thread
        self.on_sounds: Callable[[list[Sound]], object] = lambda _: None  # so does this
        self.in_play = threading.Event()  # set from the first opening bell on
        self.shown: Show | None = None  # as of the latest step
        self._clock = clock
        self._hub = hub
        self._stopping = False
        self._watcher: RollWatcher | None = None
        self._frame_at: float | None = None
        self._dice_out = False
        self._placed: Placed | None = None  # the latest since a throw
        self._offer: Reading | None = None  # the watcher's latest
        self._lies_placed = False
        self._error_until = math.inf
        with ExitStack() as stack:
            _claim(folder, stack)
            settings, bad_settings = Settings.load_or_default(folder)
            self._outbox = Outbox(folder / "outbox", sync=sync)
            # Tables that share one Pi must not all take its serial number for their name.
            shared = rig or isinstance(hub, Broker)
            self.identity = Identity.load(folder, None if shared else board_serial())
            self._calls = CallQueue()
            stack.callback(self._calls.close)
            self._link = Link(self.identity, self._find, self._calls, self._ask)
            self._panel: WiredPanel | None = None
            if not camera_only:
                parts = Parts(self._edge, clock, rig, turn=settings.turn, reverse=settings.reverse)
                self._panel = WiredPanel(stack.enter_context(parts))
            send = partial(self._link.publish, Channel.REPORT)
            self._sightings = Sightings(orientation, partial(_keep_orientation, folder))
            self.table = Table(self._outbox, clock, send, sightings=self._sightings)
            stack.callback(self._outbox.close)
            self.pictures = Pictures(folder / "pictures")
            stack.callback(self.pictures.close)
            self._close = stack.pop_all()
        self.table.has_signs = not camera_only
        self.table.troubles.set("settings", bad_settings)

    def run(self) -> None:
        """Until `stop`, or until `table.shut_down`. Closes everything before it returns."""
        with self._close:
            self._link.start(self.table)
            self._close.callback(self._link.stop)
            wait = 0.0
            while not self._stopping and not self.table.shut_down:
                wait = self._turn(wait)
            if self.table.shut_down:
                if panel := self._panel:
                    self._guard(lambda: panel.finish(self.table.show(), self._clock()))
                self._guard(self.on_step)
                time.sleep(BYE_S / self.pace)

    def stop(self) -> None:
        self._stopping = True
        self._calls.wake()

    def wake(self) -> None:
        """The clock has jumped."""
        self._calls.wake()

    def see(self, frame: Frame) -> Reading | None:
        """Watch one frame, in the caller's thread. Only one thread may do so."""
        watcher = self._watcher or RollWatcher()
        if watcher.dice != (dice := self.table.view.dice):
            watcher.dice = dice
        self.pictures.latest, self._frame_at = frame.pixels, self._clock()
        reading = watcher.see(frame.pixels, frame.seconds)
        if self._watcher is None:
            self._watcher = watcher
            self._calls.post(self.table.troubles.clear, "camera")
            self._calls.post(self.table.regain_sight)
        if reading is not None and reading.dice:
            self.roll(reading.dice, frame.pixels, reading.side)
        elif reading is not None:
            self.refuse(str(reading.reason), frame.pixels, reading.side)
        if watcher.placed and watcher.placed is not self._offer:  # even with the same faces
            self._offer, self._placed = watcher.placed, None
        placed = watcher.placed or Reading(None)
        self.place(placed.dice, frame.pixels, placed.side)
        self.dice_out(watcher.dice_out)
        return reading

    @property
    def dice_are_out(self) -> bool:
        return self._dice_out

    def camera_failed(self, trouble: Trouble) -> None:
        """The next frame starts afresh, so dice that were moved meanwhile are no roll."""
        self._watcher = self.pictures.latest = None
        self.place(None)
        self.dice_out(False)
        self._calls.post(self.table.troubles.set, "camera", trouble)
        self._calls.post(self.table.lose_sight, self._frame_at)

    def camera_moved(self) -> None:
        self._calls.post(self._sightings.doubt)

    def warn(self, part: str, trouble: Trouble | None) -> None:
        self._calls.post(self.table.troubles.set, part, trouble)

    def roll(
        self, dice: tuple[int, ...], pixels: Pixels | None = None, side: str | None = None
    ) -> None:
        self._dice_out, self._placed, self._lies_placed = False, None, False
        with self._picture(pixels) as name:
            self._calls.post(self.table.throws.roll, dice, name, side)

    def refuse(self, reason: str, pixels: Pixels | None = None, side: str | None = None) -> None:
        self._placed, self._lies_placed = None, False
        with self._picture(pixels) as name:
            self._calls.post(self.table.throws.refuse, reason, name, side)

    def place(
        self, dice: tuple[int, ...] | None, pixels: Pixels | None = None, side: str | None = None
    ) -> None:
        """The dice that lie readable and are no roll, or None. Only a change is passed on."""
        if dice and (
            self._placed is None or (dice, side) != (self._placed.dice, self._placed.side)
        ):
            with self._picture(pixels) as name:
                self._placed, self._lies_placed = Placed(dice, name, side), False
        if bool(dice) != self._lies_placed:
            self._lies_placed = bool(dice)
            self._calls.post(self.table.throws.place, self._placed if dice else None)

    def dice_out(self, out: bool) -> None:
        if out != self._dice_out:
            self._dice_out = out
            self._calls.hold(self.table.throws.dice_out, out)  # it matters only once a view arrives

    @contextmanager
    def _picture(self, pixels: Pixels | None) -> Iterator[str | None]:
        """A name for the frame, which is saved afterwards so that the throw does not wait."""
        name = None if pixels is None else self.pictures.new_name(self.table.view.now.night)
        yield name
        if name and pixels is not None:
            self.pictures.keep(name, pixels)

    def _edge(self, button: Button, pressed: bool) -> None:
        self._calls.post(lambda: self.table.edge(button, pressed))

    def _find(self) -> Search:
        if isinstance(self._hub, Broker):
            return Search(self._hub, (), "")
        hubs = likely_hubs(self.identity.hub) if self._hub is None else self._hub
        return search(hubs, self.identity)

    def _ask(self, payload: bytes) -> None:
        try:
            ask = Ask.decode(payload)
        except BadMessage as fault:
            log.warning("Ignored a request for a picture: %s", fault)
        else:
            self.pictures.answer(
                ask, lambda reply: self._calls.post(self._link.publish, Channel.PICTURE, reply)
            )

    def _turn(self, wait: float) -> float:
        """Sleep, then deal with whatever woke us. Returns how long the next sleep may be."""
        link = self._link
        readable = self._calls.sleep(wait, link.socket, to_write=link.wants_write)
        self._guard(lambda: link.pump(readable=readable))
        for call in self._calls.take():
            self._guard(call)
        if not self._guard(self._step):
            return 0.5  # with no on_step, so that a table that can never step starves the watchdog
        self._guard(self.on_step)
        redraw = self._panel.wait(self._clock(), self.pace) if self._panel else math.inf
        return max(0, min(self.table.wait() / self.pace, redraw, _LONGEST_SLEEP_S))

    def _step(self) -> None:
        table = self.table
        sounds = table.step()
        now, self.shown = self._clock(), table.show()
        if table.online and table.view.now.phase in ROLLING:
            self.in_play.set()
        if now > self._error_until:
            table.troubles.clear("program")
        if is_full(self._outbox.error):
            self.pictures.make_room()
        self.on_sounds(sounds if self.shown.volume else [])
        if self._panel:
            self._panel.play(self.shown, sounds, table.troubles, now)

    def _guard(self, call: Callable[[], object]) -> bool:
        """One failing call must not take the bell, or the rolls behind it, down as well."""
        try:
            call()
        except Exception:
            log.exception("The table met an error, and carries on")
            self.table.troubles.set("program", _ERROR)
            self._error_until = self._clock() + _ERROR_SHOWN_S
            return False
        return True


def _keep_orientation(folder: Path, orientation: Orientation) -> None:
    try:
        orientation.save(folder)
    except OSError as error:
        log.warning("Cannot note where chair A is in %s: %s", folder, error.strerror)


def _claim(folder: Path, stack: ExitStack) -> None:
    """Two programs on one folder would share a name, and push each other off the broker."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        stack.enter_context(FileLock(folder / "table.lock", blocking=False, thread_local=False))
    except Timeout:
        raise CannotStart(
            f"Another table is already running on {folder}. Stop it, or give this one a folder "
            "of its own with --data."
        ) from None
    except OSError as error:
        if error.errno == errno.EROFS:  # a failing card turns read-only; the table can still play
            return
        raise CannotStart(
            f"Cannot use {folder}: {error.strerror}. Name a folder that you can write to with "
            "--data."
        ) from None
