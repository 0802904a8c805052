"""Release 0.2 wrote this log, in which the Head Table's UNDO struck Table 1's Bunco."""

import json
from pathlib import Path

from bunco_hub.rules import Entry, replay
from bunco_hub.store import codec
from bunco_hub.store.upgrades.old import OldEntry
from bunco_hub.store.upgrades.steps import LOG_STEPS


def test_an_old_night_keeps_the_scores_that_its_players_saw():
    old = json.loads(Path(__file__).with_name("false_starts.json").read_text("utf-8"))
    log = [OldEntry(*row) for row in old["log"]]
    for step in LOG_STEPS:
        step(log)
    night = replay(Entry(e.n, e.at, e.by, codec.decode(e.kind, json.dumps(e.event))) for e in log)
    assert [list(game.points) for game in night.rounds[0].games] == old["points"]
    assert list(map(list, night.rounds[0].seating)) == old["seats"]  # drawn again after the UNDO
