"""The other tests run on the source tree, so they cannot miss a file that the wheel leaves out."""

from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

PROJECT = Path(__file__).parents[2]


def test_the_wheel_holds_every_file_of_every_package():
    in_the_source = {
        file.relative_to(package.parent)
        for package in PROJECT.glob("*/bunco_*")
        for file in package.rglob("[!.]*")
        if file.is_file() and "__pycache__" not in file.parts
    }
    packed = WheelBuilder(str(PROJECT)).recurse_included_files()
    assert {".py", ".html", ".js", ".onnx"} <= {file.suffix for file in in_the_source}
    assert in_the_source - {Path(file.distribution_path) for file in packed} == set()
