"""The Head Table's UNDO used to take back an opening ring outright, with every table's rolls.

Now only the hostess can, so each such press is written down as the ring taken back.
"""

from bunco_hub.rules import Night
from bunco_hub.rules.game.table import latest
from bunco_hub.store.upgrades.old import OldEntry
from bunco_protocol.moment import IN_A_ROUND


def spell_out_false_start(undo: OldEntry, night: Night) -> None:
    """`night` is as it stood when the Head Table pressed UNDO."""
    if night.stage != "playing" or undo.event["phase"] not in IN_A_ROUND:
        return
    head, ring = night.round.games[0], night.round.opening_ring or 0
    rolled, stopped = any(m.kind == "roll" for m in head.marks), latest(head, ("finished",))
    if undo.event["round"] == night.round.number and not (rolled or (stopped and stopped.n > ring)):
        undo.kind, undo.event = "RingTakenBack", {"ring": ring}
