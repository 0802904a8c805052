"""version_2/ is a data folder that release 0.1 made, with its backups, journals and export."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from bunco_hub.club import Roster
from bunco_hub.hub import Hub
from bunco_hub.rules import Refused
from bunco_hub.store import Store
from bunco_sim.trials.backups import restore
from tests.hub.store.cards import (
    export,
    files,
    from_dumps,
    records,
    rot,
    scribble,
    tamper,
)


@pytest.fixture
def folder(tmp_path):
    return from_dumps(shutil.copytree(Path(__file__).with_name("version_2"), tmp_path / "hub"))


def is_whole(folder):
    then = (folder / "export.csv").read_text("utf-8").splitlines()
    return export(folder).stdout.splitlines() == then


def test_an_export_reads_it_without_upgrading_it(folder):
    before = files(folder)
    assert is_whole(folder)
    assert files(folder) == before


def test_it_is_upgraded_with_no_false_alarm(folder):
    tamper(folder / "hub.db", "UPDATE members SET phone = '555-0101'")  # since the last backup
    with closing(Store(folder)) as store:
        assert (Hub(store).troubles, Roster(store).members()[0].phone) == ([], "555-0101")
    assert is_whole(folder)


@pytest.mark.parametrize(
    "damage",
    [
        Path.unlink,
        scribble,
        lambda path: rot(path, b"Hats", b"Hbts"),
        lambda path: tamper(path, "UPDATE members SET name = replace(name, 'R', 'S')"),
        lambda path: tamper(path, "DELETE FROM entries WHERE n > 8"),
    ],
)
def test_its_backups_and_journals_repair_it(folder, damage):
    damage(folder / "hub.db")
    assert is_whole(folder)
    with closing(Store(folder)) as store:
        assert "has been rebuilt" in store.troubles[0]
    assert is_whole(folder)


def test_a_repair_keeps_what_the_club_changed_after_the_last_backup(folder):
    tamper(folder / "hub.db", "UPDATE members SET phone = '555-0101'")
    rot(folder / "hub.db", b"Hats", b"Cats")
    with closing(Store(folder)) as store:
        assert Roster(store).members()[0].phone == "555-0101"
    assert is_whole(folder)


def test_damage_in_its_newest_backup_is_not_copied_into_it(folder):
    rot(max(folder.glob("backups/*.db")), b"Hats", b"Cats")
    with closing(Store(folder)) as store:
        assert store.troubles == []
    assert is_whole(folder)


def test_it_is_kept_as_it_was_and_the_upgrade_is_backed_up(folder):
    before = (folder / "hub.db").read_bytes()
    with closing(Store(folder)) as store:
        Roster(store).add("Zoe")
    assert (folder / "before-upgrade-from-2.db").read_bytes() == before
    (folder / "hub.db").unlink()
    with closing(Store(folder)) as store:
        assert Roster(store).named("Zoe")
    assert is_whole(folder)


def test_it_restores_as_a_backup(folder, tmp_path):
    with closing(Store(tmp_path / "new")) as store:
        restore(Hub(store), (folder / "hub.db").read_bytes())
    assert records(tmp_path / "new") == records(folder)


def test_it_does_not_restore_with_a_damaged_old_night(folder):
    tamper(folder / "hub.db", "UPDATE entries SET kind = 'Rolles' WHERE kind = 'Rolled'")
    with pytest.raises(Refused, match="a night is damaged"):
        restore(Hub(Store(None)), (folder / "hub.db").read_bytes())
