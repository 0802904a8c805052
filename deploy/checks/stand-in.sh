#!/usr/bin/env bash
# Gives a check's Debian what only Raspberry Pi OS has: its boot file, groups, raspi-config, radio
# settings and two packages. apt is also offered any packages that wait in /srv/debian.
set -euo pipefail
[[ -e /stand-in-for-a-pi ]] || { echo "This is only for a check's own Debian." >&2 && exit 1; }

hostname raspberrypi
echo raspberrypi >/etc/hostname
printf '127.0.0.1\tlocalhost\n127.0.1.1\traspberrypi\n' >/etc/hosts
mkdir -p /boot/firmware /srv/debian /usr/lib/modprobe.d /usr/lib/firmware/cypress
printf 'camera_auto_detect=1\n\n[cm5]\ndtoverlay=dwc2\n' >/boot/firmware/config.txt
groupadd --system gpio && groupadd --system spi
install /dev/stdin /usr/bin/raspi-config <<'END'
#!/bin/sh
case "$1 $2" in
    "nonint get_wifi_country") cat /etc/wifi-country ;;
    "nonint do_wifi_country") echo "$3" >/etc/wifi-country ;;
    *) exit 1 ;;
esac
END

echo 'options brcmfmac roamoff=1 feature_disable=0x282000' >/usr/lib/modprobe.d/rpi-brcmfmac.conf
firmware=/usr/lib/firmware/cypress/cyfmac43455-sdio
for build in minimal:10 standard:50; do
    touch "$firmware-${build%:*}.bin"
    update-alternatives --quiet --install $firmware.bin "${firmware##*/}.bin" \
        "$firmware-${build%:*}.bin" "${build#*:}"
done

for module in picamera2 lgpio; do
    mkdir -p "/tmp/$module"/{DEBIAN,usr/lib/python3/dist-packages}
    echo 'import numpy' >"/tmp/$module/usr/lib/python3/dist-packages/$module.py"
    printf '%s\n' "Package: python3-$module" 'Version: 1' 'Architecture: all' 'Maintainer: none' \
        'Depends: python3-numpy, python3-pil' 'Description: stand-in' >"/tmp/$module/DEBIAN/control"
    dpkg-deb --build "/tmp/$module" "/srv/debian/$module.deb" >/dev/null
done
cd /srv/debian
for package in *.deb; do
    dpkg-deb --field "$package"
    printf 'Filename: ./%s\nSize: %s\nSHA256: %s\n\n' "$package" "$(stat -c %s "$package")" \
        "$(sha256sum <"$package" | cut -c 1-64)"
done >Packages
echo 'deb [trusted=yes] file:/srv/debian ./' >/etc/apt/sources.list.d/stand-in.list
