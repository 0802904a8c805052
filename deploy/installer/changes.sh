# shellcheck shell=bash
# Every change to the machine goes through here, which is what makes a dry run harmless.

DRY_RUN=no
NEEDS_REBOOT=no

dry_run() { [[ $DRY_RUN == yes ]]; }

fail() { echo "install.sh: $*" >&2 && exit 1; }

misused() { echo "install.sh: $* See --help." >&2 && exit 2; }

step() { echo "== $1" && "${@:2}"; }

# A dry run goes on, so that the plan can be read on any machine.
require() { if dry_run; then echo "A real run would stop here: $*"; else fail "$*"; fi; }

change() {
    echo "   $*"
    dry_run || "$@"
}

# put PATH MODE CONTENT [OWNER]. Whole or not at all, since a Pi's plug can be pulled at any time.
put() {
    local path=$1 mode=$2 content=$3 owner=${4:-root}
    ! holds "$path" "$content" || return 0
    echo "   write $path"
    ! dry_run || return 0
    install -D -m "$mode" -o "$owner" -g "$owner" /dev/null "$path.new"
    printf '%s\n' "$content" >"$path.new"
    sync "$path.new"
    mv "$path.new" "$path"
}

# The same, for a file that is read only at boot.
put_for_boot() {
    holds "$1" "$3" || NEEDS_REBOOT=yes
    put "$@"
}

holds() { [[ -r $1 && $(<"$1") == "$2" ]]; }

remove() {
    local path
    for path; do
        [[ ! -e $path ]] || change rm -r "$path"
    done
}
