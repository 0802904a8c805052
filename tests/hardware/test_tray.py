"""The tray's geometry. `make stl` builds the parts themselves, and checks them with check.py."""

import json
import re
import subprocess
from math import atan2, degrees, radians, tan
from pathlib import Path

import pytest

from bunco_hardware.camera.focus import FOCUS_MM
from bunco_hardware.camera.pi import SIZE
from hardware.tray import check
from tests.programs import need

TRAY = Path(__file__).parents[2] / "hardware/tray"


@pytest.fixture
def sizes(tmp_path):
    def work_out(**changes):
        flags = [f"-D{name}={value}" for name, value in changes.items()]
        echo = tmp_path / "sizes.echo"
        subprocess.run([need("openscad"), "-o", echo, *flags, TRAY / "sizes.scad"], check=True)
        pairs = re.findall(r"(\w+) = (\[.*?\]|[\d.]+)", echo.read_text())
        return {name: json.loads(value) for name, value in pairs}

    return work_out


@pytest.mark.parametrize("inside", [[200, 150], [210, 130], [190, 170]])
@pytest.mark.parametrize("view", [[66, 41], [62.2, 48.8]], ids=["Module 3", "Module 2"])
def test_the_mast_is_just_tall_enough_to_see_the_whole_tray(sizes, view, inside):
    tray = sizes(view=view, inside=inside)

    def spare_mm(lens_height):
        """How far beyond the top of the rim the driver's picture reaches, at its tightest."""
        sensor = [2 * (lens_height - tray["rim"]) * tan(radians(angle / 2)) for angle in view]
        mm_per_pixel = min(mm / pixels for mm, pixels in zip(sensor, SIZE, strict=True))
        return min(
            (mm_per_pixel * pixels - mm) / 2 for pixels, mm in zip(SIZE, inside, strict=True)
        )

    assert spare_mm(tray["lens_height"] - 5) < 16 <= spare_mm(tray["lens_height"])


def test_the_drivers_first_guess_at_focus_is_the_top_of_a_die(sizes):
    assert sizes()["lens_height"] - 16 == FOCUS_MM


def test_the_mast_stands_between_chairs_and_below_a_seated_players_chin(sizes):
    tray = sizes()
    assert 35 < degrees(atan2(*tray["post_at"])) < 55
    assert tray["mast_top"] < 320


def test_the_ribbon_in_the_parts_list_reaches_the_camera(sizes):
    bought = re.search(r"Camera cable, (\d+) mm", (TRAY.parent / "parts.csv").read_text())
    assert sizes()["ribbon"] <= int(bought[1])


@pytest.mark.parametrize(
    "name, solid, status, words",
    [
        ("post", "cube([220, 10, 10]);", 0, "220 x 10 x 10 mm, 22 ml"),
        ("post", "cube([10, 221, 10]);", 1, "does not fit a 220 mm bed"),
        ("post", "rotate([9, 0, 0]) cube(10);", 1, "does not lie flat"),
        ("clashes", "cube(1);", 0, "none"),
        ("clashes", "cube(1); translate([5, 0, 0]) cube(2);", 1, "8 cubic mm overlap"),
    ],
)
def test_the_check_of_built_parts(tmp_path, capsys, name, solid, status, words):
    (tmp_path / "part.scad").write_text(solid)
    command = [
        need("openscad"),
        "-q",
        "--export-format",
        "asciistl",
        "-o",
        f"{name}.stl",
        "part.scad",
    ]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert check.main(tmp_path) == status
    assert words in capsys.readouterr().out
