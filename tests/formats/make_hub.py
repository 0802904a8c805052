"""Write the hub's files of a release: `python -m tests.formats.make_hub tests/formats/0.3`."""

import datetime as dt
import json
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from bunco_hub.club import Replies, Reply, Roster, read_schedule
from bunco_hub.house_rules import save_club_rules
from bunco_hub.house_rules.file import write_rules
from bunco_hub.rules import OVIEDO, record
from bunco_hub.rules import events as ev
from bunco_hub.web import Access
from tests.hub.party import Party
from tests.hub.taps import tap, undo
from tests.hub.wire import Wire


def play(folder):
    """Add a line here for each new kind of thing that the hub stores."""
    party = Party(8, folder=folder, opened=False)
    hub, store = party.hub, party.store
    head = Wire(party).device("head")
    save_club_rules(store, OVIEDO)
    party.do(ev.Opened())
    head.report()
    head.do("bell")
    head.do("refused", reason="snatched", picture="p1", seen_from="A")
    head.do("roll", dice=[1, 1, 4], placed=True, seen_from="A")
    party.take_back()
    store.back_up()
    store.wait_for_backup()  # so that the rest is in the journal alone
    renee = Roster(store).add("Renée Dubé", email="renee@example.com")
    meeting = read_schedule(store, dt.date(2027, 2, 1)).next
    Replies(store, meeting).note(Reply(renee, coming=True, guests=1))
    hub.set_levels(brightness=40, volume=60)
    party.play_round()
    party.do(ev.WinnersOnly(table=1))
    for kind in (ev.BuncoReported, ev.BuncoReported, ev.BuncoWithdrawn, ev.TokenReported):
        party.correct(1, kind, chair=2)
    undo(hub, tap(hub, ev.Paid(player="P1")))
    roster = Roster(store)
    roster.merge(roster.add("Renee").id, renee.id)
    party.finish()
    store.close()
    return party.night


def dump(database, to):
    with closing(sqlite3.connect(database)) as db:
        header = [
            f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};"
            for name in ("application_id", "user_version")
        ]
        to.write_text("\n".join([*header, *db.iterdump(), ""]), "utf-8")


def write(release):
    shutil.rmtree(release / "hub", ignore_errors=True)
    (release / "hub/backups").mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        night = play(folder := Path(scratch))
        dump(folder / "hub.db", release / "hub/hub.sql")
        backup = max(folder.glob("backups/hub-*.db"))
        dump(backup, release / f"hub/backups/{backup.stem}.sql")
        shutil.copy(backup.with_suffix(".journal"), release / "hub/backups")
        Access(folder)
        access = json.loads((folder / "access.json").read_text("utf-8"))
    access |= {"pin": "123456", "key": "k" * 22, "tables": "t" * 32}
    (release / "hub/access.json").write_text(json.dumps(access) + "\n", "utf-8")
    (release / "rules.toml").write_text(write_rules(night.rules), "utf-8")
    (release / "record.json").write_text(json.dumps(record(night), indent=1) + "\n", "utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
