#!/usr/bin/env bash
# Installs, upgrades or removes the kit on Raspberry Pi OS. docs/install.md is the manual.
set -euo pipefail
shopt -s inherit_errexit
umask 022
export LC_ALL=C.UTF-8 PATH=$PATH:/usr/sbin:/sbin

DEPLOY=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
# shellcheck source-path=SCRIPTDIR
source "$DEPLOY/installer/changes.sh"
source "$DEPLOY/installer/settings.sh"
source "$DEPLOY/installer/software.sh"
source "$DEPLOY/installer/machine.sh"
source "$DEPLOY/installer/network.sh"

usage() {
    cat <<'END'
Usage: sudo deploy/install.sh WHAT [OPTIONS]

  hub               Keep the scores and serve the pages on this Pi
  table             Run a tray on this Pi
  hub table         Both
  upgrade           Install this copy of the project over the last, keeping data and settings
  uninstall         Remove the kit, but not its data

  --wifi NAME       The kit's Wi-Fi network. A hub makes up a name if there is none
  --password TEXT   Its password. A hub makes one up for its hotspot
  --country CODE    Where the kit is used, such as US or GB. Default: the Pi's own setting
  --hotspot         The hub makes the network (the default): 7 devices, or 19 on a Pi 4 or 5
  --channel N       The hotspot's channel: 1, 6 or 11. Default: 6
  --router          The hub joins a travel router, named by --wifi and --password
  --keep-network    Join and make no network: use the one that this Pi has
  --camera-only     This table has a camera, and no signs, lamps, buttons or bell
  --all-parts       This table has them all (the default)
  --erase           With uninstall: also delete every night, the roster and the settings
  --dry-run         Show what would change, and change nothing

Options are remembered, and it is safe to run this again.
END
}

main() {
    local action=install erase=no
    local -A given=()
    (($#)) || { usage >&2 && exit 2; }
    while (($#)); do
        case $1 in
            hub | table) given[$1]=yes ;;
            both) given[hub]=yes given[table]=yes ;;
            upgrade | uninstall) action=$1 ;;
            --wifi=* | --password=* | --country=* | --channel=*)
                set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue
                ;;
            --wifi | --password | --country | --channel)
                [[ -n ${2-} ]] || misused "$1 needs a value."
                given[${1#--}]=$2 && shift
                ;;
            --hotspot | --router | --keep-network)
                [[ ${given[network]-${1#--}} == "${1#--}" ]] ||
                    misused "Choose one of --hotspot, --router and --keep-network."
                given[network]=${1#--}
                ;;
            --camera-only | --all-parts)
                [[ ${given[parts]-${1#--}} == "${1#--}" ]] ||
                    misused "Choose one of --camera-only and --all-parts."
                given[parts]=${1#--}
                ;;
            --erase) erase=yes ;;
            --dry-run) DRY_RUN=yes ;;
            -h | --help) usage && return ;;
            *) misused "There is no such word or option: $1" ;;
        esac
        shift
    done
    [[ $erase == no || $action == uninstall ]] || misused "--erase goes only with uninstall."
    if [[ $action == install && -z ${given[hub]-}${given[table]-} ]]; then
        misused "Say what this Pi is: hub, table, or both."
    elif [[ $action == uninstall && ${#given[@]} != 0 ]]; then
        misused "uninstall removes the whole kit, and takes only --erase and --dry-run."
    fi

    check_machine
    load_settings
    if [[ $action == uninstall ]]; then
        uninstall "$erase"
    else
        choose_settings given
        check_radio
        install_kit
    fi
    ! dry_run || echo "That was a dry run. Nothing was changed."
}

install_kit() {
    trap '(($? == 0)) || echo "The install stopped. No data is lost: mend the fault above, and run it again." >&2' EXIT
    step "Debian packages" install_packages
    step "The kit's software" install_release
    step "Its users and folders" make_users
    step "Settings" save_settings
    step "The Pi's own settings" set_up_machine
    step "Network" set_up_network
    step "Services" start_services
    remove_old_releases
    dry_run || farewell
}

uninstall() {
    step "Services" remove_services
    step "Network" remove_network
    step "The Pi's own settings" restore_machine
    step "The kit's software" remove "$PREFIX"
    if [[ $1 == yes ]]; then
        step "Data" remove "$DATA" "${SETTINGS%/*}"
        remove_users
    elif [[ -e $SETTINGS ]]; then
        SET[hub]='' SET[table]='' SET[parts]='' SET[old_hostname]=''
        step "Settings" save_settings
        echo "The data stays in $DATA. To delete it too, add --erase."
    fi
    dry_run || echo "The kit is removed. Finish with: sudo reboot"
}

farewell() {
    echo
    if is hub; then
        "$KIT_COMMAND" lid-card
        printf '\nFor each table, run this in a copy of the project on its Pi:\n\n'
        "$KIT_COMMAND" table-command
        printf '\nAdd --camera-only for a table that has a camera and no other parts.\n'
        printf 'To see these again: sudo bunco-kit lid-card, sudo bunco-kit table-command\n'
    elif [[ $(network) == keep-network ]]; then
        echo "This table stays on the network that it has. To join the kit's own, run the"
        echo "command that \`sudo bunco-kit table-command\` prints on the hub."
    fi
    if [[ $NEEDS_REBOOT == yes ]]; then
        [[ $(network) == keep-network ]] || echo "After a restart, this Pi uses the Wi-Fi ${SET[wifi]}."
        ! is table || echo "Once it is put together, test the tray with: sudo bunco-kit doctor"
        echo "Finish with: sudo reboot"
    else
        echo "The kit is up to date."
    fi
}

main "$@"
