"""The disks: Debian, the files that a Pi would download, and Debian with the kit installed."""

import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

import cv2

from bunco_sim.drawing import Tray
from deploy.checks.boot.machine import Failed, qemu, switched_on

HERE = Path(__file__).parent
PROJECT = HERE.parents[2]
# Each throw scores in a round of ones, so they are all one player's.
VIDEOS = {
    "none": [],
    "first": [(1, 1, 4), (1, 3, 5), (1, 2, 6)],
    "second": [(1, 4, 4), (1, 1, 6), (1, 2, 3)],
}
_FPS = 10
_PAUSE_S = 2


def make_base(folder: Path) -> None:
    subprocess.run(["nice", "-n", "10", HERE / "base.sh", folder], check=True)
    subprocess.run(qemu(folder, "base.img", "start=/first-boot.sh"), check=True)
    if "The packages are set up." not in (folder / "console.log").read_text(errors="replace"):
        raise Failed("Debian's packages could not be set up.")
    (folder / "base.img").rename(folder / "debian.img")


def make_files(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        files = Path(scratch)
        files.chmod(0o755)
        _copy_project(files / "project")
        _download_wheels(files / "wheels")
        for seed, (name, throws) in enumerate(VIDEOS.items()):
            _film(files / f"{name}.avi", Tray(seed, _FPS), throws)
        (folder / "files.img").unlink(missing_ok=True)
        make = ["mke2fs", "-q", "-t", "ext4", "-d", scratch, f"{folder}/files.img", "1G"]
        subprocess.run(make, check=True, stdout=subprocess.DEVNULL)


def install(folder: Path) -> None:
    copy(folder / "debian.img", folder / "card.img")
    with switched_on(folder, "card.img") as pi:
        pi.run("/mnt/files/project/deploy/checks/boot/prepare.sh")
        pi.run(
            "cd /mnt/files/project && deploy/install.sh hub table --camera-only --country US"
            " | tee /root/installer-said"
        )
        pi.run("systemd-run --quiet --on-active=1 systemctl poweroff")
        pi.wait_until_off()
    (folder / "card.img").rename(folder / "installed.img")


def copy(disk: Path, to: Path) -> None:
    subprocess.run(["cp", "--sparse=always", disk, to], check=True)


def _copy_project(to: Path) -> None:
    listing = ["git", "ls-files", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=PROJECT, text=True).splitlines():
        if (PROJECT / name).exists():
            (to / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, to / name)


def _download_wheels(to: Path) -> None:
    """For Trixie's Python, numpy and C library."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())
    wanted = [*project["project"]["dependencies"], *project["build-system"]["requires"]]
    tags = ["manylinux2014", *(f"manylinux_2_{minor}" for minor in range(17, 42))]
    subprocess.run(
        [
            *(sys.executable, "-m", "pip", "download", "--quiet", "--only-binary=:all:"),
            *("--python-version=3.13", *(f"--platform={tag}_aarch64" for tag in tags)),
            *(f"--dest={to}", "numpy==2.2.4", *wanted),
        ],
        check=True,
    )


def _film(path: Path, tray: Tray, throws: list[tuple[int, int, int]]) -> None:
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), _FPS, (640, 480))
    scenes = [tray.rest(1)]
    for faces in throws:
        scenes += [tray.throw(faces), tray.rest(_PAUSE_S)]
    for scene in scenes:
        for pixels, _ in scene:
            video.write(pixels)
    video.release()
