"""Each command that a laptop needs, run as a process. `make test-windows` runs these under Wine."""

import json
import re
import subprocess
from contextlib import ExitStack, closing, contextmanager, suppress

import httpx
import psutil
import pytest

from bunco_hub.club import Roster
from bunco_hub.store import Store
from tests.device.test_camera_only import film
from tests.hub.party import Party
from tests.hub.test_command import BUNCO
from tests.programs import wait_until

pytestmark = pytest.mark.slow
HERE = ["--host", "127.0.0.1", "--port", "0"]


@pytest.fixture
def home(tmp_path):
    (folder := tmp_path / "Zoë's laptop").mkdir()
    return folder


def bunco(*words):
    done = subprocess.run([*BUNCO, *words], capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == 0, done.stderr
    return done.stdout


@contextmanager
def running(log, *words, command=BUNCO):
    """Gives a function that waits for the log to say something. The end is a pulled plug."""
    with log.open("w") as out:
        process = subprocess.Popen([*command, *words], stdout=out, stderr=out)

    def said(pattern):
        text = log.read_text(encoding="utf-8", errors="replace")
        assert process.poll() is None, text
        return re.search(pattern, text)

    try:
        yield lambda pattern: wait_until(lambda: said(pattern), 600)[0]
    finally:
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        process.kill()
        process.wait()
    assert b"Traceback" not in log.read_bytes()


def get(url):
    return httpx.get(url, trust_env=False, verify=False, follow_redirects=True, timeout=60)


def test_a_whole_night_is_played():
    night = json.loads(bunco("demo", "--headless", "--json", "--no-camera", "--sets", "1"))
    assert [round_["target"] for round_ in night["rounds"]] == [1, 2, 3, 4, 5, 6]
    for table in (table for round_ in night["rounds"] for table in round_["tables"]):
        assert [roll["dice"] for roll in table["rolls"]] == table["thrown"]


def test_a_club_moves_to_another_laptop(home):
    old, new, backup = home / "old", home / "new", home / "Łucja's backup.db"
    Party(4, folder=old).store.close()
    (names := home / "names.csv").write_text("Name\nŁucja Nowak\nZoë Ng\n", encoding="utf-8")
    people = json.loads(bunco("roster", "import", names, "--data", old, "--json"))
    assert [person["name"] for person in people] == ["Łucja Nowak", "Zoë Ng"]
    with running(home / "hub.log", "hub", "--data", old, *HERE) as says:
        assert get(says(r"http://[\d.:]+")).is_success
        bunco("backup", backup, "--data", old)
    bunco("restore", backup, "--data", new)
    bunco("restore", backup, "--data", new)
    assert bunco("export", "--data", new, "--json") == bunco("export", "--data", old, "--json")
    with closing(Store(new)) as store:
        assert Roster(store).named("Łucja Nowak")


def test_a_camera_table_scores_through_play_and_a_killed_laptop_keeps_it(home):
    party = Party(4, folder=home / "hub")
    party.ring()
    party.store.close()
    video = film(home.parent / "dice.avi", (2, 3, 4), (1, 1, 4))
    video = video.rename(home / video.name)
    play = ["play", "--data", home / "hub", *HERE, "--no-browser"]

    def rolls():
        night = json.loads(bunco("export", "--data", home / "hub", "--night", "last", "--json"))
        return [roll["dice"] for roll in night["rounds"][0]["tables"][0]["rolls"]]

    with ExitStack() as stack:
        says = stack.enter_context(running(home / "play.log", *play))
        url, secure = says(r"http://[\d.:]+"), says(r"(?<=on port )\d+")
        assert get(f"https://127.0.0.1:{secure}/").is_success
        table = ["table", "--camera-only", "--hub", url, "--data", home / "t", "--camera", video]
        stack.enter_context(running(home / "table.log", *table))
        wait_until(lambda: len(rolls()) == 2, 180)
    with running(home / "again.log", *play) as says:
        assert get(says(r"http://[\d.:]+")).is_success
        assert rolls() == [[2, 3, 4], [1, 1, 4]]


def test_try_reads_a_video(home):
    video = film(home.parent / "dice.avi", (1, 2, 5))
    with running(home / "try.log", "try", "--camera", video, "--port", "0", "--data", home) as says:
        state = says(r"http://[\d.:]+") + "/state"
        wait_until(lambda: "[1,2,5]" in get(state).text, 120)
