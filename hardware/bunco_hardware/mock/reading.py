"""Dots back to text, as a player reads them."""

import re
from functools import lru_cache

from bunco_hardware.fonts import DICE, NARROW, WIDE
from bunco_hardware.lettering import WIDTH, Dots

_CHARACTERS = {glyph: character for font in (NARROW, WIDE) for character, glyph in font.items()}


@lru_cache(maxsize=4096)
def read(dots: Dots) -> str:
    """The text on a sign. A letter cut by the edge is left out, and any other blot is U+FFFD."""
    text, end = "", 0
    for glyph in re.finditer(rb"[^\0]+", dots):
        cut = glyph.start() == 0 or glyph.end() == WIDTH
        character = _CHARACTERS.get(glyph[0], "" if cut and len(glyph[0]) < 7 else "\ufffd")
        if text and glyph.start() - end > 1 and not (text[-1] in DICE and character in DICE):
            text += " "
        text += character
        end = glyph.end()
    return text.strip()


@lru_cache(maxsize=256)
def sketch(dots: Dots) -> tuple[str, ...]:
    """A sign as four lines of 32 half-block characters, for a terminal."""
    return tuple("".join(" ▀▄█"[column >> y & 3] for column in dots) for y in range(0, 8, 2))
