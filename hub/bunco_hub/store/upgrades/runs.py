"""After a restore from before the opening, 0.2 began a new run of 1,000 attempts.

It took a tray's event from an earlier run as the same attempt of the new one, and asked the hostess
about it unless it named the present seats.
"""

from bunco_hub.store.upgrades.old import OldEntry
from bunco_protocol.moment import IN_A_ROUND

_RUN = 1000


def join_runs(log: list[OldEntry]) -> None:
    run = 0
    for place, entry in enumerate(log):
        event = entry.event
        if entry.kind == "Restored":
            run = event["run"]
        elif (
            "attempt" in event
            and event.get("seating") is not None
            and event["attempt"] // _RUN != run
        ):
            event["attempt"] = run * _RUN + event["attempt"] % _RUN
            event["seating"] = event["seating"] or "unknown"
            answers = (
                each.event["as_played"] for each in log[place:] if each.kind == "SeatsVouched"
            )
            if event["phase"] not in IN_A_ROUND and not next(answers, True):
                entry.kind, entry.event = "Undid", {}  # a ring that she left out with its rolls
