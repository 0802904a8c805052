import json
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from bunco_cli import main
from bunco_sim.drawing import Tray
from bunco_vision.files import load_picture
from tests.vision.stage import lying, picture

BENCH = Path(__file__).parents[2] / "bench" / "reader.py"


def bunco(*arguments):
    result = CliRunner().invoke(main, [str(one) for one in arguments], catch_exceptions=False)
    lines = result.stdout.splitlines()
    return result, [json.loads(line) for line in lines] if "--json" in arguments else lines


@pytest.fixture
def photo(tmp_path):
    cv2.imwrite(str(path := tmp_path / "throw.jpg"), picture(lying([4, 1, 3])))
    return path


@pytest.fixture
def video(tmp_path):
    path, tray = tmp_path / "night.avi", Tray(2)
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480))
    for frames in (tray.throw((1, 3, 4)), tray.throw((2, 2)), tray.rest(4)):
        for frame, _ in frames:
            writer.write(frame)
    writer.release()
    return path


def test_read_prints_a_line_for_each_picture(photo):
    assert bunco("read", photo)[1] == [f"{photo}: 1 3 4"]
    line = {"file": str(photo), "dice": [1, 3, 4], "reason": None}
    assert bunco("read", "--json", photo, photo)[1] == [line, line]


def test_a_refusal_exits_0(photo):
    result, lines = bunco("read", "--json", "--dice", 2, photo)
    assert (result.exit_code, lines[0]["dice"], lines[0]["reason"]) == (0, None, "too many")


SPOILERS = {
    "no such file": lambda path, good: None,
    "empty": lambda path, good: path.touch(),
    "folder": lambda path, good: path.mkdir(),
    "not a picture": lambda path, good: path.write_text("1 3 4"),
    "cut off": lambda path, good: path.write_bytes(good[: len(good) * 3 // 4]),
    "too large": lambda path, good: Image.new("1", (10_000, 9_000)).save(path, "PNG"),
}


@pytest.mark.parametrize("message", SPOILERS)
def test_a_bad_file_is_named_and_the_rest_are_read(photo, message):
    SPOILERS[message](bad := photo.with_name("bad.jpg"), photo.read_bytes())
    result, lines = bunco("read", "--json", bad, photo)
    assert [line["dice"] for line in lines] == [None, [1, 3, 4]]
    assert message in lines[0]["reason"]
    assert f"{bad}: {lines[0]['reason']}" in result.stderr
    assert result.exit_code == 1


@pytest.mark.parametrize("mode", ["L", "LA", "RGBA", "P", "I;16"])
def test_grey_transparent_and_deep_pictures(photo, mode):
    image = Image.open(photo)
    if mode == "I;16":
        image = Image.fromarray(np.asarray(image.convert("L")).astype(np.uint16) * 257)
    image.convert(mode).save(path := photo.with_suffix(".png"))
    assert bunco("read", "--json", path)[1][0]["dice"] == [1, 3, 4]


def test_a_phone_held_upright(photo):
    image = Image.open(photo)
    (exif := image.getexif())[0x0112] = 6
    image.save(path := photo.with_name("upright.jpg"), exif=exif)
    assert load_picture(path).shape == (640, 480, 3)
    assert bunco("read", "--json", path)[1][0]["dice"] == [1, 3, 4]


def test_annotate_keeps_pictures_of_one_name_apart(photo, tmp_path):
    cv2.imwrite(str(twin := photo.with_suffix(".png")), picture())
    bunco("read", "--annotate", tmp_path / "new" / "out", photo, twin)
    written = sorted((tmp_path / "new" / "out").iterdir())
    assert [path.name for path in written] == ["throw-2.read.jpg", "throw.read.jpg"]
    assert (cv2.absdiff(load_picture(written[1]), load_picture(photo)) > 60).sum() > 2000


def test_annotate_says_when_it_cannot_write(photo):
    result, _ = bunco("read", "--annotate", photo / "out", photo)
    assert (result.exit_code, "cannot be written" in result.stderr) == (1, True)


def test_watch_prints_each_throw_read_or_not(video):
    first, second = bunco("watch", "--json", video)[1]
    assert first == {"dice": [1, 3, 4], "at": 0.6, "reason": None, "side": "bottom"}
    assert (second["dice"], second["reason"]) == (None, "too few")


def test_watch_reads_a_cut_off_video_as_far_as_it_goes(video):
    video.write_bytes(video.read_bytes()[: video.stat().st_size // 3])
    result, lines = bunco("watch", "--json", video)
    assert [line["dice"] for line in lines] == [[1, 3, 4]]
    assert (result.exit_code, "cut off" in result.stderr) == (1, True)


def test_watch_refuses_what_is_no_video(tmp_path):
    (path := tmp_path / "notes.mp4").write_text("not a video")
    result, lines = bunco("watch", path)
    assert (result.exit_code, lines, "not a video" in result.stderr) == (1, [], True)


def test_the_bench_tells_right_from_wrong(photo, tmp_path):
    (tmp_path / "labels.csv").write_text("file,dice\nthrow.jpg,1 3 4\nthrow.jpg,1 3 5\n")
    said = subprocess.check_output([sys.executable, BENCH, "all", tmp_path], text=True)
    assert "ALL readable 1 0 1" in " ".join(said.split())


@pytest.mark.slow
def test_the_bench_tells_counted_from_refused_and_silent(video, tmp_path):
    times = {(1, 3, 4): 0.5, (6, 6, 6): 1.7, (5, 5, 5): 5}
    rolls = [{"dice": dice, "settled_s": at, "picked_up_s": at + 0.4} for dice, at in times.items()]
    (tmp_path / "labels.json").write_text(json.dumps({video.name: {"rolls": rolls}}))
    command = [sys.executable, BENCH.with_name("watcher.py"), tmp_path, "--only", "clean"]
    said = subprocess.check_output(command, text=True)
    assert "counted 1, refused 1, silent 1, invented 0, false alarms 0" in said


@pytest.mark.slow
def test_the_bench_draws_fresh_throws():
    said = subprocess.check_output([sys.executable, BENCH, "drawn", "--throws", "10"], text=True)
    right, refused, wrong = map(int, said.split("harsh: fair")[1].split()[:3])
    assert (right + refused, wrong) == (10, 0)
