#!/usr/bin/env bash
# Runs a command under Wine, with Windows' Python and the kit on its PATH: wine.sh python -m pytest
set -euo pipefail
cd "$(dirname "$0")/../.."

for program in wine micromamba x86_64-w64-mingw32-ld; do
    command -v "$program" >/dev/null || {
        echo "$program is missing. This needs micromamba, and Debian's wine, wine64 and" \
            "binutils-mingw-w64-x86-64." >&2
        exit 1
    }
done

home=$PWD/build/windows
python=$home/python
export WINEPREFIX=$home/wine WINEDEBUG=-all
# numpy crashes in Wine's own C library. The others would open windows.
export WINEDLLOVERRIDES="ucrtbase=n,b;mscoree=;mshtml=;winedbg.exe="

if [[ ! $home/.made -nt pyproject.toml ]]; then
    rm -rf "$home"
    CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$python" \
        --platform win-64 --channel conda-forge python=3.11 # 3.12 makes calls that Wine 8 lacks
    .venv/bin/python -m pip install --quiet uv # pip would judge each marker by this system
    .venv/bin/python -m uv pip install --quiet --target "$python/Lib/site-packages" \
        --python-platform windows --python-version 3.11 --editable '.[test]'
    # The editable install names this folder as Linux does, and Wine's drive Z: is the same.
    sed -i 's/^/Z:/' "$python"/Lib/site-packages/*bunco*.pth
    # Extensions written in Rust ask for this library, which Wine 8 lacks.
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' \
        >"$home/random.def"
    x86_64-w64-mingw32-ld -shared -e 0 -o "$python/bcryptprimitives.dll" "$home/random.def"
    wine winecfg -v win10 2>/dev/null
    touch "$home/.made"
fi

export WINEPATH="Z:$python;Z:$python/Library/bin"
unset CI # Linux's programs, such as Chromium, are missing here by design
# Python cannot take Linux's files or terminal for its own, but it can take pipes.
: | wine "$@" 2>&1 | cat
