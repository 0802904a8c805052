"""Installs the kit on arm64 Debian Trixie under QEMU, boots it, and plays an evening on it."""

import argparse
import shutil
import sys
from pathlib import Path

from deploy.checks.boot import images, story
from deploy.checks.boot.machine import Failed

PACKAGES = {
    "qemu-system-aarch64": "qemu-system-arm",
    "mke2fs": "e2fsprogs",
    "depmod": "kmod",
    "cpio": "cpio",
    "xz": "xz-utils",
    "git": "git",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="make test-boot", description=__doc__)
    parser.add_argument("--folder", type=Path, default="build/boot", help="keeps the disks")
    parser.add_argument("--again", action="store_true", help="play on the last install")
    options = parser.parse_args()
    if missing := [package for tool, package in PACKAGES.items() if not shutil.which(tool)]:
        sys.exit(f"First, on Debian 12 or later: sudo apt install {' '.join(missing)}")
    folder = options.folder.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        if not (folder / "debian.img").exists():
            print("Making Debian, which is kept for the next run")
            images.make_base(folder)
        if not (options.again and (folder / "installed.img").exists()):
            print("Running the installer")
            images.make_files(folder)
            images.install(folder)
        story.play(folder)
    except Failed as failure:
        sys.exit(f"FAILED: {failure}\nThe machine's console is in {folder}/console.log")
    print("All passed")


if __name__ == "__main__":
    main()
