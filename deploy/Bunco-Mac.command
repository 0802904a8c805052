#!/bin/sh
# Double-click this on a Mac. Its own python3 is too old, so the others are tried first.
for python in python3.13 python3.12 python3.11 python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$(dirname "$0")/launch.py" "$@"
    fi
done
echo "Bunco needs Python 3.11 or later, which is free, and this computer does not have it."
echo "Get it from https://www.python.org/downloads/ and install it."
echo "Then double-click this file again."
exit 1
