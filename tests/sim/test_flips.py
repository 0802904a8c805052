import shutil
from random import Random

import pytest

from bunco_hub.store import rows
from bunco_sim.trials.flips import WHOLE, flip_each, found_small_club


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    found_small_club(folder := tmp_path_factory.mktemp("club"))
    return folder


def bit_in(club, text):
    return 8 * (club / "hub.db").read_bytes().index(text)


@pytest.mark.slow
def test_the_record_comes_back_whole(club):
    page_size, write_version, encoding, format_version = 8 * 16, 8 * 18 + 2, 8 * 59, 8 * 63
    header = [0, page_size, write_version, encoding, *range(format_version, format_version + 8)]
    anywhere = Random(1).sample(range(8 * (club / "hub.db").stat().st_size), 10)
    outcomes = flip_each(club, [*header, bit_in(club, b"CREATE TABLE records"), *anywhere])
    assert set(outcomes.values()) == set(WHOLE), outcomes


def test_the_trial_notices_a_store_that_checks_nothing(club, mocker):
    mocker.patch.object(rows, "unseal", lambda line: line[9:-1])
    mocker.patch("bunco_hub.store.database.unsound_kinds", return_value=[])
    assert list(flip_each(club, [bit_in(club, b"P3@example")]).values()) == ["exported wrongly"]


def test_the_trial_notices_what_no_backup_holds(club, tmp_path):
    bare = shutil.copytree(club, tmp_path / "bare", ignore=shutil.ignore_patterns("backups"))
    assert list(flip_each(bare, [bit_in(bare, b"P3@example")]).values()) == ["exported wrongly"]
