"""What the two double-click files run: set the kit up once, then `bunco play`.

It uses the standard library alone, and installs into this folder, so deleting that removes it.
"""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
INSTALLED = PROJECT / "build" / "app"
STAMP = INSTALLED / "made-from.txt"
PYTHON = Path(sysconfig.get_path("scripts", "venv", {"base": str(INSTALLED)}), "python")


def made_from() -> str:
    """Changes when the code or Python is updated."""
    source = (file for file in PROJECT.glob("*/bunco_*/**/*.*") if file.suffix != ".pyc")
    files = [PROJECT / "pyproject.toml", *source]
    return f"{sys.version} {sys.executable} {max(file.stat().st_mtime for file in files)}"


def set_up() -> None:
    print("Setting up Bunco. This happens once, needs the internet, and takes a few minutes.")
    print("\nStep 1 of 2: making room.", flush=True)
    venv.create(INSTALLED, clear=True, with_pip=True)
    print("\nStep 2 of 2: fetching the parts, about 100 MB.", flush=True)
    install = ["-m", "pip", "install", "--disable-pip-version-check", "--prefer-binary"]
    subprocess.run([PYTHON, *install, str(PROJECT)], check=True)
    STAMP.write_text(made_from(), encoding="utf-8")
    print("\nAll set up.\n", flush=True)


def main() -> None:
    try:
        if not STAMP.exists() or STAMP.read_text(encoding="utf-8") != made_from():
            set_up()
    except (OSError, subprocess.CalledProcessError) as error:
        cause = f" ({error.strerror})" if isinstance(error, OSError) else ""
        sys.exit(
            f"\nSetting up did not finish{cause}. Check that this computer is on the internet and "
            "has 1 GB free, then double-click again."
        )
    with subprocess.Popen([PYTHON, "-m", "bunco_cli", "play", *sys.argv[1:]]) as kit:
        try:
            sys.exit(kit.wait())
        except KeyboardInterrupt:  # the kit has had it too, and is saving
            sys.exit(kit.wait())


if __name__ == "__main__":
    main()
