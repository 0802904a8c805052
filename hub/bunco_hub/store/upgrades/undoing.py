"""Version 3 put marks around an action, and undid it by going back to the first of them."""

from bunco_hub.rules import replay
from bunco_hub.rules.undoing import undid
from bunco_hub.store.upgrades.false_starts import spell_out_false_start
from bunco_hub.store.upgrades.old import OldEntry, decoded


def strike_undone_actions(log: list[OldEntry]) -> None:
    """The marks stay in their places, as entries that strike out nothing."""
    ended = 0
    for place, old in enumerate(log):
        if old.kind == "ActionEnded":
            ended = old.n
        if old.kind == "Undone" and old.event["table"] == 0:  # each kind can rest on the other
            spell_out_false_start(old, replay(decoded(log[:place])))
        if old.kind == "ActionUndone":
            entries, so_far = range(old.event["action"], ended), decoded(log[:place])
            old.event = vars(undid(entries, replay(so_far), replay(so_far, entries)))
        if old.kind in ("ActionBegan", "ActionEnded", "ActionUndone"):
            old.kind = "Undid"
