#!/usr/bin/env bash
# Runs in the machine before the installer: stands in for a Pi 4, its radio and the internet.
set -euo pipefail
[[ -e /dev/virtio-ports/shell ]] || { echo "This is only for make test-boot." >&2 && exit 1; }

touch /stand-in-for-a-pi
"$(dirname "$0")/../stand-in.sh"
printf 'Raspberry Pi 4 Model B Rev 1.5\0' >/run/model
mount --bind /run/model /proc/device-tree/model

# Compiling every module of every wheel would take longer than the rest of the check.
printf '%s\n' '[global]' 'no-index = yes' 'find-links = /mnt/files/wheels' '[install]' 'compile = no' \
    >/etc/pip.conf

# wlan0 is the Pi's radio. The other two are for phones and routers.
echo mac80211_hwsim >/etc/modules-load.d/radios.conf
echo 'options mac80211_hwsim radios=3' >/etc/modprobe.d/radios.conf
printf '%s\n' '[keyfile]' 'unmanaged-devices=interface-name:wlan1;interface-name:wlan2' \
    >/etc/NetworkManager/conf.d/radios.conf

# The camera is a video, changed through a link that is kept in memory: a write to the disk could
# carry the kit's unsynced writes with it.
cp /mnt/files/*.avi /srv/
ln -s first.avi /srv/at-boot.avi
echo 'L /run/camera.avi - - - - /srv/at-boot.avi' >/etc/tmpfiles.d/camera.conf
echo 'OPTIONS="--hub http://127.0.0.1:8021 --camera /run/camera.avi"' >/etc/default/bunco-table
