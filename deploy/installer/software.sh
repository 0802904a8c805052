# shellcheck shell=bash
# Debian's packages, and the kit in a virtual environment over them.
#
# Each release is built beside the last and takes over only once it runs, so an upgrade that fails
# leaves a working kit.

PREFIX=/opt/bunco
PROJECT=${DEPLOY%/*}
PYTHON=/usr/bin/python3 # the one that apt's picamera2 and lgpio were built for
NEW_RELEASE=no

installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

install_packages() {
    local package missing=()
    local wanted=(python3-venv python3-numpy network-manager polkitd avahi-daemon libnss-mdns)
    ! is hub || wanted+=(mosquitto dnsmasq-base libnss-myhostname fonts-dejavu-core)
    ! is table || wanted+=(python3-picamera2)
    ! has_parts || wanted+=(python3-lgpio)
    for package in "${wanted[@]}"; do installed "$package" || missing+=("$package"); done
    ((${#missing[@]})) || return 0
    change apt-get update -qq
    change env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        -o DPkg::Lock::Timeout=300 "${missing[@]}"
    # The hub starts a private Mosquitto. One that was here before is somebody's, and is left be.
    [[ " ${missing[*]} " != *" mosquitto "* ]] || switch_off mosquitto.service
}

install_release() {
    local numpy release
    numpy=$("$PYTHON" -I -c 'import numpy; print(numpy.__version__)' 2>/dev/null) || numpy=unknown
    release=$PREFIX/releases/$(fingerprint "$numpy")
    if [[ $(readlink "$PREFIX/current") == "$release"-* ]]; then
        if dry_run || loads "$PREFIX/current" 2>/dev/null; then return; fi
    fi
    release+=-$(made_up 0123456789 6) # so that a damaged copy of this release is replaced likewise
    change "$PYTHON" -m venv --system-site-packages "$release"
    # A newer numpy than apt's would break picamera2. /tmp may be too small on a Zero.
    change env TMPDIR=/var/tmp "$release/bin/python" -m pip install --quiet --no-cache-dir \
        --disable-pip-version-check --only-binary=:all: "numpy==$numpy" "$PROJECT" ||
        fail "pip could not install the kit. Check that this Pi is on the internet and has room."
    dry_run || loads "$release" || fail "The new software does not run, so it was not put in use."
    change sync --file-system "$release"
    change ln -sfn "$release" "$PREFIX/current"
    NEW_RELEASE=yes
}

# Changes with the project's code, and with the Python and numpy under it.
fingerprint() (
    cd "$PROJECT" || exit
    {
        echo "$1" && "$PYTHON" --version
        find pyproject.toml ./*/bunco_* -type f -not -path '*/__pycache__/*' -print0 |
            sort -z | xargs -0 sha256sum
    } 2>&1 | sha256sum | cut -c 1-12
)

loads() (
    local modules=(bunco_cli bunco_device.system) scratch
    ! is hub || modules+=(bunco_hub.serve)
    ! is table || modules+=(bunco_device.service picamera2)
    ! has_parts || modules+=(lgpio)
    scratch=$(mktemp -d) || exit # importing lgpio leaves a pipe in the working folder
    trap 'rm -r "$scratch"' EXIT
    cd "$scratch" || exit
    IFS=,
    "$1/bin/python" -c "import ${modules[*]}"
)

remove_old_releases() {
    local release
    for release in "$PREFIX"/releases/*; do
        [[ $release -ef $PREFIX/current ]] || remove "$release"
    done
}
