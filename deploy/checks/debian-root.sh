#!/usr/bin/env bash
# Runs the installer for real, in a Debian root that stands in for Raspberry Pi OS.
#
#     sudo deploy/checks/debian-root.sh [FOLDER]
#
# FOLDER keeps the bare root between runs. MIRROR and PIP_INDEX_URL are taken from the
# environment. Mounts, processes and the host name live in namespaces of their own, so none
# outlasts the check.
set -euo pipefail

project=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(realpath -m "${1:-/var/tmp/bunco-debian-root}")
bare=$folder/bookworm
root=$folder/root

((EUID == 0)) || { echo "Making a Debian root needs sudo." >&2 && exit 1; }
command -v debootstrap >/dev/null || { echo "First: sudo apt install debootstrap" >&2 && exit 1; }
mkdir -p "$folder"

if [[ ! -e $bare.made ]]; then
    rm -rf --one-file-system "$bare"
    unshare --mount debootstrap --variant=minbase \
        --include=systemd,systemd-sysv,libpam-systemd,dbus,python3,ca-certificates,network-manager \
        bookworm "$bare" ${MIRROR:+"$MIRROR"}
    touch "$bare.made"
fi

rm -rf --one-file-system "$root"
cp -a "$bare" "$root"
mkdir "$root/project"
git -C "$project" ls-files -z --cached --others --exclude-standard |
    tar -c -C "$project" --ignore-failed-read --null -T - | tar -x -C "$root/project"
cp -L /etc/resolv.conf "$root/etc/resolv.conf"
cp -L /etc/ssl/certs/ca-certificates.crt "$root/etc/host-certificates.crt"
touch "$root/stand-in-for-a-pi"

unshare --mount --uts --pid --fork --kill-child --mount-proc --root "$root" \
    /usr/bin/env -i PATH=/usr/local/sbin:/usr/sbin:/usr/bin LC_ALL=C.UTF-8 SYSTEMD_OFFLINE=1 \
    PIP_CERT=/etc/host-certificates.crt ${PIP_INDEX_URL:+"PIP_INDEX_URL=$PIP_INDEX_URL"} \
    bash /project/deploy/checks/in-the-root.sh
rm -rf --one-file-system "$root"
