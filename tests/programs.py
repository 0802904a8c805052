"""Finding the outside programs that some tests need."""

import os
import shutil
import time

import pytest


def need(*names):
    """The path of the first of these programs that is installed. Without one, skip; in CI, fail."""
    folders = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", "/usr/local/sbin"])
    for name in names:
        if found := shutil.which(name, path=folders):
            return found
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    return stop(f"{names[0]} is not installed")


def wait_until(condition, seconds=30):
    """Poll a real process until the condition gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"still waiting after {seconds} s"
        time.sleep(0.01)
    return found
