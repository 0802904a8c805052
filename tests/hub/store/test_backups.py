"""When the hub backs up, and what it keeps."""

from contextlib import closing

from bunco_hub.club import Roster
from bunco_hub.hub import Hub
from bunco_hub.store import Store
from bunco_hub.store.backups import KEEP
from tests.hub.party import Party
from tests.hub.store.cards import (
    files,
    lose_the_backups,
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
    elsewhere.restore(backups(party)[-1].read_bytes())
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
    lose_the_backups(tmp_path)
    (tmp_path / "backups").touch()
    party.play_round()
    assert "cannot keep its own backups" in party.hub.troubles[0]
    party.restart()
    party.store.wait_for_backup()
    assert "cannot keep its own backups" in party.hub.troubles[0]
    (tmp_path / "backups").unlink()
    assert (len(backups(party)), party.hub.troubles) == (1, [])


def test_forgotten_details_leave_the_backups_and_journals_too(tmp_path):
    with closing(Store(tmp_path)) as store:
        ada = Roster(store).add("Ada", email="ada@example.com")
        store.back_up()
        Roster(store).forget(ada.id)
    assert not any(b"ada@example.com" in content for content in files(tmp_path).values())
