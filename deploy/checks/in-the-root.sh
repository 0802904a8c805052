#!/usr/bin/env bash
# A Pi's life, inside the root that debian-root.sh makes: install, again, upgrade, uninstall.
set -euo pipefail
[[ -e /stand-in-for-a-pi ]] || { echo "Run debian-root.sh instead." >&2 && exit 1; }
trap 'echo "FAILED at line $LINENO: $BASH_COMMAND" >&2' ERR
set -o errtrace
cd /project

say() { printf '\n#### %s\n' "$*"; }

absent() { [[ ! -e $1 ]]; }

fails() { ! "$@"; }

snapshot() {
    find /etc /boot /opt /usr/local /var/lib/bunco -type f -not -name '*.pyc' \
        -printf '%p %m %u %T@\n' 2>/dev/null | sort || true
}

# Asks the real polkit whether a user may do something.
may() {
    # shellcheck disable=SC2016
    runuser -u "$1" -- sh -c 'pkcheck --action-id "org.freedesktop.login1.$0" --process $$' "$2" 2>/dev/null
}

deploy/checks/stand-in.sh
cp /boot/firmware/config.txt /tmp/config.txt
printf '#!/bin/sh\nexit 101\n' | install /dev/stdin /usr/sbin/policy-rc.d # apt starts nothing
before=$(snapshot)

say "A dry run, and a run with no country, change nothing"
deploy/install.sh hub table --dry-run
fails deploy/install.sh hub
[[ $(snapshot) == "$before" ]]

say "A hub and a table on one Pi"
deploy/install.sh hub table --country us | tee /tmp/first
grep -q 'open http://10.42.0.1:8021/hostess and type the PIN' /tmp/first
grep -qx dtparam=spi=on /boot/firmware/config.txt
grep -q '^dtoverlay=gpio-shutdown' /boot/firmware/config.txt
grep -qx mode=ap /etc/NetworkManager/system-connections/bunco.nmconnection
[[ $(cat /etc/wifi-country /etc/hostname) == $'US\nbunco-hub' ]]
[[ $(stat -c '%a %U' /var/lib/bunco/hub/wifi.json) == '600 bunco' ]]
[[ $(stat -c '%a %U' /etc/NetworkManager/system-connections/bunco.nmconnection) == '600 root' ]]
[[ $(/opt/bunco/current/bin/python -c 'import numpy; print(numpy.__file__)') == /usr/lib/* ]]
/opt/bunco/current/bin/python -c 'import cv2, numpy; print("numpy", numpy.__version__, "OpenCV", cv2.__version__)'
for unit in bunco-hub bunco-table avahi-daemon; do systemctl is-enabled --quiet $unit; done
fails systemctl is-enabled --quiet mosquitto
systemd-analyze verify --recursive-errors=no /etc/systemd/system/bunco-*.service
bunco-kit doctor --help >/dev/null

say "The installed reader reads a drawn tray"
/opt/bunco/current/bin/python -c 'import cv2
from bunco_sim.drawing import Tray
cv2.imwrite("/tmp/tray.png", list(Tray().throw((2, 4, 5)))[-1][0])'
runuser -u bunco -- /opt/bunco/current/bin/bunco read /tmp/tray.png | grep '2 4 5$'

say "The kit's users may switch off, and no more"
mkdir -p /run/dbus && dbus-daemon --system --fork
/usr/lib/polkit-1/polkitd --no-debug &
for _ in {1..100}; do if may bunco power-off; then break; else sleep 0.2; fi; done
may bunco power-off
may bunco-table power-off
fails may bunco reboot
fails may nobody power-off

say "The installed hub starts, feeds its watchdog and begins a night"
python3 deploy/checks/visit_hub.py begin

say "A second run changes nothing, and shows the same card"
before=$(snapshot)
deploy/install.sh hub table >/tmp/second
[[ $(snapshot) == "$before" ]]
diff <(grep -E 'PIN|password' /tmp/first) <(grep -E 'PIN|password' /tmp/second)
table_command=$(bunco-kit table-command)

say "A broken upgrade leaves the last release in place"
release=$(readlink /opt/bunco/current)
cp hub/bunco_hub/serve.py /tmp
echo 'raise ImportError("broken on purpose")' >>hub/bunco_hub/serve.py
fails deploy/install.sh upgrade
[[ $(readlink /opt/bunco/current) == "$release" ]]

say "An upgrade keeps the night"
{ cat /tmp/serve.py && echo '# a later release'; } >hub/bunco_hub/serve.py
deploy/install.sh upgrade >/dev/null
absent "$release"
python3 deploy/checks/visit_hub.py recall

say "Running it again mends damaged software"
rm /opt/bunco/current/lib/python3*/site-packages/bunco_hub/serve.py
deploy/install.sh upgrade >/dev/null
/opt/bunco/current/bin/python -c 'import bunco_hub.serve'

say "The hub moves to a travel router"
deploy/install.sh hub --router --wifi "Zoë's \$5 club" --password 'a"b\c;d e' >/tmp/router
grep -q 'open http://bunco-hub.local:8021/hostess' /tmp/router
grep -qF "Join the Wi-Fi Zoë's \$5 club, password a\"b\\c;d e" /tmp/router
fails grep -qx mode=ap /etc/NetworkManager/system-connections/bunco.nmconnection
systemctl is-enabled --quiet bunco-wifi
before=$(snapshot)
eval "$(bunco-kit table-command | sed 's/^sudo //')" >/dev/null # its quoting holds
[[ $(snapshot) == "$before" ]]

say "Settings from a newer release are refused"
sed -i 's/^version=2/version=3/' /etc/bunco/install.conf
fails deploy/install.sh upgrade
sed -i 's/^version=3/version=1/' /etc/bunco/install.conf

say "Uninstalling keeps the data, unless told to erase it"
deploy/install.sh uninstall
cmp /boot/firmware/config.txt /tmp/config.txt
[[ $(cat /etc/hostname) == raspberrypi && -s /var/lib/bunco/hub/access.json ]]
[[ $(find /etc /opt /usr/local -iname '*bunco*') == /etc/bunco ]]
deploy/install.sh uninstall --erase
absent /var/lib/bunco
fails id bunco
fails id bunco-table

say "The command that the hub printed makes a table"
eval "${table_command#sudo }"
grep -qx "ssid=Bunco-[0-9]*" /etc/NetworkManager/system-connections/bunco.nmconnection
systemctl is-enabled --quiet bunco-table
systemctl is-enabled --quiet bunco-wifi
absent /etc/systemd/system/bunco-hub.service
[[ $(cat /etc/hostname) == raspberrypi ]]

say "A table with only a camera leaves the pins alone, until it has parts again"
deploy/install.sh table --camera-only >/dev/null
deploy/install.sh upgrade >/dev/null
cmp /boot/firmware/config.txt /tmp/config.txt
grep -q 'bunco table --camera-only' /etc/systemd/system/bunco-table.service
deploy/install.sh table --all-parts >/dev/null
grep -qx dtparam=spi=on /boot/firmware/config.txt
fails grep -q camera-only /etc/systemd/system/bunco-table.service

say "All passed"
