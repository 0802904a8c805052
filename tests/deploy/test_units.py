import re
import shlex
import subprocess
from pathlib import Path

import pytest

from bunco_cli import main
from tests.programs import need

DEPLOY = Path(__file__).parents[2] / "deploy"
UNITS = sorted(DEPLOY.glob("system/*.service"))


def verify(folder, name, text):
    """systemd wants the program to exist, so each is swapped for one that does."""
    (folder / name).write_text(re.sub(r"(?m)^ExecStart=\S+", "ExecStart=/bin/true", text))
    command = [need("systemd-analyze"), "verify", "--recursive-errors=no", folder / name]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize("unit", UNITS, ids=lambda unit: unit.name)
def test_systemd_takes_each_unit(tmp_path, unit):
    done = verify(tmp_path, unit.name, unit.read_text())
    assert done.returncode == 0, done.stderr


def test_systemd_would_notice_a_misspelling(tmp_path):
    text = UNITS[0].read_text().replace("Restart=", "Restrat=")
    assert verify(tmp_path, UNITS[0].name, text).returncode != 0


@pytest.mark.parametrize("name", ["hub", "table"])
def test_each_program_takes_its_units_options_and_is_kept_alive(name):
    unit = dict(
        re.findall(r"(?m)^(\w+)=(.*)", (DEPLOY / f"system/bunco-{name}.service").read_text())
    )
    _, subcommand, *options = shlex.split(unit["ExecStart"].replace("$OPTIONS", ""))
    parsed = main.get_command(None, subcommand).make_context(name, options)
    assert parsed.params["data"] == Path("/var/lib", unit["StateDirectory"])
    assert (unit["Restart"], unit["StartLimitIntervalSec"]) == ("always", "0")
    assert (unit["Type"], unit["User"]) == (
        "notify",
        {"hub": "bunco", "table": "bunco-table"}[name],
    )
    assert int(unit["WatchdogSec"]) >= 30


def test_shellcheck_has_no_complaint():
    scripts = [DEPLOY / "install.sh", DEPLOY / "system/bunco-kit", *DEPLOY.glob("checks/**/*.sh")]
    follow = ["--external-sources", "--check-sourced", "--source-path=SCRIPTDIR"]
    done = subprocess.run([need("shellcheck"), *follow, *scripts], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
