"""A real hub behind its real pages: through a client, or in Chromium."""

import asyncio
import random
import socket
import threading
from functools import partial

import httpx
import jinja2
import pytest
from playwright.sync_api import expect, sync_playwright

from bunco_hub.hub import Hub
from bunco_hub.nights.acting import position
from bunco_hub.store import Store
from bunco_hub.web import Access, WebServer, create_app
from bunco_hub.web.core import templating
from bunco_hub.web.core.context import TODAY
from bunco_hub.web.core.gate import COOKIE
from tests.hub.web.looks import PHONE
from tests.programs import need, wait_until

ADDRESS = "http://bunco.local:8021"


class Clock:
    now = 1000.0

    def __call__(self):
        return self.now

    def advance(self, seconds):
        self.now += seconds


class InProcess(httpx.BaseTransport):
    """Hands each request to the app, on the hub's loop, as if it came from `peer`."""

    def __init__(self, app, loop, peer):
        self.app, self.loop = httpx.ASGITransport(app, client=(peer, 50000)), loop

    def handle_request(self, request):
        async def ask():
            answer = await self.app.handle_async_request(request)
            return httpx.Response(
                answer.status_code, headers=answer.headers, content=await answer.aread()
            )

        request.read()
        return asyncio.run_coroutine_threadsafe(ask(), self.loop).result(60)


class Browser(httpx.Client):
    """A post of bare fields is taken to come from a page that was drawn just now."""

    def __init__(self, hub, **options):
        super().__init__(**options)
        self.hub = hub

    def post(self, url, *, data=None, **options):
        if not options.keys() & {"content", "json"}:
            data = {"at": str(position(self.hub.ledger)), **(data or {})}
        return super().post(url, data=data, **options)


class Served:
    """The app on a loopback port, which it keeps when it is stopped and started again."""

    def __init__(self, app, loop):
        self.app, self.loop, self.port = app, loop, 0
        self.start()

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.server = WebServer(self.app, "127.0.0.1", self.port)
        self.running = asyncio.run_coroutine_threadsafe(self.server.serve([listener]), self.loop)
        wait_until(lambda: self.server.started)

    def stop(self):
        self.server.should_exit = True
        self.running.result(30)

    def do(self, change):
        """Run something on the hub's own loop, as all that changes the hub must."""

        async def run():
            return change()

        return asyncio.run_coroutine_threadsafe(run(), self.loop).result(60)


class Compiled(jinja2.BytecodeCache):
    def __init__(self):
        self.kept = {}

    def load_bytecode(self, bucket):
        bucket.code = self.kept.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket):
        self.kept[bucket.key, bucket.checksum] = bucket.code


@pytest.fixture(scope="session", autouse=True)
def templates_compiled_once():
    """Each test has an app of its own, and compiling its templates would be most of its time."""
    cache = Compiled()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(templating, "Environment", partial(jinja2.Environment, bytecode_cache=cache))
        yield


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def hub(tmp_path, clock):
    store = Store(tmp_path / "hub")
    yield Hub(store, clock, random.Random(1))
    store.close()


@pytest.fixture
def access(hub, clock):
    return Access(hub.folder, clock)


@pytest.fixture
def app(hub, access):
    return create_app(hub, access)


@pytest.fixture
def loop(hub):
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever)
    thread.start()
    yield loop

    async def finish():
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    asyncio.run_coroutine_threadsafe(finish(), loop).result(30)
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


@pytest.fixture
def phone(app, loop):
    """Makes a browser on the room's network that has not signed in."""

    def phone(peer="192.168.1.20", app=app):
        return Browser(
            app.state.site.hub,
            transport=InProcess(app, loop, peer),
            base_url=ADDRESS,
            headers={"origin": ADDRESS},
            cookies={TODAY: "2026-12-31"},  # or a story would change with the day it is run on
            follow_redirects=True,
        )

    return phone


@pytest.fixture
def guest(phone):
    return phone()


@pytest.fixture
def hostess(phone, access):
    client = phone("192.168.1.10")
    client.get(access.sign_in_path, follow_redirects=False)
    return client


@pytest.fixture
def served(app, loop):
    served = Served(app, loop)
    yield served
    served.stop()


# By module: while Playwright runs, no other test in the process can call asyncio.run.
@pytest.fixture(scope="module")
def chromium():
    program = need("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program)
        yield browser
        browser.close()


@pytest.fixture
def console_errors():
    """What the browsers have logged. A test that expects some clears the list."""
    return []


@pytest.fixture
def visit(chromium, served, access, console_errors):
    """Opens a page in a browser of its own."""
    contexts = []

    def visit(path, size=PHONE, hostess=False, **options):
        context = chromium.new_context(viewport=size, base_url=served.url, **options)
        contexts.append(context)
        context.on("console", lambda m: m.type == "error" and console_errors.append(m.text))
        context.on("weberror", lambda fault: console_errors.append(str(fault.error)))
        if hostess:
            context.add_cookies([{"name": COOKIE, "value": access.cookie, "url": served.url}])
        page = context.new_page()
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert console_errors == []
