"""The files to double-click, in a copy of the project as a download gives it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from deploy import launch
from tests.deploy.test_laptop import HERE, get, running

PROJECT = Path(__file__).parents[2]
WINDOWS = sys.platform == "win32"


def double_click(project):
    if WINDOWS:
        return [os.environ["COMSPEC"], "/c", project / "deploy/Bunco-Windows.bat"]
    return [project / "deploy/Bunco-Mac.command"]


def test_a_missing_python_is_explained(tmp_path):
    bare = {**os.environ, "PATH": str(tmp_path)}
    done = subprocess.run(double_click(PROJECT), env=bare, input=b"\n", capture_output=True)
    assert done.returncode == 1
    assert b"python.org/downloads" in done.stdout


def test_an_update_that_changes_only_a_page_sets_up_again(tmp_path, monkeypatch):
    (page := tmp_path / "hub/bunco_hub/page.html").parent.mkdir(parents=True)
    for file in (page, tmp_path / "pyproject.toml"):
        file.touch()
    monkeypatch.setattr(launch, "PROJECT", tmp_path)
    before = launch.made_from()
    os.utime(page, (0, page.stat().st_mtime + 60))
    assert launch.made_from() != before


@pytest.mark.slow
def test_the_first_run_sets_up_and_the_second_just_starts(tmp_path):
    left_out = shutil.ignore_patterns(".*", "build", "tests", "docs", "__pycache__")
    copy = shutil.copytree(PROJECT, tmp_path / "Zoë's downloads", ignore=left_out)
    play = ["--data", tmp_path / "hub", *HERE, "--no-browser"]
    for run, sets_up in (("first", True), ("second", False)):
        with running(log := tmp_path / run, *play, command=double_click(copy)) as says:
            assert get(says(r"(?<=board is at )http://[\d.:]+")).is_success
        assert ("Step 2 of 2" in log.read_text(encoding="utf-8", errors="replace")) == sets_up
