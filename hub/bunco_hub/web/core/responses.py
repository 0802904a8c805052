"""The answers that a route can give: a page, a live page, "done" and "sorry"."""

import secrets
from collections.abc import Callable, Mapping
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response

from bunco_hub.web.core.acting import undo_offer
from bunco_hub.web.core.context import peer_of, site_of
from bunco_hub.web.core.forms import Form
from bunco_hub.web.core.live import EventSource, Feed
from bunco_hub.web.core.templating import filling_in

Context = Mapping[str, Any]
HOME = "/hostess"
_NOTICE = "bunco_notice"


def page(
    request: Request,
    template: str,
    context: Context | None = None,
    form: Form | None = None,
    status: int = 200,
) -> Response:
    """A page. Given a form with errors, it shows them and keeps what was typed."""
    notice = unquote(request.cookies.get(_NOTICE, ""))
    values = {**_common(request), "live": False, "notice": notice, **(context or {})}
    with filling_in(form, secrets.token_hex(8)):
        html = site_of(request).templates.get_template(template).render(values)
    if form and form.errors and status == 200 and not _from_script(request):
        status = 422
    response = HTMLResponse(html.encode(errors="replace"), status)
    if notice:
        response.delete_cookie(_NOTICE)
    return response


def live_page(
    request: Request,
    template: str,
    context: Callable[[], Context],
    form: Form | None = None,
    *,
    table: Callable[[], int | None] | None = None,
    every_s: float | None = None,
) -> Response:
    """A page whose `main` block is drawn again from `context()` whenever the hub changes.

    With `table`, only play at that position, and changes to the whole room, wake it. With
    `every_s`, or a `redraw_s` in the context, time wakes it too. All viewers of one address in
    one role share each drawing, so `context` may depend on nothing else about the request.
    """
    if request.method != "GET" or "text/event-stream" not in request.headers.get("accept", ""):
        return page(request, template, {**context(), "live": True}, form)

    site = site_of(request)
    source = site.templates.get_template(template)

    def draw() -> str:
        values = {**_common(request), **context()}
        feed.every_s = values.get("redraw_s") or every_s
        drawn = "".join(source.blocks["main"](source.new_context(values)))
        return drawn + site.templates.get_template("undo_offer.html").render(values)

    query = tuple(item for item in request.query_params.multi_items() if item[0] != "browser")
    key = (request.headers["host"], request.scope["path"], query, request.state.hostess)
    browser = request.query_params.get("browser", "")
    feed = Feed(key, draw, table, every_s, request.scope["path"])
    return EventSource(site.live, feed, peer_of(request), browser)


def no_table() -> None:
    """The `table` of a page that no roll need wake. One about every player is costly to draw."""


def done(request: Request, to: str | None = None, notice: str = "") -> Response:
    """After a change: go to this path, or back to the page that asked, and say what was done."""
    went_to, form = site_of(request).went_to, getattr(request.state, "form", Form(""))
    to = to or dict(went_to).get(form.request) or came_from(request)  # a repeat goes the same way
    if form.request:
        went_to.append((form.request, to))
    notice = " ".join([getattr(request.state, "told", ""), notice]).strip()
    if request.method == "POST" and request.state.hostess:
        site_of(request).live.changed_for_hostess()
    response: Response = (
        JSONResponse({"to": to, "notice": notice})
        if _from_script(request)
        else RedirectResponse(to, 303)
    )
    if notice:
        response.set_cookie(
            _NOTICE, quote(notice.encode()[:1200].decode(errors="ignore")), max_age=20
        )
    return response


def sorry(request: Request, status: int, why: str) -> Response:
    if _from_script(request):
        # A refusal by the rules is an ordinary answer, which a browser should not log as a fault.
        return JSONResponse({"refused": why}, 200 if status == 409 else status)
    context = {"why": why, "back": came_from(request), "status": status}
    return page(request, "sorry.html", context, status=status)


def saved_as(name: str) -> dict[str, str]:
    """The headers that make an answer a download."""
    return {"content-disposition": f'attachment; filename="{name}"'}


def came_from(request: Request) -> str:
    if asked_on := getattr(request.state, "back", ""):
        return own_path(asked_on, "/")
    try:
        source = urlsplit(request.headers.get("referer", ""))
    except ValueError:
        return "/"
    return own_path(f"{source.path}?{source.query}" if source.query else source.path, "/")


def own_path(path: str, otherwise: str) -> str:
    """This path, unless a browser would take it to mean another site."""
    ours = path.startswith("/") and not path.startswith(("//", "/\\")) and path.isprintable()
    return path if ours else otherwise


def _from_script(request: Request) -> bool:
    return "x-bunco-script" in request.headers


def _common(request: Request) -> Context:
    path, hostess = request.scope["path"], getattr(request.state, "hostess", False)
    hers = hostess and path.startswith((HOME, "/club"))
    offer = undo_offer(request, f"{HOME}/undo") if hers else None
    return {"path": path, "hostess": hostess, "undo_offer": offer}
