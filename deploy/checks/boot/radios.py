"""The kit's Wi-Fi, on mac80211_hwsim's virtual radios. wlan0 is the Pi's own."""

import json
import shlex

from deploy.checks.boot.hostess import fetching
from deploy.checks.boot.machine import Machine

HOTSPOT = "10.42.0.1"
FIRMWARE = "readlink /etc/alternatives/cyfmac43455-sdio.bin"
INSTALL = "/mnt/files/project/deploy/install.sh"


def a_phone_joins_the_hotspot(pi: Machine) -> None:
    wifi = json.loads(pi.run("cat /var/lib/bunco/hub/wifi.json"))
    radio = pi.wait_for("iw dev wlan0 info | grep -z 'type AP.*channel'")
    assert f"ssid {wifi['ssid']}" in radio and "channel 6 " in radio
    assert wifi["places"] == 19 and pi.run(FIRMWARE).endswith("-minimal.bin")

    phone = _start_radio(pi, "wlan1", f'ssid="{wifi["ssid"]}"', f'psk="{wifi["password"]}"')
    pi.wait_for(f"{phone} iw dev wlan1 link | grep Connected")
    take_lease = '#!/bin/sh\n[ "$1" != bound ] || ip address add "$ip/$mask" dev wlan1'
    pi.run(f"echo {shlex.quote(take_lease)} >/var/tmp/lease; chmod +x /var/tmp/lease")
    pi.run(f"{phone} busybox udhcpc -i wlan1 -n -q -t 20 -s /var/tmp/lease")
    named = pi.run(f"{phone} busybox nslookup -type=a bunco-hub.local {HOTSPOT}")
    assert named.endswith(f"Address: {HOTSPOT}")
    board = pi.run(f"{phone} bash -c {shlex.quote(fetching(HOTSPOT, 'GET /'))}")
    assert wifi["ssid"] in board and "mobile data" in board
    print("ok: the hotspot is on channel 6; a phone joins, gets an address and opens the board")


def a_pi_that_woke_first_moves_to_the_kits_router(pi: Machine) -> None:
    """A hub on a router has the very profile and service that a table has."""
    pi.run(f"{INSTALL} hub --router --wifi Travel --password three-sixes")
    assert pi.run(FIRMWARE).endswith("-standard.bin")
    assert pi.run("modprobe --show-depends brcmfmac").endswith("feature_disable=0x2282000")

    _start_router(pi, "wlan1", "Home", subnet=1)
    pi.run(
        "nmcli connection down bunco; nmcli connection reload;"
        " nmcli connection add type wifi con-name home ssid Home"
        " wifi-sec.key-mgmt wpa-psk wifi-sec.psk three-sixes; systemctl start bunco-wifi"
    )
    pi.wait_for("ip address show wlan0 | grep -F 192.0.2.1")
    _start_router(pi, "wlan2", "Travel", subnet=2)
    pi.wait_for("ip address show wlan0 | grep -F 192.0.2.2")
    assert pi.run("iw dev wlan0 get power_save") == "Power save: off"
    print("ok: a Pi on its maker's home Wi-Fi moves to the kit's router once that appears")


def _start_router(pi: Machine, radio: str, name: str, subnet: int) -> None:
    """It hands out one address, 192.0.2.N10 for subnet N, and no route or name server."""
    settings = (f'ssid="{name}"', 'psk="three-sixes"', "mode=2", "frequency=2412", "proto=RSN")
    inside = _start_radio(pi, radio, *settings, "pairwise=CCMP", "key_mgmt=WPA-PSK")
    lease = f"192.0.2.{subnet}10"
    pi.run(f"{inside} ip address add 192.0.2.{subnet}/24 dev {radio}")
    pi.run(
        f"systemd-run {inside} dnsmasq --keep-in-foreground --port=0 --leasefile-ro --pid-file"
        f" --dhcp-range={lease},{lease} --dhcp-option=option:router"
    )


def _start_radio(pi: Machine, radio: str, *settings: str) -> str:
    """Gives it a network namespace, as a device of its own. Returns the prefix to run there."""
    inside = f"ip netns exec {radio}"
    network = "\n".join(["network={", *settings, "}"])
    pi.run(
        f"ip netns add {radio};"
        f" iw phy $(cat /sys/class/net/{radio}/phy80211/name) set netns name {radio};"
        f" echo {shlex.quote(network)} >/run/{radio}.conf;"
        f" systemd-run {inside} wpa_supplicant -i {radio} -c /run/{radio}.conf"
    )
    return inside
