# shellcheck shell=bash
# What this Pi is and which network it uses: remembered, so that a second run needs no options.

SETTINGS=/etc/bunco/install.conf
SETTINGS_VERSION=2 # version 1 lacks parts and channel
SETTING_NAMES=(hub table parts network wifi password country channel old_hostname)
declare -A SET=()

is() { [[ ${SET[$1]} == yes ]]; }

has_parts() { is table && [[ ${SET[parts]} != camera-only ]]; }

# hotspot, router or keep-network. To a table, the hub's hotspot is just another router.
network() {
    if is hub; then
        echo "${SET[network]:-hotspot}"
    elif [[ -n ${SET[wifi]} ]]; then
        echo router
    else
        echo keep-network
    fi
}

load_settings() {
    local name line
    for name in "${SETTING_NAMES[@]}"; do SET[$name]=''; done
    [[ -e $SETTINGS ]] || return 0
    [[ -r $SETTINGS ]] || fail "Only root can read $SETTINGS. Run this with sudo."
    while IFS= read -r line; do
        [[ $line != [a-z]*=* ]] || SET[${line%%=*}]=${line#*=}
    done <"$SETTINGS"
    [[ ${SET[version]-} =~ ^[0-9]+$ ]] ||
        fail "$SETTINGS is damaged. Delete it, and give the options again."
    ((10#${SET[version]} <= SETTINGS_VERSION)) ||
        fail "$SETTINGS is from a newer release. Install from a newer copy of the project."
}

save_settings() {
    local name text="version=$SETTINGS_VERSION"
    for name in "${SETTING_NAMES[@]}"; do text+=$'\n'"$name=${SET[$name]}"; done
    put "$SETTINGS" 600 "$text"
}

# Lays the options that were given, an array passed by name, over what was remembered.
choose_settings() {
    local -n asked=$1
    local name
    if [[ ${asked[network]-} == keep-network && -n ${asked[wifi]-}${asked[password]-} ]]; then
        misused "--keep-network does not go with --wifi or --password."
    fi
    # One network's name and password must not pass for another's.
    if is hub && [[ ${asked[network]-$(network)} != "$(network)" ]] ||
        [[ ${asked[network]-} == keep-network ]]; then
        SET[wifi]='' SET[password]=''
    elif [[ ${asked[wifi]-${SET[wifi]}} != "${SET[wifi]}" ]]; then
        SET[password]=''
    fi
    for name in "${!asked[@]}"; do SET[$name]=${asked[$name]}; done

    is hub || is table || fail "The kit is not installed here. Say hub, table, or both."
    is table || [[ -z ${asked[parts]-} ]] || misused "--${asked[parts]} is for a table."
    [[ -z ${asked[channel]-} || $(network) == hotspot ]] || misused "--channel is for a hub's hotspot."
    [[ ${SET[channel]} =~ ^(1|6|11)?$ ]] || misused "--channel must be 1, 6 or 11."
    if ! is hub; then
        [[ ${asked[network]-} != hotspot ]] || misused "Only a hub can make a hotspot."
        SET[network]=''
        [[ -n ${SET[wifi]} || -z ${SET[password]} ]] || misused "--password needs --wifi."
    elif [[ $(network) == keep-network && -n ${SET[wifi]}${SET[password]} ]]; then
        misused "Say whether that network is the hub's --hotspot or a --router."
    fi
    if is hub && [[ -z ${SET[old_hostname]} ]]; then SET[old_hostname]=$(uname -n); fi
    choose_wifi
    choose_country
}

choose_wifi() {
    case $(network) in
        keep-network) return ;;
        hotspot)
            [[ -n ${SET[wifi]} ]] || SET[wifi]=Bunco-$(made_up 23456789 4)
            [[ -n ${SET[password]} ]] || SET[password]=$(made_up abcdefghjkmnpqrstuvwxyz23456789 12)
            ;;
        router)
            [[ -n ${SET[wifi]} && -n ${SET[password]} ]] ||
                misused "Name the network to join with both --wifi and --password."
            ;;
    esac
    local LC_ALL=C # Wi-Fi counts bytes
    [[ ${#SET[wifi]} -le 32 && ${SET[wifi]} != *[[:cntrl:]]* ]] ||
        misused "--wifi must be one line of at most 32 bytes."
    [[ ${SET[password]} =~ ^[[:print:]]{8,63}$ ]] ||
        misused "--password must be 8 to 63 characters, with no accents."
}

choose_country() {
    [[ -n ${SET[country]} ]] || SET[country]=$(wifi_country)
    SET[country]=${SET[country]^^}
    if [[ -z ${SET[country]} ]]; then
        [[ $(network) == keep-network ]] ||
            require "Wi-Fi stays off until it has a country. Add one, such as --country US."
    elif [[ ! ${SET[country]} =~ ^[A-Z]{2}$ ]] || unknown_country; then
        misused "--country must be a two-letter ISO code, such as US or GB, not ${SET[country]}."
    fi
}

unknown_country() {
    local list=/usr/share/zoneinfo/iso3166.tab
    [[ -r $list ]] && ! grep -q "^${SET[country]}\b" "$list"
}

wifi_country() { raspi-config nonint get_wifi_country 2>/dev/null | grep -xE '[A-Z]{2}' || true; }

# made_up ALPHABET LENGTH
made_up() { head -c 4096 /dev/urandom | LC_ALL=C tr -dc "$1" | cut -c "1-$2"; }
