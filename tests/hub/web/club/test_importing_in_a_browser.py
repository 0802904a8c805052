"""Settling a list in Chromium, on a phone and a laptop, with and without script."""

import pytest
from playwright.sync_api import expect

from tests.hub.web.looks import faults

pytestmark = pytest.mark.slow

LIST = """\
Bunco 2027
Regulars,Phone,,Subs,Phone
Ada Mos,407-555-0101,,Sue Ott,407-555-0103
Bea Ng (on leave),407-555-0102,,Jo Lee,407-555-0104
"""


@pytest.mark.parametrize(("script", "width"), [(True, 360), (False, 360), (True, 1280)])
def test_she_takes_two_blocks_mends_a_name_and_settles_a_doubt(
    visit, roster, console_errors, script, width
):
    size = {"width": width, "height": 800}
    page = visit("/club/import", hostess=True, java_script_enabled=script, size=size)
    page.get_by_label("Or paste a list").fill(LIST)
    page.get_by_role("button", name="Preview").click()
    expect(page.get_by_text("may each be a column of names")).to_be_visible()
    page.get_by_role("button", name="Read it this way").click()
    page.get_by_label("Row 4: Jo Lee").select_option("Leave out")
    ada = page.get_by_role("listitem").filter(has_text="Ada Mos")
    ada.get_by_text("Edit").click()
    ada.get_by_label("Name", exact=True).fill("Ada Moss")
    assert not script or faults(page) == []
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Keep her or leave her out")).to_be_visible()
    console_errors[:] = [error for error in console_errors if "422" not in error]  # that refusal
    page.get_by_label("Keep her as").select_option("Retired")
    page.get_by_role("button", name="Import").click()
    expect(page.get_by_text("Imported: 3 new people")).to_be_visible()
    assert {m.name: (m.standing, m.phone) for m in roster.members(retired=True)} == {
        "Ada Moss": ("regular", "407-555-0101"),
        "Bea Ng": ("retired", "407-555-0102"),
        "Sue Ott": ("substitute", "407-555-0103"),
    }
