"""The web app: every screen, behind one gate."""

from collections.abc import Sequence
from pathlib import Path

from fastapi import APIRouter, FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from bunco_hub.house_rules import prize_words
from bunco_hub.hub import Hub
from bunco_hub.nights.acting import position
from bunco_hub.nights.action import Question
from bunco_hub.rules import Refused
from bunco_hub.rules.events import KINDS
from bunco_hub.rules.fold import accepts
from bunco_hub.rules.game.doubts import moves_are_stale
from bunco_hub.web.core.access import Access, BadAccessFile
from bunco_hub.web.core.context import Site
from bunco_hub.web.core.forms import Repeat
from bunco_hub.web.core.gate import Gate
from bunco_hub.web.core.live import Live
from bunco_hub.web.core.responses import came_from, done, page, sorry
from bunco_hub.web.core.templating import environment
from bunco_hub.web.routers import ROUTERS
from bunco_hub.web.unfinished import unfinished

_NOT_HERE = "There is no such page on this hub."


class _Static(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "no-cache"  # kept, but checked, so that updates show
        return response


def create_app(
    hub: Hub, access: Access, *, routers: Sequence[APIRouter] = (), folder: Path | None = None
) -> FastAPI:
    """The hub's pages.

    `routers` adds more, which come first; `folder` holds their templates/ and static/.
    """
    folders = [Path(__file__).parent, *([folder] if folder else [])]
    live = Live()
    hub.watch(live.changed)
    hub.watch(lambda _: access.save_if_possible())

    def allowed(kind: str, **fields: object) -> bool:
        """For templates: whether the rules would take this event from the hostess now."""
        night = hub.night
        return bool(night and accepts(night, hub.night_time, "hostess", KINDS[kind](**fields)))

    templates = environment(
        [f / "templates" for f in folders],
        allowed=allowed,
        unfinished=unfinished,
        prize_words=prize_words,
        moves_are_stale=moves_are_stale,
        position=lambda: position(hub.ledger),
        tonights_id=lambda: hub.night_id,
    )

    app = FastAPI(openapi_url=None)  # FastAPI's own pages would load scripts from the internet
    app.state.site = Site(hub, access, templates, live)
    app.add_middleware(Gate, access=access)
    for router in (*routers, *ROUTERS):
        app.include_router(router)
    static = _Static(packages=[("bunco_protocol", "static")])
    static.all_directories += [f / "static" for f in folders]
    app.mount("/static", static)
    app.add_api_route("/favicon.ico", _icon)
    for kind in (Refused, BadAccessFile, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _explain)
    app.add_exception_handler(Question, _ask)
    app.add_exception_handler(Repeat, _tell_again)
    app.add_exception_handler(Exception, _explain)
    return app


async def _icon() -> Response:
    return FileResponse(Path(__file__).parent / "static" / "icon.svg")


async def _ask(request: Request, question: Exception) -> Response:
    assert isinstance(question, Question)
    own = ("request", "at", "agreed", "asked-on")
    context = {
        "question": question,
        "action": f"{request.url.path}?{request.url.query}".removesuffix("?"),
        "fields": [item for item in request.state.form.data.multi_items() if item[0] not in own],
        "at": request.state.form.typed("at"),
        "back": came_from(request),
        "undo_offer": None,
    }
    return page(request, "question.html", context)


async def _tell_again(request: Request, repeat: Exception) -> Response:
    return done(request, notice=str(repeat))


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case Refused() | BadAccessFile():
            return sorry(request, 409, str(error))
        case HTTPException(detail="Not Found") | RequestValidationError():
            return sorry(request, 404, _NOT_HERE)
        case HTTPException(status_code=405):
            return sorry(request, 405, "That address belongs to a button. Go back and tap it.")
        case HTTPException():
            return sorry(request, error.status_code, error.detail)
        case ClientDisconnect():
            return Response(status_code=400)
    return sorry(request, 500, "The hub could not do that. The scores are safe; try again.")
