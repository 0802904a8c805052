"""What a person would see on a page, and what would get in her way."""

from functools import lru_cache
from html.parser import HTMLParser
from pathlib import Path

PHONE = {"width": 375, "height": 740}
TV = {"width": 1920, "height": 1080}


class _Words(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.found = []
        self.feed(html)

    def handle_data(self, data):
        self.found.append(data)


def words(response):
    """A page's text, with single spaces between its parts."""
    return _words_in(response.text)


@lru_cache(8)  # a story reads one page many times
def _words_in(html):
    return " ".join(" ".join(_Words(html).found).split())


def faults(page):
    """Small targets, low contrast, controls with no name, repeated ids and sideways scrolling."""
    page.wait_for_load_state()  # its text can be there before its stylesheets
    return page.evaluate((Path(__file__).parent / "faults.js").read_text())
