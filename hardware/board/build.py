"""Running KiCad on a design, and drawing the files that a board house would get."""

import json
import subprocess
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageOps

from .design import Design

KICAD_PYTHON = "/usr/bin/python3"  # Debian's kicad package puts pcbnew there
_DOTS_A_MM = 12


class Pad(NamedTuple):
    part: str
    value: str
    pin: int
    net: str  # empty if it is joined to nothing
    x: float
    y: float


class Built(NamedTuple):
    """What KiCad found in the board's saved file."""

    pads: list[Pad]
    report: str  # of its design-rule check


def build(design: Design, folder: Path) -> Built:
    """Write the KiCad files, and the Gerbers and drill files in `folder`/gerbers."""
    folder.mkdir(parents=True, exist_ok=True)
    command = [KICAD_PYTHON, str(Path(__file__).with_name("kicad.py")), str(folder)]
    pads = subprocess.check_output(command, input=json.dumps(design.for_kicad()), text=True)
    return Built([Pad(**pad) for pad in json.loads(pads)], (folder / "drc.txt").read_text())


def picture(design: Design, folder: Path) -> Image.Image:
    """Both faces side by side, drawn by gerbv from the Gerbers and not from the design."""
    top, bottom = _face(design, folder, "F"), ImageOps.mirror(_face(design, folder, "B"))
    both = Image.new("RGB", (2 * top.width + 24, top.height), "white")
    for left, face in ((0, top), (top.width + 24, bottom)):
        corners = Image.new("L", face.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *face.size), 3 * _DOTS_A_MM, 255)
        both.paste(face, (left, 0), corners)
    return both


def _face(design: Design, folder: Path, side: str) -> Image.Image:
    colours = {
        "*-PTH.drl": "#101010",
        "*-NPTH.drl": "#ffffff",
        f"*-{side}_SilkS.*": "#ffffff",
        f"*-{side}_Mask.*": "#d9b45b",
        f"*-{side}_Cu.*": "#1e7a45",
    }
    width, depth = (mm / 25.4 for mm in design.size)
    command = ["gerbv", "--export=png", "--border=0", "--background=#0d4526"]
    command += [f"--dpi={2 * _DOTS_A_MM * 25.4:.0f}", f"--window_inch={width:.4f}x{depth:.4f}"]
    command += [f"--origin=0x{-depth:.4f}", f"--output={folder / 'face.png'}"]
    command += [f"--foreground={colour}ff" for colour in colours.values()]
    command += [str(next((folder / "gerbers").glob(pattern))) for pattern in colours]
    subprocess.run(command, check=True, capture_output=True)
    with Image.open(folder / "face.png") as face:
        halved = face.convert("RGB").reduce(2)
    (folder / "face.png").unlink()
    return halved
