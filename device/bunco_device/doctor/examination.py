"""The order of the checks."""

import os
from collections.abc import Iterator, Sequence

from filelock import FileLock, Timeout

from bunco_device.doctor.camera import check_camera
from bunco_device.doctor.context import Context
from bunco_device.doctor.finding import Finding, Verdict
from bunco_device.doctor.hub import check_hub
from bunco_device.doctor.machine import check_disk, check_power, check_radio
from bunco_device.doctor.pins import check_pins
from bunco_device.doctor.reader import Sample, check_reader
from bunco_device.storage.settings import Settings
from bunco_device.trouble import CannotStart


def examine(
    context: Context,
    *,
    camera: str,
    hubs: Sequence[str] | None,
    sample: Sample,
    camera_only: bool = False,
) -> Iterator[Finding]:
    """Check every part in turn. With `hubs` None, it looks where the table program would."""
    if objection := _objection(context):
        yield Finding("Data folder", Verdict.FAILED, objection)
        return
    yield check_disk(context)
    try:
        settings = Settings.load(context.folder)
    except CannotStart as error:
        yield Finding("Settings", Verdict.FAILED, str(error))
        settings = Settings()
    if not camera_only:
        yield from check_pins(context, settings)
    yield check_reader(context, sample)
    yield from check_camera(context, camera, settings)
    yield check_hub(context, hubs)
    yield from check_radio()
    yield check_power()  # last, since the Pi remembers any dip that the other checks caused


def _objection(context: Context) -> str | None:
    """Why the doctor must keep its hands off this table."""
    folder = context.folder
    try:
        user = getattr(os, "geteuid", lambda: 0)()  # on Windows every file is user 0's
        if folder.stat().st_uid != user and (folder / "tray.json").exists():
            return (
                f"{folder} belongs to another user, whose table could not use the files that this "
                "one would leave. Run the doctor as that user: sudo bunco-kit doctor"
            )
        if (lock := folder / "table.lock").exists():
            with FileLock(lock, blocking=False):
                pass
    except Timeout:
        return (
            "The table program is running, and has the pins and the camera. Stop it first: "
            "sudo systemctl stop bunco-table"
        )
    except OSError:
        pass  # a folder that is missing is made, and one that is unusable is the disk's finding
    return None
