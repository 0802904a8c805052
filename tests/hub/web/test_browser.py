"""The script and the stylesheets, in Chromium."""

import re

import pytest
from fastapi import APIRouter, Request
from playwright.sync_api import expect

from bunco_hub.rules import OVIEDO, Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.prizes.awards import awards
from bunco_hub.web import create_app
from bunco_hub.web.core.forms import read_form
from bunco_hub.web.core.responses import done, live_page
from tests.hub.web.looks import PHONE, TV, faults
from tests.hub.web.nights import NAMES, ODD_NAME, check_in, finish_round, ring, roll, seat, start

LONG_NAME = "Anastasia Featherstonehaugh-Cholmondeley"
# A page whose form is pushed about by each arrival, as the hostess's pages are.
ARRIVALS = """{% extends "base.html" %}{% block main %}
{% for name in names %}<div class="card">{{ name }}</div>{% endfor %}
<div class="card"><details><summary>More</summary>Inside</details>
{% call(f) forms.form("/arrivals", saw=names | length) %}
{{ forms.field(f, "name", "Name") }}<button>Add</button>{% endcall %}</div>{% endblock %}"""
CLIPPED = """[...document.querySelectorAll("html, .now, .call, article, .standings")]
    .filter((box) => box.scrollHeight > box.clientHeight + 2).map((box) => box.className)"""
BROKEN_WORDS = """[...document.querySelectorAll("article bdi")].filter(({ firstChild: text }) => {
    const word = new Range();
    word.setStart(text, 0);
    word.setEnd(text, text.data.split(" ")[0].length);
    return word.getClientRects().length > 1;
}).map((name) => name.textContent)"""


@pytest.fixture
def app(hub, access, tmp_path):
    router = APIRouter()

    def arrivals(request, form=None):
        def context():
            return {"names": [player.name for player in hub.night.players.values()]}

        return live_page(request, "arrivals.html", context, form)

    @router.get("/arrivals")
    async def show(request: Request):
        return arrivals(request)

    @router.post("/arrivals")
    async def add(request: Request):
        form = await read_form(request)
        if form.typed("name") == "Careful" and form.typed("saw") != str(len(hub.night.players)):
            raise Refused("Someone has just arrived.")
        with form.refusals("name"):
            hub.act(ev.CheckedIn(player=form.request, name=form.typed("name")))
        return arrivals(request, form) if form.errors else done(request, notice="She is in.")

    (tmp_path / "templates").mkdir()
    (tmp_path / "templates/arrivals.html").write_text(ARRIVALS)
    return create_app(hub, access, routers=[router], folder=tmp_path)


def tap(page, name):
    page.get_by_role("button", name=name).click()


@pytest.mark.slow
def test_a_round_is_played_on_two_phones_while_the_tv_follows(visit, served, hub, clock, access):
    served.do(lambda: seat(hub, [*NAMES[:5], ODD_NAME, *NAMES[6:8]]))
    tv = visit("/", TV)
    head, one = (visit(access.table_path(hub.night_id, table)) for table in (0, 1))

    served.do(lambda: hub.act(*(ev.PadChosen(table=table, pad=False) for table in (0, 1))))
    tap(head, "Ring to start the round")
    expect(tv.get_by_role("heading", level=1)).to_contain_text("Rolling for Ones")
    one.get_by_role("button", name="Two ones").dblclick(delay=60)
    expect(one.locator("#score")).to_contain_text("Eve: 2 points")
    expect(one.get_by_role("button", name="No ones")).to_be_enabled()
    one.get_by_role("button", name="No ones").press("Enter")
    expect(one.locator("#turn")).to_have_text(f"{ODD_NAME} rolls")
    expect(one.get_by_role("button", name="No ones")).to_be_focused()
    assert hub.night.game(1, 1).points == (2, 0)

    tap(head, "Bunko")
    expect(tv.locator(".cheer")).to_contain_text("Bunko! Ann")
    expect(tv.get_by_text("Head Table, ring the bell!")).to_be_visible()
    tap(head, "Ring the bell!")
    expect(tv.get_by_text("Waiting for Table 1")).to_be_visible()
    tap(one, "No, nobody was rolling")
    expect(tv.get_by_role("group", name="Head Table")).to_contain_text("Eve")
    expect(one.get_by_text("The moves")).to_be_visible()


@pytest.mark.slow
def test_a_tap_whose_answer_is_lost_counts_once(visit, served, hub, clock, access, console_errors):
    served.do(lambda: start(hub, clock))
    page = visit(access.table_path(hub.night_id, 1))
    page.route(re.compile("browser="), lambda stream: stream.abort())
    page.reload()
    page.route("**/roll", lambda sent: (sent.fetch(), sent.abort()), times=1)
    tap(page, "+1 for Us")
    expect(page.locator("#notice")).to_contain_text("did not answer")
    tap(page, "+1 for Us")
    expect(page.locator("#notice")).to_be_empty()
    assert hub.night.game(1, 1).points == (1, 0)
    page.close()
    assert all("ERR_FAILED" in error for error in console_errors)
    console_errors.clear()


@pytest.mark.slow
def test_an_update_spares_typing_focus_errors_and_open_details(visit, served, hub):
    def arrives(name):
        served.do(lambda: hub.act(ev.CheckedIn(player=name, name=name)))
        expect(page.get_by_text(name, exact=True)).to_be_visible()

    served.do(lambda: check_in(hub, 2))
    page = visit("/arrivals", hostess=True)
    field = page.get_by_label("Name")
    page.get_by_text("More").click()
    field.press_sequentially("An")
    arrives("Cora")
    page.keyboard.type("n")
    expect(field).to_have_value("Ann")
    expect(page.locator("[name=saw]")).to_have_value("2")
    expect(page.get_by_text("Inside")).to_be_visible()

    page.keyboard.press("Enter")
    expect(page.get_by_text("Ann is already here")).to_be_visible()
    arrives("Dot")
    expect(page.get_by_text("Ann is already here")).to_be_visible()
    expect(field).to_be_focused()

    field.fill("Ann B")
    page.keyboard.press("Enter")
    expect(page.locator("#notice")).to_have_text("She is in.")
    expect(field).to_have_value("")
    expect(field).to_be_focused()
    expect(page.locator(".error")).to_have_count(0)

    field.fill("Careful")
    arrives("Eve")
    tap(page, "Add")
    expect(page.locator("#notice")).to_have_text("Someone has just arrived.")
    expect(page.locator("[name=saw]")).to_have_value("6")
    expect(field).to_have_value("Careful")


@pytest.mark.slow
def test_a_page_that_loses_the_hub_says_so_keeps_its_score_and_recovers(
    visit, served, hub, clock, console_errors
):
    served.do(lambda: (start(hub, clock), roll(hub, 0, "114")))
    page = visit("/")
    served.stop()
    expect(page.get_by_text("Lost touch with the hub")).to_be_visible()
    expect(page.locator(".points").first).to_have_text("2")
    served.do(lambda: roll(hub, 0, "123"))
    served.start()
    expect(page.locator(".points").first).to_have_text("3")
    expect(page.get_by_text("Lost touch with the hub")).to_be_hidden()
    assert all("net::ERR" in error for error in console_errors)
    console_errors.clear()


@pytest.mark.slow
def test_seven_tabs_of_one_browser_all_stay_live(visit, served, hub):
    served.do(lambda: check_in(hub, 2))
    tabs = [visit("/player")]
    for _ in range(6):
        tabs.append(tabs[0].context.new_page())
        tabs[-1].goto("/player")
    served.do(lambda: hub.act(ev.CheckedIn(player="late", name="Lucy")))
    for tab in tabs:
        expect(tab.get_by_text("Lucy")).to_be_visible()


@pytest.mark.slow
def test_one_of_400_finds_herself_while_others_check_in(visit, served, hub):
    served.do(lambda: check_in(hub, 399))
    page = visit("/player")
    page.get_by_label("Your name").fill("zoe")
    expect(page.get_by_text("Nobody here has that name")).to_be_visible()
    served.do(lambda: hub.act(ev.CheckedIn(player="z", name="Zoë")))
    expect(page.locator("#players li:visible")).to_have_text(["Zoë"])
    page.get_by_role("link", name="Zoë").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Zoë")


@pytest.mark.slow
def test_the_hostess_signs_in_and_reaches_any_page_with_the_keyboard(visit, access):
    page = visit("/hostess/lid-card")
    page.get_by_label("PIN").press_sequentially("12\n")
    expect(page.get_by_text("The PIN has six digits")).to_be_visible()
    page.get_by_label("PIN").fill(access.pin)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("The lid card")
    page.wait_for_load_state()
    page.get_by_text("More", exact=True).press("Enter")
    for link in page.locator(".menu a").all():
        expect(link).to_be_in_viewport(ratio=1)
    assert faults(page) == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="House rules")).to_be_hidden()
    page.keyboard.press("Enter")
    page.get_by_role("link", name="House rules").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("House rules")


@pytest.mark.slow
def test_every_page_is_fit_for_a_phone_in_every_state(visit, served, hub, clock, access):
    served.do(lambda: seat(hub, [LONG_NAME, ODD_NAME, *NAMES[:9]], sets=1, targets=(1, 2)))
    table = access.table_path(hub.night_id, 0)
    page = visit("/", {**PHONE, "width": 340}, hostess=True, reduced_motion="reduce")
    always = ["/", table, "/player/card/p0"]
    states = [
        (lambda: None, ["/player", "/hostess/lid-card", "/hostess/table-codes"]),
        (lambda: (ring(hub, clock), roll(hub, 0, "222")), [table]),
        (lambda: hub.act(ev.WinnersOnly(table=0)), [table]),
        (lambda: (roll(hub, 1, "111"), finish_round(hub, clock)), []),
        (lambda: (ring(hub, clock), finish_round(hub, clock), reveal(hub)), []),
    ]
    for change, paths in states:
        served.do(change)
        for path in always + paths:
            page.goto(path)
            assert faults(page) == [], (hub.night.stage, path)
            assert page.evaluate("document.getAnimations().length") == 0


@pytest.mark.slow
def test_the_board_fits_a_tv_or_a_projector_at_any_size_of_night(visit, served, hub, clock):
    page = visit("/", TV, reduced_motion="reduce")
    for players in (7, 12, 20, 400):
        names = [LONG_NAME, *(f"Maggie {n}" for n in range(players - 1))]
        for change in (
            lambda: (start(hub, clock, names), finish_round(hub, clock)),  # noqa: B023
            lambda: (ring(hub, clock), roll(hub, 1, "222"), ring(hub, clock)),
        ):
            served.do(change)
            page.goto("/?page=1")
            for size in (TV, {"width": 1024, "height": 768}):
                page.set_viewport_size(size)
                assert faults(page) + page.evaluate(CLIPPED) == [], (players, size)


@pytest.mark.slow
def test_a_roll_off_among_many_fits_the_board(visit, served, hub, clock):
    start(hub, clock, [LONG_NAME, ODD_NAME, *NAMES[:10]], sets=1, targets=(1,))
    finish_round(hub, clock)
    hub.act(ev.TieSettled(prize="games", how="roll_off"), ev.Revealed(prizes=OVIEDO.prizes))
    for _ in range(5):
        hub.act(ev.RolledOff(prize="games", player=awards(hub.night)["games"].to_roll, face=3))
    page = visit("/", TV, reduced_motion="reduce")
    expect(page.locator(".prize .call")).to_be_in_viewport(ratio=1)
    assert faults(page) + page.evaluate(CLIPPED) == []


@pytest.mark.parametrize("more", [(), ("triples", "points", "draw")])
@pytest.mark.slow
def test_long_names_are_whole_at_their_chairs_and_after_a_roll_off(more, visit, served, hub, clock):
    names = [
        f"{name} {n}" for n in "XYZ" for name in ("Barbara", "Margaret", "Gwendolyn", "Marguerite")
    ]
    prizes = OVIEDO.prizes + more
    start(hub, clock, names, sets=2, targets=(1,), prizes=prizes)
    finish_round(hub, clock)
    page = visit("/", TV, reduced_motion="reduce")
    assert page.evaluate(BROKEN_WORDS) == []

    def roll_off():
        hub.act(ev.LengthSet(rounds=1))
        hub.act(ev.TieSettled(prize="games", how="roll_off"), ev.Revealed(prizes=prizes))
        for face in range(1, 7):
            thrower = awards(hub.night)["games"].to_roll
            hub.act(ev.RolledOff(prize="games", player=thrower, face=face))

    served.do(roll_off)
    expect(page.get_by_text("See your card")).to_be_visible()
    assert faults(page) + page.evaluate(CLIPPED) + page.evaluate(BROKEN_WORDS) == []


def reveal(hub):
    hub.act(ev.Revealed(prizes=("games", "traveling")))


@pytest.mark.slow
def test_a_tap_that_comes_too_quickly_to_count_says_so(hub, clock, access, visit):
    start(hub, clock)
    page = visit(access.table_path(hub.night_id, 1))
    page.get_by_role("button", name="+1 for Us").evaluate("key => { key.click(); key.click(); }")
    expect(page.locator("#turn")).to_contain_text("Eve and Gail: 1 point")
    expect(page.locator("#notice")).to_contain_text("did not count")


@pytest.mark.slow
@pytest.mark.parametrize("scripts", [True, False])
def test_a_slip_at_the_door_is_asked_about_and_undone(scripts, hub, visit):
    check_in(hub, 13)
    hub.act(hub.drawn_seats())
    before = hub.night
    page = visit("/hostess/check-in", hostess=True, java_script_enabled=scripts)
    for answer in ("No, leave it", "Yes, go ahead"):
        page.locator("#player-p0 button").first.click()
        expect(page.locator("#question")).to_contain_text("moves to")
        assert hub.night == before
        page.get_by_text(answer).click()
    expect(page.locator("#undo-offer")).to_contain_text("The pot goes from $65 to $60")
    assert not scripts or faults(page) == []
    page.get_by_role("button", name="Undo that").click()
    expect(page.locator("#undo-offer")).to_be_hidden()
    assert hub.night == before and page.url.endswith("/hostess/check-in")


@pytest.mark.slow
def test_a_notice_leaves_the_undo_bar_clear_at_the_foot_of_a_page(hub, clock, visit):
    start(hub, clock, 12)
    page = visit("/hostess/check-in", hostess=True)
    page.get_by_role("button", name="Eve", exact=True).click()
    expect(page.locator("#undo-offer")).to_contain_text("Eve goes home")
    page.get_by_role("button", name="Paid: Lois").click()
    expect(page.locator("#notice")).to_contain_text("Lois has paid")
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    notice, bar, last = (
        page.locator(part).bounding_box() for part in ("#notice", "#undo-offer", "#player-p11")
    )
    assert max(box["y"] + box["height"] for box in (notice, last)) <= bar["y"]


@pytest.mark.slow
def test_on_a_laptop_the_undo_bar_stands_beside_the_page(hub, visit):
    check_in(hub, 12)
    page = visit("/hostess/check-in", {"width": 1280, "height": 620}, hostess=True)
    tap(page, "Draw the seats")
    page.wait_for_url("**/hostess")
    expect(page.locator("#undo-offer")).to_be_in_viewport(ratio=1)
    main, bar = (page.locator(part).bounding_box() for part in ("#main", "#undo-offer"))
    assert main["x"] + main["width"] <= bar["x"] and faults(page) == []


@pytest.mark.slow
def test_names_that_begin_alike_are_whole_on_a_board_of_six_tables(hub, clock, visit):
    start(hub, clock, ["Williams", "Ann", "Williamson", *(f"Player {n}" for n in range(21))])
    names = visit("/", TV).locator(".pair > .who")
    assert names.count() == 24
    assert names.evaluate_all("names => names.every(n => n.scrollWidth <= n.clientWidth)")
