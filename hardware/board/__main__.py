"""python -m hardware.board FOLDER: build the board, check it, and only then pack it to order."""

import shutil
import subprocess
import sys
from pathlib import Path

from .build import build, picture
from .checks import faults
from .design import Design


def main(design: Design, folder: Path) -> int:
    (folder / "gerbers.zip").unlink(missing_ok=True)
    try:
        built = build(design, folder)
        picture(design, folder).save(folder / "board.png")
        found = faults(design, built, folder)
    except (FileNotFoundError, subprocess.CalledProcessError) as error:
        found = [f"{error}\nThis needs KiCad 6, gerbv and OpenSCAD: see docs/board.md."]
    if found:
        print(*found, sep="\n", file=sys.stderr)
        return 1
    archive = shutil.make_archive(str(folder / "gerbers"), "zip", folder / "gerbers")
    print(f"The board passes its checks. Order it from {archive}")
    return 0


if __name__ == "__main__":
    sys.exit(main(Design(), Path(sys.argv[1])))
