"""Whole clubs and awkward nights that a release wrote, beside what that release itself showed."""

import asyncio
import datetime as dt
import json
import shutil
import sqlite3
import zlib
from contextlib import closing
from itertools import permutations
from pathlib import Path

import pytest

from bunco_hub.club import Replies, Roster, read_schedule
from bunco_hub.hub import Hub
from bunco_hub.nights.names import take_off_names
from bunco_hub.rules import record
from bunco_hub.store import Store, StoreError
from bunco_sim.trials.backups import backup_of, restore
from tests.formats.test_formats import within
from tests.hub.store.cards import export, files, from_dumps, holding, rot, scribble, tamper

HERE = Path(__file__).parent
SHOWN = json.loads((HERE / "0.2/club/shown.json").read_text("utf-8"))
APART = json.loads((HERE / "0.2/club/shown-grown-apart.json").read_text("utf-8"))["csv"]


@pytest.fixture
def club(tmp_path):
    return from_dumps(shutil.copytree(HERE / "0.2/club", tmp_path / "club"))


def csv(folder):
    return sorted(export(folder).stdout.splitlines())


def download(club, name):
    return (club / f"downloads/{name}.db").read_bytes()


def test_a_club_opens_with_the_same_cards_money_roster_and_calendar(club):
    with closing(Store(club / "hub")) as store:
        assert Hub(store).troubles == []
        nights = {id_: record(store.night(id_)) for id_ in store.night_ids()}
        assert within(SHOWN["nights"], nights) == SHOWN["nights"]
        roster = [vars(member) for member in Roster(store).members(retired=True)]
        assert within(SHOWN["roster"], roster) == SHOWN["roster"]
        schedule = read_schedule(store, dt.date(2027, 4, 1))
        meetings = [[str(m.day), m.skipped, m.theme] for m in schedule.upcoming]
        assert meetings == [each[:3] for each in SHOWN["meetings"]]
        hostesses = [[her.name for her in meeting.hostesses] for meeting in schedule.upcoming]
        assert hostesses == [each[4] for each in SHOWN["meetings"]]
        assert [reply.guests for reply in Replies(store, schedule.next).yeses()] == [2]
    assert csv(club / "hub") == sorted(SHOWN["csv"])


@pytest.mark.parametrize(
    "damage",
    [
        Path.unlink,
        scribble,
        lambda path: rot(path, b"Hearts", b"Hearth"),
        lambda path: rot(path, b"member3@", b"member2@"),
        lambda path: path.write_bytes(path.read_bytes()[:-40960]),
        lambda path: tamper(path, "DELETE FROM nights WHERE number = 2"),
    ],
)
def test_its_backup_and_journal_mend_it_on_the_way(club, damage):
    damage(club / "hub/hub.db")
    with closing(Store(club / "hub")) as store:
        assert "was damaged" in store.troubles[0] and "could not" not in store.troubles[0]
        assert Roster(store).named("Dee").email == "member3@example.com"
    assert csv(club / "hub") == sorted(SHOWN["csv"])


def test_it_is_not_upgraded_under_a_hub_that_still_runs_the_old_release(club):
    with closing(sqlite3.connect(club / "hub/hub.db")) as running:
        running.executescript("PRAGMA journal_mode = WAL; SELECT * FROM nights")
        before = files(club)[club / "hub/hub.db"]
        with pytest.raises(StoreError, match="Restart that hub"):
            Store(club / "hub")
    assert files(club)[club / "hub/hub.db"] == before


def test_its_own_earlier_backups_add_nothing_and_bring_back_no_deleted_details(club):
    with closing(Store(club / "hub")) as store:
        for name in ("mid-january", "february"):
            assert restore(Hub(store), download(club, name)) == []
    assert holding(club / "hub", "member9@") == holding(club / "hub", "member11@") == []


@pytest.mark.parametrize("past", ["its own", "another hub's"])
def test_an_entry_that_the_old_release_deleted_stays_deleted(club, past):
    """A hub that has other nights may have given her number to someone else."""
    name = "february" if past == "its own" else "grown-apart"
    tamper(club / "hub/hub.db", "UPDATE sqlite_sequence SET seq = 40")
    her = (40, "Mistake", "guest", "oops@example.com", None, "", 1, 0, None)
    with closing(sqlite3.connect(club / f"downloads/{name}.db")) as db, db:
        db.execute(f"INSERT INTO members VALUES ({','.join('?' * len(her))})", her)
        checksum = zlib.crc32(ascii(her).encode()) + 1
        db.execute("INSERT INTO parts VALUES ('members', 40, 1, ?, 0)", [checksum])
    with closing(Store(club / "hub")) as store:
        restore(Hub(store), download(club, name))
        assert bool(Roster(store).named("Mistake")) == (past != "its own")
    assert bool(holding(club / "hub", "oops@")) == (past != "its own")


@pytest.mark.slow
@pytest.mark.parametrize("dump", sorted(HERE.glob("0.1/nights/*.sql")), ids=lambda path: path.stem)
def test_a_backup_from_earlier_in_a_night_does_not_double_it(dump, tmp_path):
    """An upgrade rewrites some entries by what came after them."""
    shutil.copy(dump, tmp_path / "hub.sql")
    early = shutil.copy(from_dumps(tmp_path) / "hub.db", tmp_path / "early.db")
    with closing(Store(tmp_path)) as store:
        (length,) = store.log_lengths().values()
        for n in (length - 1, length * 2 // 3, length // 3):
            tamper(early, f"DELETE FROM entries WHERE n > {n}")
            assert restore(Hub(store), early.read_bytes()) == [], n


def test_a_name_taken_off_leaves_the_old_nights_and_changes_no_score(club):
    with closing(Store(club / "hub")) as store:
        her = Roster(store).named("Dee")
        Roster(store).forget(her.id, name_too=True)
        asyncio.run(take_off_names(Hub(store).ledger, store.night_ids()))
        assert restore(Hub(store), download(club, "february")) == []
    assert holding(club / "hub", '"Dee"') == []
    shown = (row.replace("Dee", f"Former player {her.joined}") for row in SHOWN["csv"])
    assert csv(club / "hub") == sorted(shown)


def test_with_no_backups_a_night_that_is_cut_keeps_what_can_be_read(club):
    shutil.rmtree(club / "hub/backups")
    file = club / "hub/hub.db"
    content = file.read_bytes()
    pages = {at: content[at : at + 4096] for at in range(0, len(content), 4096)}
    start = max(at for at, page in pages.items() if b"RoundEnded" in page and b"Began" not in page)
    file.write_bytes(content[:start] + bytes(4096) + content[start + 4096 :])
    with closing(Store(club / "hub")) as store:
        assert "the end of the night of 2027-" in store.troubles[0]
        assert all(store.log_lengths().values())


@pytest.mark.slow
@pytest.mark.parametrize("order", [*permutations(["mid-january", "grown-apart", "../hub/hub"])])
def test_backups_that_grew_apart_give_each_person_her_own_results(club, order):
    """Number 13 is Zoe in one. In the other it is Joanne, who was merged into Jo."""
    with closing(Store(club / "new")) as store:
        for name in order:
            restore(Hub(store), download(club, name))
        assert not any(restore(Hub(store), download(club, name)) for name in order)
        assert len(Roster(store).members(retired=True)) == 13
        with closing(Store(club / "hub")) as upgraded:  # which may know them by other ids
            restore(Hub(upgraded), backup_of(store))
    expected = sorted([*SHOWN["csv"], *(row for row in APART if row.startswith("2027-02-26"))])
    assert csv(club / "new") == csv(club / "hub") == expected


@pytest.mark.parametrize("dump", sorted(HERE.glob("*/nights/*.sql")), ids=lambda path: path.stem)
def test_an_awkward_night_keeps_its_scores_and_payouts(dump, tmp_path):
    shutil.copy(dump, tmp_path / "hub.sql")
    with closing(Store(from_dumps(tmp_path))) as store:
        now = json.loads(json.dumps(record(Hub(store).night)))
    now["games"] = [
        [[game["seats"], game["points"], game["winners"]] for game in round_["tables"]]
        for round_ in now["rounds"]
    ]
    then = json.loads(dump.with_suffix(".json").read_text("utf-8"))
    assert within(then, now) == then and now["players"].keys() == then["players"].keys()
