#!/bin/bash
# The first process of the base image's first boot: sets up the packages that base.sh unpacked.
set -euo pipefail
export PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8
mount -t proc proc /proc
mount -t sysfs sys /sys
mount -t tmpfs run /run
ln -s /proc/self/fd /dev/fd
ln -s mawk /usr/bin/awk
ldconfig
for script in /var/lib/dpkg/info/{base-passwd,*}.preinst; do
    name=$(basename "$script" .preinst)
    DPKG_MAINTSCRIPT_NAME=preinst DPKG_MAINTSCRIPT_PACKAGE=${name%:*} DPKG_MAINTSCRIPT_ARCH=arm64 \
        "$script" install
done
dpkg --force-unsafe-io --force-depends --configure base-passwd base-files
dpkg --force-unsafe-io --configure --pending

# The check's way in: a shell on a serial port, as the machine has no network card.
cat >/etc/systemd/system/serial-shell.service <<'END'
[Service]
ExecStart=bash -c 'exec bash <>/dev/virtio-ports/shell >&0 2>&0'
Restart=always
RestartSec=1
[Unit]
StartLimitIntervalSec=0
[Install]
WantedBy=multi-user.target
END
systemctl enable serial-shell.service
rm /first-boot.sh
sync
echo "The packages are set up."
echo u >/proc/sysrq-trigger && sleep 2 && echo o >/proc/sysrq-trigger && sleep 60
