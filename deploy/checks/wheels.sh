#!/usr/bin/env bash
# Checks that a Pi need compile nothing: every dependency has an aarch64 wheel, for the Python,
# numpy and C library of each Raspberry Pi OS.
set -euo pipefail
cd "$(dirname "$0")/../.."
python=${PYTHON:-python3}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

"$python" -c 'import tomllib
print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")' \
    >"$scratch/requirements.txt"

# check NAME PYTHON NUMPY GLIBC_MINOR
check() {
    local minor platforms=(--platform manylinux2014_aarch64)
    for minor in $(seq 17 "$4"); do platforms+=(--platform "manylinux_2_${minor}_aarch64"); done
    "$python" -m pip download --quiet --only-binary=:all: --python-version "$2" "${platforms[@]}" \
        --dest "$scratch/$1" --requirement "$scratch/requirements.txt" "numpy==$3"
    local wheels=("$scratch/$1"/*.whl) opencv=("$scratch/$1"/opencv*)
    echo "$1, Python $2, numpy $3: ${#wheels[@]} wheels, with ${opencv[0]##*/}"
}

check bookworm 3.11 1.24.2 36
check trixie 3.13 2.2.4 41
