"""The installer's dry run. `make test-install` runs it for real."""

import os
import subprocess
from pathlib import Path

import pytest

INSTALL = Path(__file__).parents[2] / "deploy/install.sh"

pytestmark = pytest.mark.skipif(
    not Path("/etc/debian_version").exists() or Path("/etc/bunco").exists(),
    reason="needs Debian's tools, and a machine that the kit is not installed on",
)


def dry_run(*words, env=None):
    return subprocess.run(
        [INSTALL, "--dry-run", *words], capture_output=True, text=True, cwd="/", env=env
    )


def plan(*words):
    done = dry_run(*words)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_a_hub_makes_its_own_network_and_needs_no_camera():
    steps = plan("hub", "--country", "us")
    for wanted in ("do_wifi_country US", "bunco.nmconnection", "wifi.json", "bunco-hub.service"):
        assert wanted in steps
    for unwanted in ("picamera2", "bunco-table.service", "bunco-wifi.service"):
        assert unwanted not in steps


def test_a_table_joins_the_hubs_network_and_keeps_its_own_name():
    steps = plan("table", "--wifi=Bunco-2345", "--password", "three-of-a-kind", "--country", "GB")
    assert "bunco-table.service" in steps
    assert "bunco-wifi.service" in steps
    assert "/etc/hostname" not in steps
    assert "three-of-a-kind" not in steps


@pytest.mark.parametrize("words", [["both"], ["table", "hub"]])
def test_one_pi_can_be_both(words):
    steps = plan(*words, "--keep-network")
    assert "enable --quiet bunco-hub.service" in steps
    assert "enable --quiet bunco-table.service" in steps
    assert "nmconnection" not in steps


def test_a_table_with_only_a_camera_needs_no_pins():
    assert "config.txt" in plan("table") and "lgpio" in plan("table")
    steps = plan("table", "--camera-only")
    assert "bunco-table.service" in steps
    assert "config.txt" not in steps and "lgpio" not in steps


@pytest.mark.parametrize(("parts", "flag"), [("", False), ("parts=camera-only", True)])
def test_remembered_settings_of_each_version_make_the_tables_unit(tmp_path, parts, flag):
    stored = tmp_path / "install.conf"
    stored.write_text(f"version={2 if parts else 1}\nhub=\ntable=yes\nwifi=Club\n{parts}\n")
    script = """DEPLOY=$0; for part in "$0"/installer/*.sh; do source "$part"; done
        SETTINGS=$1; load_settings; network; unit_text bunco-table.service"""
    said = subprocess.check_output(["bash", "-euc", script, INSTALL.parent, stored], text=True)
    assert said.startswith("router\n")
    assert ("bunco table --camera-only --data" in said) == flag


@pytest.mark.slow
def test_only_a_pi_that_joins_a_network_has_wpa3_switched_off():
    assert "modprobe.d" in plan("table", "--wifi", "Club", "--password", "three-of-a-kind")
    assert "modprobe.d" not in plan("hub") + plan("table")


def test_a_dry_run_changes_nothing():
    written = [Path(line.split()[1]) for line in plan("both").splitlines() if " write " in line]
    assert len(written) > 10
    assert not [path for path in written if "bunco" in str(path) and path.exists()]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "hub, table, or both"),
        ("tabel", "no such word or option: tabel"),
        ("upgrade", "not installed here"),
        ("hub --wifi", "--wifi needs a value"),
        ("hub --password short", "8 to 63 characters"),
        ("hub --password crème-brûlée", "no accents"),
        ("hub --wifi " + "é" * 17, "at most 32 bytes"),
        ("hub --country USA", "two-letter ISO code"),
        ("hub --router", "both --wifi and --password"),
        ("hub --router --hotspot", "Choose one"),
        ("hub --keep-network --wifi Home", "does not go with"),
        ("hub --channel 13", "1, 6 or 11"),
        ("table --channel 1", "for a hub's hotspot"),
        ("hub --camera-only", "is for a table"),
        ("table --camera-only --all-parts", "Choose one"),
        ("hub --erase", "only with uninstall"),
        ("table --wifi Bunco-2345", "both --wifi and --password"),
        ("table --password three-of-a-kind", "--password needs --wifi"),
        ("table --hotspot", "Only a hub"),
        ("uninstall table", "removes the whole kit"),
    ],
)
def test_a_mistake_is_named_before_anything_is_done(words, message):
    done = dry_run(*words.split())
    assert done.returncode != 0
    assert message in done.stderr
    assert "==" not in done.stdout


def test_a_radio_that_fails_as_a_hotspot_is_not_made_one():
    zero = {"env": {**os.environ, "BASH_FUNC_dmesg%%": "() { echo for chip BCM43430/2; }"}}
    refused = dry_run("hub", "--country", "US", **zero)
    assert refused.returncode == 1
    assert "== " not in refused.stdout, "no step has begun"
    assert "--router" in refused.stderr
    assert dry_run("hub", "--keep-network", **zero).returncode == 0
    assert dry_run("table", **zero).returncode == 0
