"""When the hub backs up, and what it keeps."""

from contextlib import closing

import pytest

from bunco_hub.club import Roster
from bunco_hub.hub import Hub
from bunco_hub.store import Store
from bunco_hub.store.backups import KEEP
from bunco_sim.trials.backups import backup_of, restore
from tests.hub.party import Party
from tests.hub.store.cards import (
    holding,
    lose_the_backups,
    scribble,
)


def backups(party):
    party.wait(61)
    party.store.wait_for_backup()
    return sorted(party.store.folder.glob("backups/hub-*.db"))


def test_play_is_journalled_and_a_backup_waits_for_the_end_of_the_night(tmp_path):
    party = Party(12, folder=tmp_path)
    first = backups(party)
    for _ in range(9):  # enough for the journal to make a backup due
        party.play_round()
        assert backups(party) == first
    party.finish()
    elsewhere = Hub(Store(None))
    restore(elsewhere, backups(party)[-1].read_bytes())
    assert elsewhere.night == party.night


def test_a_few_backups_are_kept(tmp_path):
    party = Party(4, folder=tmp_path)
    for _ in range(KEEP + 2):
        party.store.back_up()
    party.store.close()
    assert len(list(tmp_path.glob("backups/*"))) == 2 * KEEP  # each with its journal


def test_a_journal_that_a_power_cut_shortened_is_made_good_at_the_next_start(tmp_path):
    party = Party(4, folder=tmp_path)
    party.store.close()
    journal = max(tmp_path.glob("backups/*.journal"))
    journal.write_bytes(journal.read_bytes()[:-9])
    party.restart()
    party.play_round()
    before = party.night
    party.store.close()
    (tmp_path / "hub.db").unlink()
    party.restart()
    assert party.night == before


def test_the_hostess_is_told_while_no_backup_can_be_written(tmp_path):
    party = Party(4, folder=tmp_path)
    party.store.wait_for_backup()
    lose_the_backups(tmp_path)
    (tmp_path / "backups").touch()
    party.play_round()
    assert "cannot keep its own backups" in party.hub.troubles[0]
    party.restart()
    party.store.wait_for_backup()
    assert "cannot keep its own backups" in party.hub.troubles[0]
    (tmp_path / "backups").unlink()
    assert (len(backups(party)), party.hub.troubles) == (1, [])


@pytest.mark.parametrize("how", ["forget", "delete"])
def test_deleted_details_leave_every_file_and_no_restore_brings_them_back(tmp_path, how):
    with closing(Store(tmp_path)) as store:
        ada = Roster(store).add("Ada", email="ada@example.com")
        older = backup_of(store)
    scribble(tmp_path / "hub.db", start=8192)
    left = (
        "before-upgrade-from-3.db",
        "backups/hub-000009.db.new-wal",
        "backups/hub-000001.partial",
    )
    for name in (*left, "a.passing.new"):  # by upgrades, and by power cuts
        (tmp_path / name).write_bytes(older)
    with closing(Store(tmp_path)) as store:
        store.passing_file().write_bytes(older)
        assert list(tmp_path.glob("backups/damaged-*"))
        getattr(Roster(store), how)(ada.id)
        store.wait_for_backup()
        assert holding(tmp_path, "ada@example.com") == []
        assert restore(Hub(store), older) == []
    assert holding(tmp_path, "ada@example.com") == []


def test_a_power_cut_while_details_are_deleted_only_puts_it_off(tmp_path, mocker):
    with closing(Store(tmp_path)) as store:
        ada = Roster(store).add("Ada", email="ada@example.com")
        mocker.patch.object(store, "back_up")
        Roster(store).forget(ada.id)
    assert holding(tmp_path, "ada@example.com")
    Store(tmp_path).close()
    assert holding(tmp_path, "ada@example.com") == []
