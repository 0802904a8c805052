import configparser
import subprocess
from pathlib import Path

import pytest

from bunco_hub.web.core.wifi import read_wifi
from tests.programs import need

DEPLOY = Path(__file__).parents[2] / "deploy"


def call(*words):
    """One of the installer's functions that only print."""
    script = f'source "{DEPLOY}/installer/network.sh" && "$@"'
    return subprocess.check_output(["bash", "-c", script, "bash", *words], text=True)


def profile(*words):
    need("nmcli")
    keyfile = configparser.ConfigParser(interpolation=None)
    keyfile.read_string(call("wifi_profile", *words))
    return keyfile


def test_the_hotspot_suits_a_zero():
    hotspot = profile("hotspot", "Bunco-2345", "three-of-a-kind")
    assert (hotspot["wifi"]["mode"], hotspot["wifi"]["band"]) == ("ap", "bg")
    assert dict(hotspot["ipv4"]) == {"method": "shared", "address1": "10.42.0.1/24"}
    assert hotspot["wifi-security"]["proto"] == "rsn;"
    assert hotspot["wifi-security"]["psk"] == "three-of-a-kind"


def test_the_hotspot_is_on_a_channel_that_every_country_has():
    assert profile("hotspot", "Bunco-2345", "three-of-a-kind", "")["wifi"]["channel"] == "6"
    assert profile("hotspot", "Bunco-2345", "three-of-a-kind", "11")["wifi"]["channel"] == "11"


@pytest.mark.parametrize(
    ("model", "builds", "places"),
    [
        ("Raspberry Pi 4 Model B Rev 1.5", "/x-minimal.bin /x-standard.bin", 19),
        ("Raspberry Pi 5 Model B Rev 1.0", "/x-standard.bin", 7),
        ("Raspberry Pi Zero 2 W Rev 1.0", "/x-minimal.bin /x-standard.bin", 7),
    ],
)
def test_the_hub_is_told_how_many_its_hotspot_holds(tmp_path, model, builds, places):
    (tmp_path / "model").write_text(model + "\0")
    script = f"""MODEL={tmp_path}/model; update-alternatives() {{ printf '%s\\n' {builds}; }}
        wifi_json Bunco three-of-a-kind "$(hotspot_places)" """
    (tmp_path / "wifi.json").write_text(call("eval", script))
    assert read_wifi(tmp_path).places == places


def test_a_table_never_dozes_and_never_gives_up():
    table = profile("router", "Bunco-2345", "three-of-a-kind")
    assert table["wifi"]["powersave"] == "2"
    assert table["connection"]["autoconnect-retries"] == "0"
    assert table["ipv4"]["method"] == "auto"


@pytest.mark.parametrize("name", ["Bunco-2345", 'Zoë\'s "$5" club; \\n', "-c"])
def test_the_hub_reads_the_wifi_as_it_was_typed(tmp_path, name):
    (tmp_path / "wifi.json").write_text(call("wifi_json", name, ' a"b\\c;d '))
    wifi = read_wifi(tmp_path)
    assert (wifi.ssid, wifi.password) == (name, ' a"b\\c;d ')


@pytest.mark.parametrize(
    ("active", "in_range", "joins"),
    [
        ("home", "Home\nBunco: 1", True),
        ("home", "Home\nBunco: 12", False),
        ("bunco", "Home\nBunco: 1", False),
    ],
)
def test_a_table_that_woke_before_the_hub_moves_to_its_network(active, in_range, joins):
    one_turn_with_no_radio = """
        active=$1 in_range=$2 turns=0
        source "$0" --help >/dev/null
        setting() { echo "Bunco: 1"; }
        sleep() { ((turns++ == 0)); }
        nmcli() {
            case $* in *--active) echo "$active" ;; *list*) echo "$in_range" ;; *) echo "$*" ;; esac
        }
        keep_wifi
    """
    words = ["bash", "-c", one_turn_with_no_radio, DEPLOY / "system/bunco-kit", active, in_range]
    assert ("connection up id bunco" in subprocess.check_output(words, text=True)) == joins
