"""A corrected throw saves a clip, and the benchmark scores it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from bunco_device.tryout.clips import NotSaved

BENCH = Path(__file__).parents[3] / "bench/watcher.py"


def score(maker):
    command = [sys.executable, BENCH, maker.folder / "labels.json", "--only", "clean"]
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def labels(maker):
    return json.loads((maker.folder / "labels.json").read_text())


@pytest.mark.slow
def test_a_misread_is_scored_as_one_roll_missed_and_one_invented(maker):
    for dice in ((2, 2, 6), (1, 3, 5), (4, 4, 6)):
        maker.throws(dice)
    assert maker.tryout.correct(2, (6, 1, 3)).name == "clip-001.avi"
    assert maker.tryout.state()["throws"][1]["outcome"] == "misread"
    (roll,) = labels(maker)["clip-001.avi"]["rolls"]
    assert (roll["dice"], labels(maker)["clip-001.avi"]["read_as"]) == ([1, 3, 6], "1 3 5")
    assert "counted 0, refused 0, silent 1, invented 1" in score(maker)


@pytest.mark.slow
def test_a_throw_that_this_reader_missed_counts_once_a_reader_gets_it(maker, mocker):
    maker.throws((2, 2, 6))
    maker.does(maker.tray.rest(20))
    mocker.patch.object(maker.tryout._watcher, "see", return_value=None)
    for dice in ((1, 3, 5), (4, 5, 5)):
        maker.throws(dice)
        maker.tryout.correct(maker.tryout.missed(), dice)
    assert "counted 2, refused 0, silent 0, invented 0" in score(maker)


@pytest.mark.slow
def test_a_roll_that_should_not_have_counted_is_scored_as_invented(maker):
    maker.throws((1, 3, 5))
    maker.tryout.correct(1, None)
    assert "counted 0, refused 0, silent 0, invented 1" in score(maker)


@pytest.mark.slow
def test_a_correction_that_changes_nothing_or_comes_twice_saves_nothing(maker):
    maker.throws((1, 3, 5))
    with pytest.raises(NotSaved, match="what the camera said"):
        maker.tryout.correct(1, (5, 3, 1))
    maker.tryout.correct(1, (5, 3, 2))
    for number in (1, 2):
        with pytest.raises(NotSaved, match="saved already"):
            maker.tryout.correct(number, (5, 3, 2))
    assert list(labels(maker)) == ["clip-001.avi"]


@pytest.mark.slow
def test_only_the_latest_clips_are_kept_in_memory(maker):
    for _ in range(7):
        maker.does(maker.tray.throw((1, 3, 5)))
    assert [each["has_clip"] for each in maker.tryout.state()["throws"]] == [False] * 2 + [True] * 5


def test_a_missed_throw_counts_only_once_she_says_what_it_showed(maker):
    maker.tryout.missed()  # and then Cancel
    assert maker.tryout.state()["throws"] == []
    maker.tryout.correct(maker.tryout.missed(), (6, 1, 3))
    shown = [(t["number"], t["outcome"], t["really"]) for t in maker.tryout.state()["throws"]]
    assert shown == [(1, "missed", (1, 3, 6))]


def test_a_clips_times_are_those_of_its_throw_and_not_of_a_longer_pass_before_it(maker):
    maker.does(maker.tray.set_down((2, 2, 4)))
    assert maker.tryout.state()["placed"] == (2, 2, 4)
    maker.does(maker.tray.rest(2))
    maker.does(maker.tray.throw((1, 3, 5)))
    maker.tryout.correct(1, (1, 3, 6))
    (roll,) = labels(maker)["clip-001.avi"]["rolls"]
    assert roll["settled_s"] == pytest.approx(maker.tray.now - 0.4, abs=0.15)
    assert (maker.latest["dice"], maker.latest["really"]) == ((1, 3, 5), (1, 3, 6))


@pytest.mark.parametrize("text", ["{half a file", "[]"])
def test_a_damaged_labels_file_is_left_alone_and_the_clip_can_be_saved_later(maker, text):
    number = maker.tryout.missed()
    maker.folder.mkdir()
    (path := maker.folder / "labels.json").write_text(text)
    with pytest.raises(NotSaved, match="not a labels file"):
        maker.tryout.correct(number, None)
    assert path.read_text() == text
    path.unlink()
    assert maker.tryout.correct(number, None).exists()


def test_a_folder_that_cannot_be_written_is_named(maker):
    number = maker.tryout.missed()
    maker.folder.write_text("a file in the way")
    with pytest.raises(NotSaved, match=r"could not be saved in .*clips.*--data"):
        maker.tryout.correct(number, None)
