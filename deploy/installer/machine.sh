# shellcheck shell=bash
# The Pi itself: the kit's users, the pins, the logs and the services.

declare -A USER_OF=([hub]=bunco [table]=bunco-table)
DATA=/var/lib/bunco
KIT_COMMAND=/usr/local/sbin/bunco-kit
BOOT_CONFIG=/boot/firmware/config.txt
UNITS=/etc/systemd/system
JOURNAL_CAP=/etc/systemd/journald.conf.d/60-bunco.conf
POWER_RULE=/etc/polkit-1/rules.d/60-bunco.rules
BLOCK_START='# Bunco table kit: start. install.sh rewrites these lines.'
BLOCK_END='# Bunco table kit: end'

check_machine() {
    if [[ ! -f $BOOT_CONFIG ]] || ! command -v raspi-config >/dev/null; then
        require "This needs Raspberry Pi OS, Bookworm or later. Elsewhere, see the README."
    elif [[ $(getconf LONG_BIT) != 64 ]]; then
        require "This needs the 64-bit Raspberry Pi OS: OpenCV has no build for the 32-bit one."
    fi
    dry_run || ((EUID == 0)) || fail "Run this with sudo, or add --dry-run to see what it would do."
}

# A folder that another user owns, as a table's once was, is handed over by systemd at each start.
make_users() {
    local role user
    for role in hub table; do
        is $role || continue
        user=${USER_OF[$role]}
        id "$user" &>/dev/null || change useradd --system --user-group --no-create-home \
            --home-dir "$DATA/$role" --shell /usr/sbin/nologin "$user"
        [[ -d $DATA/$role ]] || change install -d -m 700 -o "$user" -g "$user" "$DATA/$role"
    done
}

remove_users() {
    local user
    for user in "${USER_OF[@]}"; do
        ! id "$user" &>/dev/null || change userdel "$user"
    done
}

set_up_machine() {
    local config
    config=$(boot_config_without_kit && boot_block)
    [[ -z $config ]] || put_for_boot "$BOOT_CONFIG" 755 "$config"
    put_for_boot "$JOURNAL_CAP" 644 "$(<"$DEPLOY/system/journald.conf")"
    put "$POWER_RULE" 644 "$(<"$DEPLOY/system/power-off.rules")"
    put "$KIT_COMMAND" 755 "$(<"$DEPLOY/system/bunco-kit")"
}

restore_machine() {
    [[ ! -f $BOOT_CONFIG ]] || put "$BOOT_CONFIG" 755 "$(boot_config_without_kit)"
    remove "$JOURNAL_CAP" "$POWER_RULE" "$KIT_COMMAND"
}

boot_config_without_kit() {
    [[ -f $BOOT_CONFIG ]] || return 0
    # A block whose last line was deleted is kept, as the lines after it may be the maker's.
    awk -v start="$BLOCK_START" -v end="$BLOCK_END" '
        $0 == start { printf "%s", held; held = $0 "\n"; next }
        held && $0 == end { held = ""; next }
        held { held = held $0 "\n"; next }
        { print }
        END { printf "%s", held }' "$BOOT_CONFIG"
}

boot_block() {
    is hub || has_parts || return 0
    printf '%s\n' "$BLOCK_START" '[all]' # the file may end in a section for one model
    ! has_parts || echo dtparam=spi=on
    ! is hub || echo dtoverlay=gpio-shutdown,debounce=2000
    echo "$BLOCK_END"
}

booted() { [[ -d /run/systemd/system ]]; }

start_services() {
    local role
    for role in hub table; do
        ! is $role || add_unit "bunco-$role.service"
    done
    if [[ $(network) == router ]]; then
        add_unit bunco-wifi.service
    else
        remove_unit bunco-wifi.service
    fi
    booted || return 0
    change systemctl daemon-reload
    for role in hub table; do
        if is $role && [[ $NEW_RELEASE == yes ]]; then
            change systemctl try-restart "bunco-$role.service"
        fi
    done
}

remove_services() {
    local name
    for name in table hub wifi; do remove_unit "bunco-$name.service"; done
    ! booted || change systemctl daemon-reload
}

unit_text() {
    local options=
    has_parts || options=' --camera-only'
    sed "s|^ExecStart=\S*bunco table|&$options|" "$DEPLOY/system/$1"
}

add_unit() {
    put_for_boot "$UNITS/$1" 644 "$(unit_text "$1")"
    if ! systemctl is-enabled --quiet "$1" 2>/dev/null; then
        change systemctl enable --quiet "$1"
        NEEDS_REBOOT=yes
    fi
}

remove_unit() {
    [[ -e $UNITS/$1 ]] || return 0
    switch_off "$1"
    remove "$UNITS/$1"
}

switch_off() {
    ! booted || change systemctl stop "$1"
    change systemctl disable --quiet "$1"
}
