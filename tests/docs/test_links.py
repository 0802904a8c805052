import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def links(page):
    found = re.findall(r"\]\(([^)\s]+)\)", page.read_text())
    return [link for link in found if "://" not in link]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading_that_exist(page):
    assert [link for link in links(page) if not leads_somewhere(page, link)] == []


@pytest.mark.parametrize("name", ["tour.md", "architecture.md"])
def test_every_source_file_that_it_names_is_a_link_to_that_file(name):
    text = (ROOT / "docs" / name).read_text()
    named = re.findall(r"`([\w/]+\.(?:py|html))`(?:\]\(([^)]+)\))?", text)
    assert named
    assert [file for file, link in named if not link.endswith(f"/{file}")] == []


def test_a_file_or_a_heading_that_has_gone_is_noticed():
    tour = ROOT / "docs/tour.md"
    assert not leads_somewhere(tour, "../hub/bunco_hub/gone.py")
    assert not leads_somewhere(tour, "#gone")
