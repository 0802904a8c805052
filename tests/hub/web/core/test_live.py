import asyncio
from unittest.mock import patch

import pytest
from starlette.exceptions import HTTPException

from bunco_hub.web.core import live as module
from bunco_hub.web.core.live import Feed, Live
from tests.programs import wait_until


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    for name, value in [("SETTLE_S", 0), ("GAP_S", 0), ("FEED_SHARE", 1e9), ("PAINTER_SHARE", 1)]:
        monkeypatch.setattr(module, name, value)


class Room:
    """Pages that show a number, and the viewers of them."""

    def __init__(self):
        self.live, self.number, self.drawn, self.tasks = Live(), 0, [], []

    async def view(self, page, table=None, browser="", hold=None):
        received = []

        def draw():
            self.drawn.append(page)
            if self.number < 0:
                raise HTTPException(403)
            return f"{self.number}\r\nevent: gone"

        async def send(message):
            received.append(message["body"].decode())
            if hold:
                await hold.wait()

        feed = Feed(page, draw, None if table is None else lambda: table, path=page)
        self.tasks.append(asyncio.create_task(self.live.stream(feed, "peer", browser, send)))
        await self.settle()
        return received

    async def change(self, tables):
        self.number += 1
        self.drawn.clear()
        self.live.changed(tables)
        await self.settle()

    async def settle(self):
        for _ in range(30):
            await asyncio.sleep(0)


def story(test):
    return lambda: asyncio.run(test(Room()))


def numbers(received):
    return [int(message.split()[0].removeprefix("data:")) for message in received]


@story
async def test_a_page_is_drawn_once_for_all_its_viewers_and_for_a_burst_of_rolls(room):
    viewers = [await room.view("board") for _ in range(20)]
    for table in range(50):
        room.live.changed({table})
    await room.change({1})
    assert room.drawn == ["board"]
    assert all(numbers(received) == [0, 1] for received in viewers)


@story
async def test_a_tables_page_wakes_only_for_its_own_table_or_the_whole_room(room):
    await room.view("one", table=1)
    await room.view("two", table=2)
    await room.change({2})
    assert room.drawn == ["two"]
    await room.change(None)
    assert room.drawn == ["one", "two"]


@story
async def test_a_slow_phone_skips_to_the_newest_and_holds_up_nobody(room):
    hold = asyncio.Event()
    slow, quick = await room.view("board", hold=hold), await room.view("board")
    for _ in range(3):
        await room.change(None)
    hold.set()
    await room.settle()
    assert (numbers(slow), numbers(quick)) == ([0, 3], [0, 1, 2, 3])


@story
async def test_nothing_is_sent_when_a_page_looks_the_same_and_text_cannot_forge_an_event(room):
    received = await room.view("board")
    room.live.changed(None)
    await room.settle()
    assert received == ["data:0\ndata:\ndata:event: gone\n\n"]


@story
async def test_a_browsers_fifth_tab_polls_until_another_closes(room):
    tabs = [await room.view("board", browser="hers") for _ in range(5)]
    assert ["event: poll" in received[0] for received in tabs] == [False] * 4 + [True]
    room.tasks[0].cancel()
    await room.settle()
    assert "event: poll" not in (await room.view("board", browser="hers"))[0]


@story
async def test_a_page_that_nobody_watches_is_no_longer_drawn(room):
    await room.view("board")
    room.tasks[0].cancel()
    await room.settle()
    await room.change(None)
    assert room.drawn == []


@story
async def test_a_viewer_who_may_no_longer_look_is_cut_off(room):
    received = await room.view("one", table=1)
    room.number = -2
    await room.change(None)
    assert received[-1].startswith("event: gone") and room.tasks[0].done()


def test_no_page_is_left_to_compile_during_play(app, served):
    templates = app.state.site.templates
    wait_until(lambda: len(templates.cache) == len(templates.list_templates()))


@story
async def test_a_tables_beep_does_not_wait_for_the_gap_between_drawings(room):
    with patch.object(module, "GAP_S", 3):
        card, table = await room.view("/player", 0), await room.view("/table/0/code/camera", 0)
        await room.change([0])
    assert (numbers(card), numbers(table)) == ([0], [0, 1])
