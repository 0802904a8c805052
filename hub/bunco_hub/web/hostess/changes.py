"""Recent changes: what was done and by whom, each with its Undo."""

from typing import Any

from fastapi import APIRouter, Request, Response

from bunco_hub.nights.undoing import undoable
from bunco_hub.web.core.acting import undo
from bunco_hub.web.core.context import hub_of
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.responses import HOME, done, live_page, no_table

router = APIRouter(prefix=HOME)
AT_FIRST = 40


@router.get("/changes")
async def show(request: Request, earlier: bool = False) -> Response:
    hub = hub_of(request)

    def context() -> dict[str, Any]:
        changes = hub.ledger.changes
        listed = [each for each in changes.listed[::-1] if each.night in (None, hub.night_id)]
        shown = listed if earlier else listed[:AT_FIRST]
        return {
            "changes": [(change, undoable(hub.ledger, change)) for change in shown],
            "more": len(listed) - len(shown),
            "undone": changes.undone(),
            "undo_offer": None,
        }

    return live_page(request, "hostess/changes.html", context, table=no_table, every_s=5)


@router.post("/undo")
async def undo_one(request: Request) -> Response:
    await undo(request, await read_form(request))
    return done(request)
