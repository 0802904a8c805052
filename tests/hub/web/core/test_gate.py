import re

import pytest
from fastapi import APIRouter, Request
from starlette.routing import Mount

from bunco_hub.club import Roster
from bunco_hub.rules import events as ev
from bunco_hub.web import Access, create_app
from bunco_hub.web.core import gate
from bunco_hub.web.core.responses import page
from tests.hub.web.looks import words
from tests.hub.web.nights import finish_round, ring, start

# All that may be asked without signing in. Adding to this list is a decision about security.
OPEN = {
    ("GET", "/"),
    ("GET", "/player"),
    ("GET", "/player/card/{player}"),
    ("GET", "/player/results"),
    ("GET", "/player/rules"),
    ("GET", "/player/night.png"),
    ("GET", "/player/picture/{player}.png"),
    ("GET", "/sign-in"),
    ("POST", "/sign-in"),
    ("GET", "/sign-in/{key}"),
    ("POST", "/table/mine"),  # it only asks
    ("POST", "/pair"),
    ("GET", "/static/{name}"),
    ("GET", "/favicon.ico"),
}
HER_OWN = ("GET", "/table/mine/{key}")  # by a key that somebody has said yes to
BY_TOKEN = {
    ("GET", "/table/{table}/{token}/tablet"),
    ("POST", "/table/{table}/{token}/tablet"),
    ("GET", "/table/{table}/{token}"),
    ("POST", "/table/{table}/{token}/{tap}"),
}


@pytest.fixture
def routes(app):
    """Every route that the app has, so that a new page is walked without being listed."""
    paths = app.openapi()["paths"]
    mounted = [("GET", f"{r.path}/{{name}}") for r in app.routes if isinstance(r, Mount)]
    return [(method.upper(), path) for path in paths for method in paths[path]] + mounted


def filled(path, token="0" * 20):
    known = {"token": token, "tap": "roll", "player": "p0"}
    return re.sub(r"{(\w+)}", lambda name: known.get(name[1], "1"), path)


def ask(client, method, path, **options):
    return client.request(method, path, follow_redirects=False, **options)


def turned_away(answer):
    return answer.status_code == 403 or answer.headers.get("location", "").startswith("/sign-in")


@pytest.mark.parametrize("role", ["guest", "table"])
def test_every_route_is_closed_to_guests_and_tables_but_the_listed_few(
    role, guest, routes, hub, clock, access
):
    start(hub, clock)
    token = access.table_path(hub.night_id, 1 if role == "table" else 0).rpartition("/")[2]
    before = hub.store._db.total_changes
    let_in = {
        (method, path)
        for method, path in routes
        if not turned_away(ask(guest, method, filled(path, token)))
    }
    wrong_key = {("GET", "/sign-in/{key}")}
    assert let_in == (OPEN | BY_TOKEN if role == "table" else OPEN) - wrong_key
    assert hub.store._db.total_changes == before


@pytest.mark.parametrize("night", ["none", "in play"])
def test_the_hostess_reaches_every_route_and_an_empty_form_breaks_none(
    night, hostess, routes, hub, clock, access
):
    if night == "in play":
        start(hub, clock)
    for method, path in sorted(set(routes) - BY_TOKEN - {("GET", "/sign-in/{key}"), HER_OWN}):
        hostess.get(access.sign_in_path, follow_redirects=False)
        answer = ask(hostess, method, filled(path))
        assert not turned_away(answer) and answer.status_code < 500, (method, path)


def test_no_guest_sees_an_email_address_or_a_phone_number(
    guest, hostess, routes, hub, clock, access
):
    ann = Roster(hub.store).add("Ann B", email="ann@example.com", phone="407-555-0142")
    start(hub, clock, 7, sets=1, targets=(1, 2))
    hub.act(ev.CheckedIn(player=ann.id, name=ann.name))
    assert "ann@example.com" in hostess.get("/club/roster").text
    token = access.table_path(hub.night_id, 1).rpartition("/")[2]
    for _ in ("playing", "over"):
        for method, path in routes:
            shown = ask(guest, method, filled(path, token).replace("p0", ann.id)).text
            assert "example.com" not in shown and "555-0142" not in shown, path
        if hub.night.stage == "playing":
            finish_round(hub, clock)
            ring(hub, clock)
            finish_round(hub, clock)


def test_looking_changes_no_night(hostess, routes, hub, clock):
    start(hub, clock)
    before = hub.night
    for method, path in routes:
        assert method in ("GET", "POST")
        if method == "GET":
            ask(hostess, method, filled(path))
            assert hub.night is before, path


@pytest.mark.parametrize("origin", ["http://other.example", "http://bunco.local:9", "null", "//["])
def test_no_change_is_taken_from_another_sites_page(origin, hostess, routes, hub, clock):
    start(hub, clock)
    for method, path in routes:
        if method == "POST":
            answer = ask(hostess, method, filled(path), headers={"origin": origin})
            assert "hub's own pages" in words(answer), path


def test_a_change_must_say_where_it_comes_from(hostess):
    del hostess.headers["origin"]
    assert ask(hostess, "POST", "/hostess/sign-out").status_code == 403
    from_us = {"referer": "http://bunco.local:8021/hostess"}
    assert ask(hostess, "POST", "/hostess/sign-out", headers=from_us).status_code == 303


@pytest.mark.parametrize("host", ["bunco.local", "10.42.0.1:8021", "[::1]:80", "bunco", "pi.lan"])
def test_the_hub_answers_to_home_names(host, guest):
    assert guest.get("/", headers={"host": host}).status_code == 200


@pytest.mark.parametrize("host", ["other.example", "bunco.local.example", "", "a/b"])
def test_a_name_that_a_stranger_could_own_is_refused(host, guest):
    assert guest.get("/", headers={"host": host}).status_code == 400


def test_sizes_are_limited_by_role(guest, hostess):
    def status(client, size, **options):
        return ask(client, "POST", "/sign-in", **options or {"content": b"x" * size}).status_code

    assert status(guest, gate.GUEST_BYTES) == 422
    assert status(guest, gate.GUEST_BYTES + 1) == 413
    assert status(hostess, gate.GUEST_BYTES + 1) == 422
    assert status(hostess, gate.HOSTESS_BYTES + 1) == 413
    upload = {"file": ("big.db", b"x" * 2 * gate.HOSTESS_BYTES)}
    assert status(hostess, 0, files=upload) == 422
    assert status(guest, 0, files=upload) == 413
    assert status(guest, 0, content=iter([b"no length"])) == 411


def test_a_flood_is_slowed_and_nobody_else_is(guest, phone, hostess, clock, monkeypatch):
    monkeypatch.setattr(gate, "BURST", 25)
    answers = [guest.get("/static/icon.svg").status_code for _ in range(30)]
    assert set(answers[:25]) == {200} and set(answers[26:]) == {429}
    assert phone("192.168.1.21").get("/").status_code == 200
    assert {hostess.get("/static/icon.svg").status_code for _ in range(30)} == {200}
    clock.advance(1)
    assert guest.get("/").status_code == 200


def test_pages_may_load_nothing_from_elsewhere(guest):
    for path in ("/", "/player/card/nobody", "/hostess"):
        policy = ask(guest, "GET", path).headers["content-security-policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy


def test_a_wrong_address_gets_a_page_in_plain_words(hostess):
    for path in ("/docs", "/openapi.json", "/static/nothing.css", "/table/x/y"):
        answer = hostess.get(path)
        assert answer.status_code == 404 and "no such page" in words(answer)


def test_the_demo_opens_signed_in_on_its_own_machine_and_adds_its_own_pages(hub, phone, tmp_path):
    router = APIRouter()

    @router.get("/demo")
    async def demo(request: Request):
        return page(request, "demo.html")

    for name, text in [("templates/demo.html", "{{ ui.die(4) }}"), ("static/demo.css", "p {}")]:
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text)
    access = Access(hub.folder, trust_loopback=True)
    app = create_app(hub, access, routers=[router], folder=tmp_path)
    assert 'class="die d4' in phone("127.0.0.1", app).get("/demo").text
    assert phone("127.0.0.1", app).get("/static/demo.css").text == "p {}"
    assert turned_away(ask(phone("192.168.1.20", app), "GET", "/demo"))
    assert turned_away(ask(phone("127.0.0.1"), "GET", "/hostess/lid-card"))
