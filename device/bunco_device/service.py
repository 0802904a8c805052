"""A table as a whole process: the program, its camera, its terminal and systemd."""

import signal
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import cv2

from bunco_device.filming import Filming
from bunco_device.program import TableProgram
from bunco_device.storage.identity import board_serial
from bunco_device.storage.orientation import Orientation
from bunco_device.storage.recorder import Recorder
from bunco_device.storage.settings import Settings
from bunco_device.system import Watchdog, power_off
from bunco_device.trouble import CannotStart
from bunco_hardware import Camera, Fault, open_camera
from bunco_hardware.camera import is_stream, is_video, public_name
from bunco_hardware.mock import MockRig


def serve(
    folder: Path,
    clock: Callable[[], float],
    *,
    hub: str | None,
    camera: str | None,
    mock_pins: bool,
    record: bool,
    side_of_a: str | None = None,
    camera_only: bool = False,
) -> None:
    """Run until a signal, the `q` key or a shutdown. Call it from the main thread."""
    cv2.setNumThreads(1)  # the other cores are for the camera's driver and the bell
    # A laptop has no Pi camera, and is not the kit's to switch off.
    on_a_pi = not mock_pins and (not camera_only or board_serial() is not None)
    source = camera or ("pi" if on_a_pi else "0")
    rig = MockRig() if mock_pins else None
    # Absolute, because opening the pins may change the working folder.
    folder = folder.absolute()
    settings, _ = Settings.load_or_default(folder)  # the program reports any trouble
    open_source = partial(open_camera, source, settings.mains_hz)
    with ExitStack() as stack:
        # A real table runs on without its camera: the signs can say so, and the bell still works.
        # So does any table whose camera is a phone, which may be started later.
        needed = is_video(source) or (not on_a_pi and not is_stream(source))
        opened = _open_now(open_source, chosen=camera is not None) if needed else None
        orientation = None
        if side_of_a:
            orientation = Orientation(public_name(source), side_of_a, sure=True, stated=True)
        elif not is_video(source):  # which starts at the bell, too late for a lesson
            orientation = Orientation.load(folder, public_name(source))
        try:
            hubs = [hub] if hub else None
            program = TableProgram(
                folder, clock, hub=hubs, rig=rig, orientation=orientation, camera_only=camera_only
            )
        except Fault as fault:
            raise CannotStart(str(fault)) from None
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: program.stop())

        recorder = Recorder(folder / "footage") if record else None
        filming = Filming(program, open_source, clock, camera=opened, recorder=recorder)
        screen = None
        if rig:
            from bunco_device.terminal import terminal  # which Windows cannot load

            screen = stack.enter_context(terminal(program, rig))
        watchdog = Watchdog(time.monotonic, lambda: filming.beats)

        def on_step() -> None:
            watchdog.feed()
            if screen:
                screen.show()

        program.on_step = on_step
        filming.start()
        stack.callback(filming.stop)
        program.run()
    if program.table.shut_down and on_a_pi and (why := power_off()):
        raise CannotStart(f"Cannot switch this Pi off: {why}. Its rolls are saved; pull the plug.")


def _open_now(open_source: Callable[[], Camera], *, chosen: bool) -> Camera:
    try:
        return open_source()
    except Fault as fault:
        hint = "" if chosen else " With no webcam, play a video of dice with --camera FILE."
        raise CannotStart(f"{fault}{hint}") from None
