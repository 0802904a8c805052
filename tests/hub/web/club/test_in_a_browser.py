"""The club's pages in Chromium, and on paper."""

import datetime as dt
import re
import subprocess

import pytest
from playwright.sync_api import expect

from bunco_hub.club import Roster
from tests.hub.club.past import play_night
from tests.hub.web.looks import faults
from tests.programs import need

pytestmark = pytest.mark.slow

NAMES = ['<b>Zoë</b> & "Jo"', "Maria de los Angeles Featherstonehaugh-X", "Ada", "Bea", "Cy"]
THEME = "An evening in Paris, with berets, stripes and far more cheese"[:60]


@pytest.fixture
def club(hub):
    return [Roster(hub.store).add(name) for name in NAMES]


@pytest.fixture
def page(visit):
    """Late on January 15 in Los Angeles, when it is the 16th in Greenwich."""
    page = visit("/", hostess=True, timezone_id="America/Los_Angeles")
    page.clock.set_fixed_time(dt.datetime(2027, 1, 16, 2, tzinfo=dt.UTC))
    page.goto("/club", wait_until="commit")
    expect(page.locator(".eyebrow")).to_have_text("Tonight")
    return page


def printed(page, path, folder):
    """The size of the paper in inches, and the text on each sheet."""
    page.goto(path)
    page.pdf(path=(file := folder / "printed.pdf"), prefer_css_page_size=True)
    info = subprocess.check_output([need("pdfinfo"), "-l", "99", file], text=True)
    (size,) = set(re.findall(r"size: +([\d.]+) x ([\d.]+) pts", info))
    text = subprocess.check_output([need("pdftotext"), "-layout", file, "-"], encoding="utf-8")
    return tuple(round(float(points) / 72, 1) for points in size), text.split("\f")[:-1]


def test_from_a_list_to_a_head_count(page):
    page.get_by_role("link", name="Import a list").click()
    data = "Our club\nName;Cell\nRenée Dubé;407-555-0102\nJo Lee;".encode("cp1252")
    page.get_by_label("Choose a file").set_input_files(
        {"name": "list.csv", "mimeType": "text/csv", "buffer": data}
    )
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("2 new, 0 on the roster already")).to_be_visible()
    assert faults(page) == []
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_role("heading", name="Regulars 2")).to_be_visible()

    page.get_by_role("link", name="Next", exact=True).click()
    page.get_by_role("button", name="Renée Dubé: Yes").click()
    page.get_by_label("Guests of Renée Dubé").select_option("2")
    expect(page.locator(".figures")).to_have_text("3 players 1 table 1 ghost")
    expect(page.get_by_text("No answer yet from Jo Lee.")).to_be_visible()
    page.get_by_label("Send the reminder").check()
    expect(page.get_by_text("Sent", exact=True)).to_be_visible()
    assert faults(page) == []
    page.get_by_role("link", name="Dates").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Get the calendar file").click()
    calendar = download.value.path().read_text(encoding="utf-8")
    assert "DTSTART;TZID=America/Los_Angeles:20270115T190000" in calendar


def test_back_from_the_preview_is_the_import_with_her_list(page):
    page.get_by_role("link", name="Import a list").click()
    page.get_by_label("Or paste a list").fill("Bunco list\nAda Moss\nJo and Sue")
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("1 more row is in doubt")).to_be_visible()
    assert faults(page) == []
    page.go_back()
    expect(page.get_by_label("Or paste a list")).to_have_value("Bunco list\nAda Moss\nJo and Sue")


def test_the_calendar_changes_only_as_she_agrees(club, page):
    def open_meeting(day):
        page.get_by_role("link", name="Dates").click()
        page.locator(f'a:has(time[datetime="{day}"])').click()

    def agree(to):
        expect(page.get_by_text(to)).to_be_visible()
        assert faults(page) == []
        page.get_by_role("button", name="Yes, go ahead").click()
        expect(page.get_by_role("button", name="Yes, go ahead")).to_be_hidden()

    def usually(label, value):
        page.goto("/club/schedule")
        page.get_by_text("Our usual day").click()
        field = page.get_by_label(label, exact=True)
        (field.fill if label == "Time" else field.select_option)(value)
        page.get_by_role("button", name="Save").click()

    def dates():
        page.goto("/club/schedule")
        return page.locator("ul.card a").all_inner_texts()

    page.get_by_role("button", name="Bea: Yes").click()
    expect(page.locator(".figures")).to_contain_text("1 player")
    page.get_by_label("Send the reminder").check()
    expect(page.get_by_text("Sent", exact=True)).to_be_visible()
    open_meeting("2027-01-15")
    page.get_by_label("Day").fill("2027-01-22")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("January 15 moves to Friday, January 22")).to_be_visible()
    page.get_by_role("link", name="Next", exact=True).click()
    expect(page.get_by_text("Send it again", exact=True)).to_be_visible()
    expect(page.locator(".figures")).to_contain_text("0 players")

    open_meeting("2027-04-16")
    page.get_by_label("Place").fill("The hall")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("April 16 is at The hall.")).to_be_visible()
    open_meeting("2027-03-19")
    page.get_by_text("Skip this meeting").click()
    page.get_by_role("button", name="Skip it").click()
    agree("April 16 goes from Bea to Ada and is still at The hall.")

    before = dates()
    for button, told in (("Retire her", "from Ada to"), ("Bring her back", "to Ada")):
        page.goto(f"/club/roster/{club[2].id}")
        page.locator("#retire summary").click()
        page.get_by_role("button", name=button).click()
        agree(re.compile(f"April 16 .*{told}"))
    usually("Time", "18:30")
    agree("April 16 moves from 7:00 pm to 6:30 pm.")
    usually("Week", "6")
    expect(page.get_by_text("The usual day is every Friday")).to_be_visible()
    usually("Week", "3")
    agree("The usual day is the third Friday")
    assert dates() == [row.replace("7:00", "6:30") for row in before]
    usually("Hostesses to a meeting", "2")
    agree("April 16 goes from Ada to Ada and")
    assert all(" and " in row or "Skipped" in row for row in dates())


def test_a_tick_that_the_hub_never_got_comes_off(club, page, served, console_errors):
    served.stop()
    page.get_by_label("Send the reminder").click()
    expect(page.get_by_text("The hub did not answer")).to_be_visible()
    expect(page.get_by_label("Send the reminder")).not_to_be_checked()
    served.start()
    console_errors.clear()


def test_printed_dates_have_the_weekday_year_and_time(club, page, tmp_path):
    _, (sheet,) = printed(page, "/club/schedule", tmp_path)
    assert re.search(r"Friday, March 19, 2027 +7:00 pm +Ada +Ada's home", sheet)


def test_every_page_is_easy_on_a_phone(hub, club, page, served):
    night = served.do(lambda: play_night(hub.store, club, "2026-12-18", THEME))
    for path in (
        *(
            "roster",
            f"roster/{club[0].id}",
            "import",
            "schedule",
            "schedule/2027-02",
            "cards",
            "tally",
        ),
        *(
            "history",
            f"history/night/{night}",
            f"history/player/{club[0].id}",
            "history?from=2026-01-01",
        ),
    ):
        page.goto(f"/club/{path}")
        page.evaluate("document.querySelectorAll('details').forEach((box) => (box.open = true))")
        assert faults(page) == [], path


def test_cards_print_three_inches_by_five(hub, club, page, served, tmp_path):
    size, sheets = printed(page, "/club/cards?paper=single", tmp_path)
    assert (size, len(sheets)) == ((3, 5), 5)
    assert NAMES[0] in " ".join(sheets[0].split())
    assert "Set 4" in sheets[0]
    for paper, inches in (("letter", (8.5, 11)), ("a4", (8.3, 11.7))):
        size, sheets = printed(page, f"/club/cards?paper={paper}", tmp_path)
        assert (size, [sheet.count("Set 1") for sheet in sheets]) == (inches, [4, 1])
        # Chromium shrinks a page that is too wide, so measure the cards on the paper itself.
        boxes = subprocess.check_output([need("pdftotext"), "-bbox", tmp_path / "printed.pdf", "-"])
        marks = re.findall(
            rb'xMin="([\d.]+)" yMin="[\d.]+" xMax="[\d.]+" yMax="([\d.]+)">wins', boxes
        )
        (left, top), *_, (right, bottom) = sorted((float(x), float(y)) for x, y in marks[:4])
        assert (right - left, bottom - top) == pytest.approx((3 * 72, 5 * 72), abs=1)

    night = served.do(lambda: play_night(hub.store, club, "2026-12-18", THEME, rounds=8, sets=7))
    _, sheets = printed(page, f"/club/cards?night={night}&who={club[0].id}&paper=single", tmp_path)
    assert len(sheets) == 2
    assert "W★" in sheets[0]
    assert "Paris" in sheets[0]
    assert "Set 7" in sheets[1]
    page.goto(f"/club/cards?night={night}")
    spills = "(cards) => cards.filter((card) => card.scrollHeight > card.clientHeight).length"
    assert page.locator(".score-card").evaluate_all(spills) == 0


def test_tally_sheets_print_two_sets_to_a_page(page, tmp_path):
    _, sheets = printed(page, "/club/tally", tmp_path)
    assert [(sheet.count("THEM"), sheet.count("Set ")) for sheet in sheets] == [(1, 12)] * 2
