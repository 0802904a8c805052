"""What a page says of the latest action, with the offer to undo it."""

from functools import lru_cache
from typing import NamedTuple

from starlette.requests import Request

from bunco_hub.rules import events as ev
from bunco_hub.rules.fold import accepts
from bunco_hub.rules.night import Action
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.effects import effects

OFFERED_S = 120.0
_MOST_LINES = 8


class UndoOffer(NamedTuple):
    path: str
    action: int
    lines: list[str]


def undo_offer(request: Request, path: str, by: str) -> UndoOffer | None:
    """Only to whoever did it: the hostess, or one table's phone."""
    hub = hub_of(request)
    night, now = hub.night, hub.night_time
    if not (night and (action := night.action) and action.by.partition(":")[0] == by):
        return None
    if now - action.at > OFFERED_S or not accepts(night, now, by, ev.ActionUndone(action=action.n)):
        return None
    return UndoOffer(path, action.n, _told(action))


@lru_cache(maxsize=1)
def _told(action: Action) -> list[str]:
    lines = [effect.text for effect in effects(action.before, action.after or action.before)]
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [f"And {len(lines) - _MOST_LINES + 1} more changes."]
    if (
        action.after
        and action.before.in_play
        and len(action.after.rounds) > len(action.before.rounds)
    ):
        lines.append("It ended the round, so undoing it also takes back the moves.")
    return lines
