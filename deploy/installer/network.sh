# shellcheck shell=bash
# The kit's own Wi-Fi, and the hub's name on it.
#
# Nothing here takes effect until the next boot: the maker is most likely logged in over the very
# radio that it takes over.

HUB_NAME=bunco-hub
HOTSPOT_ADDRESS=10.42.0.1
PROFILE=/etc/NetworkManager/system-connections/bunco.nmconnection
NO_POWER_SAVING=/etc/NetworkManager/conf.d/60-bunco.conf
HOTSPOT_NAMES=/etc/NetworkManager/dnsmasq-shared.d/bunco.conf
KEEP_HOSTNAME=/etc/cloud/cloud.cfg.d/99-bunco.cfg
NO_WPA3=/etc/modprobe.d/zz-bunco.conf # the last name wins, and Raspberry Pi OS has an rpi-*.conf
MODEL=/proc/device-tree/model
FIRMWARE=cyfmac43455-sdio.bin # an update-alternatives name: the radio of a Pi 4 or 5
FIRMWARE_CHOSEN=/etc/bunco/firmware-chosen

set_up_network() {
    local profile='(made by nmcli)' card='(the name and password)' places=
    if [[ -n ${SET[country]} && ${SET[country]} != "$(wifi_country)" ]]; then
        change raspi-config nonint do_wifi_country "${SET[country]}"
    fi
    put_for_boot "$NO_POWER_SAVING" 644 "$(<"$DEPLOY/system/no-power-saving.conf")"
    ! is hub || name_hub
    if [[ $(network) == router ]]; then
        put_for_boot "$NO_WPA3" 644 "$(<"$DEPLOY/system/no-wpa3.conf")"
    else
        remove "$NO_WPA3"
    fi
    if [[ $(network) == hotspot ]]; then
        choose_firmware
        places=$(hotspot_places)
    else
        restore_firmware
    fi
    if [[ $(network) == keep-network ]]; then
        [[ ! -e $PROFILE ]] || NEEDS_REBOOT=yes
        remove "$PROFILE" "$DATA/hub/wifi.json"
        return
    fi
    if ! dry_run || command -v nmcli >/dev/null; then
        profile=$(wifi_profile "$(network)" "${SET[wifi]}" "${SET[password]}" "${SET[channel]}")
        card=$(wifi_json "${SET[wifi]}" "${SET[password]}" "$places")
    fi
    put_for_boot "$PROFILE" 600 "$profile"
    ! is hub || put "$DATA/hub/wifi.json" 600 "$card" "${USER_OF[hub]}"
}

remove_network() {
    remove "$PROFILE" "$NO_POWER_SAVING" "$HOTSPOT_NAMES" "$KEEP_HOSTNAME" "$NO_WPA3"
    restore_firmware
    [[ -z ${SET[old_hostname]} ]] || set_hostname "${SET[old_hostname]}"
}

# Some Zero 2 Ws have a radio that is reported to let phones join its hotspot and then tell them
# nothing. The maker is logged in over that radio, and would have no way back in.
check_radio() {
    [[ $(network) == hotspot ]] || return 0
    ! grep -qsx mode=ap "$PROFILE" || return 0 # it is the hotspot already, so nothing changes
    ! grep -qF BCM43430/2 < <(dmesg 2>/dev/null || true; journalctl -kb 2>/dev/null) ||
        fail "This Pi's radio, the BCM43430/2, is reported not to work as a hotspot. Nothing was" \
            "changed. Make another Pi the hub, or add --router or --keep-network."
}

# The build of this Pi's radio firmware that gives up roaming and WPA3 to hold more clients.
minimal_firmware() {
    grep -qsa 'Raspberry Pi [45] ' "$MODEL" &&
        update-alternatives --list "$FIRMWARE" 2>/dev/null | grep -e -minimal.bin
}

choose_firmware() {
    local minimal
    minimal=$(minimal_firmware) || return 0
    ! grep -qxF "Value: $minimal" < <(update-alternatives --query "$FIRMWARE") || return 0
    put_for_boot "$FIRMWARE_CHOSEN" 644 "$minimal" # so that only our own choice is ever undone
    change update-alternatives --quiet --set "$FIRMWARE" "$minimal"
}

restore_firmware() {
    [[ -e $FIRMWARE_CHOSEN ]] || return 0
    change update-alternatives --quiet --auto "$FIRMWARE"
    remove "$FIRMWARE_CHOSEN"
    NEEDS_REBOOT=yes
}

# How many clients the hotspot takes: the firmware's own figure, or the least that users report.
hotspot_places() { if minimal_firmware >/dev/null; then echo 19; else echo 7; fi; }

# wifi_profile hotspot|router NAME PASSWORD [CHANNEL]
wifi_profile() {
    local settings=(
        con-name bunco connection.uuid 5b0c7d1e-6b21-4c0e-9a21-b0c0b0c02121
        connection.autoconnect-priority 100 connection.autoconnect-retries 0
        wifi.ssid "$2" wifi.powersave disable wifi-sec.key-mgmt wpa-psk wifi-sec.psk "$3"
    )
    # A Zero has only 2.4 GHz, and the Pi's radio is reported to fail as a hotspot with PMF on.
    # Left to itself, NetworkManager may pick channel 13, which American phones cannot see.
    [[ $1 != hotspot ]] || settings+=(
        wifi.mode ap wifi.band bg wifi.channel "${4:-6}"
        ipv4.method shared ipv4.addresses "$HOTSPOT_ADDRESS/24"
        ipv6.method disabled wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp
        wifi-sec.pmf disable
    )
    nmcli --offline connection add type wifi "${settings[@]}"
}

# wifi_json NAME PASSWORD [PLACES]
wifi_json() {
    python3 -I -c 'import json, sys
_, ssid, password, places = sys.argv
print(json.dumps({"version": 2, "ssid": ssid, "password": password,
                  "places": int(places) if places else None}))' "$1" "$2" "${3-}"
}

# Avahi publishes the host's name under .local.
name_hub() {
    set_hostname "$HUB_NAME"
    # Or cloud-init, on Trixie, puts back the name from Imager at each boot.
    [[ ! -d ${KEEP_HOSTNAME%/*} ]] || put "$KEEP_HOSTNAME" 644 'preserve_hostname: true'
    # For phones on the hotspot that ask DNS instead.
    put "$HOTSPOT_NAMES" 644 "address=/$HUB_NAME.local/$HOTSPOT_ADDRESS"
}

set_hostname() {
    put_for_boot /etc/hostname 644 "$1"
    if grep -qs '^127\.0\.1\.1\s' /etc/hosts && ! grep -q "^127\.0\.1\.1\s\+$1\(\s\|$\)" /etc/hosts; then
        put /etc/hosts 644 "$(sed "s/^127\.0\.1\.1\s.*/127.0.1.1\t$1/" /etc/hosts)"
    fi
    [[ $(uname -n) == "$1" ]] || change hostname "$1"
}
