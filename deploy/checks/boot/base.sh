#!/usr/bin/env bash
# Lays out arm64 Debian Trixie in FOLDER: base.img, with the kernel and initrd that boot it.
#
# Emulation is slow, so this machine's own tools fetch and unpack everything. Only the packages'
# set-up scripts are left, for first-boot.sh. MIRROR overrides the one that apt uses here.
set -euo pipefail
shopt -s inherit_errexit
here=$(cd "$(dirname "$0")" && pwd)
folder=$(realpath "$1")
root=$folder/root

# What the kit leans on in Raspberry Pi OS Lite, and the slower of picamera2's dependencies.
LITE=('?essential' apt mawk systemd-sysv udev dbus libpam-systemd kmod procps iproute2 tzdata
    network-manager wpasupplicant wireless-regdb iw nftables polkitd avahi-daemon libnss-mdns
    python3-venv python3-numpy python3-pil)
# What the installer must fetch for itself.
FOR_THE_INSTALLER=(mosquitto dnsmasq-base libnss-myhostname fonts-dejavu-core)

apt_get() { APT_CONFIG=$folder/apt/apt.conf apt-get -qq "$@"; }

fetch() {
    # shellcheck disable=SC2016
    local mirror=${MIRROR:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    [[ -n $mirror ]] || { echo "Set MIRROR to a Debian mirror's address." >&2 && exit 1; }
    mkdir -p "$folder"/apt/{etc/apt/{apt.conf.d,preferences.d},var/lib/apt/lists,var/cache/apt/archives}
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" \
        >"$folder/apt/etc/apt/sources.list"
    cat >"$folder/apt/apt.conf" <<END
Dir "$folder/apt"; Dir::State::status "/dev/null"; Acquire::Languages "none";
APT { Architecture "arm64"; Architectures "arm64"; Install-Recommends "no"; Sandbox::User "root"; };
END
    apt_get update
    apt_get clean
    apt_get install --download-only "${LITE[@]}"
    lite=("$folder"/apt/var/cache/apt/archives/*.deb)
    apt_get install --download-only "${LITE[@]}" "${FOR_THE_INSTALLER[@]}"
}

# Leaves a package as `dpkg --unpack` would, but runs none of its scripts.
unpack() {
    local name file control=$folder/control info=$root/var/lib/dpkg/info
    # shellcheck disable=SC2016
    name=$(dpkg-deb --show --showformat '${binary:Package}' "$1")
    [[ $(dpkg-deb --field "$1" Multi-Arch) == same ]] || name=${name%:*}
    dpkg-deb --fsys-tarfile "$1" |
        tar -xv -C "$root" --keep-directory-symlink --exclude './usr/share/locale/*' \
            --exclude '*/dist-packages/*/tests' | sed 's,^\./$,/.,; s,^\./,/,; s,/$,,' >"$info/$name.list"
    dpkg-deb --control "$1" "$control"
    { cat "$control/control" && printf 'Status: install ok unpacked\n\n'; } >>"$info/../status"
    rm "$control/control"
    for file in "$control"/*; do mv "$file" "$info/$name.${file##*/}"; done
}

# The kernel has its disk driver and file system as modules, so an initrd must load them.
make_kernel() (
    mkdir -p "$folder/unpacked/initrd" && cd "$folder/unpacked"
    apt_get download busybox-static "$(APT_CONFIG=$folder/apt/apt.conf apt-cache depends \
        linux-image-arm64 | sed -n 's/.*Depends: //p')"
    dpkg-deb --extract busybox-static*.deb initrd
    dpkg-deb --extract linux-image*.deb .
    cp initrd/usr/bin/busybox "$root/usr/bin/" # for its DHCP client
    mv boot/vmlinuz-* "$folder/kernel"
    mv usr/lib/modules "$root/usr/lib/"
    version=$(ls "$root/usr/lib/modules")
    depmod --basedir "$root" "$version"
    {
        echo '#!/usr/bin/busybox sh'
        modprobe --dirname "$root" --set-version "$version" --show-depends --all \
            virtio_pci virtio_blk virtio_console crc32c_generic ext4 |
            awk '$1 == "insmod" && !seen[$2]++ { print $2 }' | while read -r module; do
            xz -dc "$module" >"initrd/$(basename "$module" .xz)"
            echo "insmod /$(basename "$module" .xz)"
        done
        echo 'mkdir -p /dev /root && busybox mount -t devtmpfs dev /dev'
        echo 'busybox mount -t ext4 /dev/vda /root && busybox mount --move /dev /root/dev'
        # shellcheck disable=SC2016
        echo 'exec busybox switch_root /root "${start:-/sbin/init}"'
    } | install /dev/stdin initrd/init
    (cd initrd && find . | cpio --quiet --create --format newc) >"$folder/initrd"
)

rm -rf "$root" "$folder/unpacked"
mkdir -p "$root"/var/lib/dpkg/info "$root/srv/debian"
echo 1 >"$root/var/lib/dpkg/info/format"
fetch
for package in "$folder"/apt/var/cache/apt/archives/*.deb; do
    if [[ " ${lite[*]} " == *" $package "* ]]; then unpack "$package"; else cp "$package" "$root/srv/debian"; fi
done
make_kernel
cp "$here/first-boot.sh" "$root/"
rm -f "$folder/base.img"
mke2fs -q -t ext4 -d "$root" "$folder/base.img" 4G
rm -r "$root" "$folder"/{unpacked,control,apt}
