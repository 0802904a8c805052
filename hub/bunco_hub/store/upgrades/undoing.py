"""Version 3 put marks around an action, and undid it by going back to the first of them."""

import json

from bunco_hub.rules import Entry, replay
from bunco_hub.rules.undoing import undid
from bunco_hub.store import codec
from bunco_hub.store.upgrades.false_starts import spell_out_false_start
from bunco_hub.store.upgrades.old import OldEntry


def strike_undone_actions(log: list[OldEntry]) -> None:
    """The marks stay in their places, as entries that strike out nothing."""
    ended = 0
    for place, old in enumerate(log):
        if old.kind == "ActionEnded":
            ended = old.n
        if old.kind == "Undone" and old.event["table"] == 0:  # each kind can rest on the other
            spell_out_false_start(old, replay(_decoded(log[:place])))
        if old.kind == "ActionUndone":
            entries, so_far = range(old.event["action"], ended), _decoded(log[:place])
            old.event = vars(undid(entries, replay(so_far), replay(so_far, entries)))
        if old.kind in ("ActionBegan", "ActionEnded", "ActionUndone"):
            old.kind = "Undid"


def _decoded(log: list[OldEntry]) -> list[Entry]:
    return [Entry(e.n, e.at, e.by, codec.decode(e.kind, json.dumps(e.event))) for e in log]
