import shutil
import sqlite3
from contextlib import closing

import pytest

from bunco_hub.hub import Hub
from bunco_hub.rules import Refused
from bunco_hub.store import Store, StoreError, database
from bunco_hub.store.backups import KEEP
from tests.hub.party import Party


def test_a_full_disk_acknowledges_nothing_says_so_and_recovers(room):
    party, _, head, low = room
    party.store._db.execute("PRAGMA max_page_count = 1")  # SQLite holds it at the present size
    for _ in range(90):
        low.note("roll", dice=[1, 3, 4])
    low.report()
    assert (low.view.ack, low.view.points, head.view.trouble) == (0, (0, 0), "HUB CANNOT SAVE")
    assert "Free some space" in party.hub.troubles[0]
    party.store._db.execute("PRAGMA max_page_count = 100000")
    low.report()
    assert (low.view.points, head.view.trouble, party.hub.troubles) == ((90, 0), None, [])


def scribble(path):
    size = path.stat().st_size
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xa5" * (size - 4096))


@pytest.mark.parametrize(
    "damage",
    [
        scribble,
        lambda path: path.write_bytes(b"not a database" * 999),
        lambda path: path.write_bytes(b""),
        lambda path: path.unlink(),
    ],
    ids=["scribbled", "overwritten", "emptied", "deleted"],
)
def test_a_damaged_database_is_rebuilt_with_even_the_latest_tapped_roll(tmp_path, damage):
    party = Party(8, folder=tmp_path)
    party.play_round()
    party.ring()
    party.roll(1, "bunco")
    before = party.night
    party.store.close()
    damage(tmp_path / "hub.db")
    party.restart()
    assert party.night == before
    assert "rebuilt" in party.hub.troubles[0]


@pytest.mark.parametrize("kept", [0, 0.5, 1])
def test_a_power_cut_that_spoils_sqlites_own_log_loses_nothing(tmp_path, kept):
    party = Party(8, folder=tmp_path / "running")
    party.play_round()
    party.ring()
    party.roll(1, "bunco")
    party.store.wait_for_backup()
    card = shutil.copytree(party.store.folder, tmp_path / "card")
    wal = (card / "hub.db-wal").read_bytes()
    (card / "hub.db-wal").write_bytes(wal[: int(len(wal) * kept)].ljust(len(wal), b"\0"))
    with closing(Store(card)) as store:
        assert Hub(store).night == party.night
        assert bool(store.notice) == (kept < 1)


def rot(path, sound, rotten):
    """Damage that SQLite cannot see, since it is inside a value."""
    assert sound in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(sound, rotten))


@pytest.mark.parametrize("rotten", [b'"volume"; 7', b'"volume"\xff 7'])
def test_a_setting_that_has_rotted_is_mended_from_the_backups(tmp_path, rotten):
    party = Party(4, folder=tmp_path)
    party.hub.set_levels(brightness=5, volume=7)
    party.store.close()
    rot(tmp_path / "hub.db", b'"volume": 7', rotten)
    party.restart()
    assert party.hub.levels["volume"] == 7


def test_a_night_that_no_backup_can_mend_does_not_keep_the_hub_from_starting(tmp_path):
    party = Party(4, folder=tmp_path)
    party.restart()
    party.store.close()
    for path in (tmp_path / "hub.db", max(tmp_path.glob("backups/hub-*.db"))):
        rot(path, b"Began", b"Begun")
    party.restart()
    assert (party.night, "Restore a backup" in party.hub.troubles[0]) == (None, True)


def test_a_backup_whose_night_is_unreadable_changes_nothing(room):
    party = room[0]
    with pytest.raises(Refused, match="Nothing changed"):
        party.hub.restore(party.store.export().replace(b"Began", b"Begun"))
    assert party.store.night(party.hub.night_id) == party.night


def test_a_damaged_backup_is_passed_over_for_an_older_one(tmp_path):
    party = Party(8, folder=tmp_path)
    party.restart()
    party.play_round()
    party.restart()
    party.store.close()
    before = party.night
    scribble(tmp_path / "hub.db")
    scribble(max((tmp_path / "backups").glob("hub-*.db")))
    party.restart()
    assert party.night == before


def test_damage_in_mid_night_is_mended_without_a_restart(room):
    party, _, _, low = room
    low.do("roll", dice=[1, 3, 4])
    party.restart()
    room[1].plug_in()
    party.store._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    scribble(party.store.folder / "hub.db")
    party.store._db.execute("PRAGMA shrink_memory")
    low.do("roll", dice=[1, 3, 4])
    low.resend()
    assert low.view.points == (2, 0)
    assert "rebuilt" in party.hub.troubles[0]


def test_the_hub_backs_up_after_each_round_and_keeps_a_few(tmp_path):
    party = Party(4, folder=tmp_path)
    for _ in range(KEEP + 2):
        party.store.wait_for_backup()
        party.play_round()
        party.store.wait_for_backup()
        party.wait(1)
    party.store.close()
    backups = sorted((tmp_path / "backups").glob("hub-*.db"))
    elsewhere = Hub(Store(None))
    elsewhere.restore(backups[-1].read_bytes())
    assert (len(backups), elsewhere.night) == (KEEP, party.night)


def test_a_backup_restores_on_another_machine_and_keeps_what_was_there(room, tmp_path):
    party = room[0]
    other = Party(4, folder=tmp_path / "other")
    other.hub.restore(party.store.export())
    other.restart()
    assert (other.night, other.hub.devices.at(1).id) == (party.night, "low")
    assert (tmp_path / "other/backups/before-restore-1.db").exists()


@pytest.mark.parametrize("cut", [0, 50, 9000])
def test_a_file_that_is_no_backup_changes_nothing(room, cut):
    party = room[0]
    before = party.night
    with pytest.raises(Refused, match="Nothing changed"):
        party.hub.restore(party.store.export()[:cut])
    assert party.store.night(party.hub.night_id) == before


def test_a_database_from_a_newer_release_is_left_alone(tmp_path):
    Store(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / "hub.db")) as db:
        db.execute("PRAGMA user_version = 999")
    before = (tmp_path / "hub.db").read_bytes()
    with pytest.raises(StoreError, match="newer release"):
        Store(tmp_path)
    assert (tmp_path / "hub.db").read_bytes() == before


def test_a_migration_backs_up_first(tmp_path, mocker):
    party = Party(4, folder=tmp_path)
    scripts = database.migrations()
    mocker.patch.object(database, "migrations", return_value=[*scripts, "CREATE TABLE later (x)"])
    party.restart()
    assert party.store._db.execute("SELECT * FROM later").fetchall() == []
    assert (tmp_path / f"before-upgrade-from-{len(scripts)}.db").exists()
    assert len(party.night.players) == 4


def test_only_the_owner_can_read_the_data(room):
    party = room[0]
    party.store.wait_for_backup()
    assert [p for p in party.store.folder.rglob("*") if p.stat().st_mode & 0o077] == []
