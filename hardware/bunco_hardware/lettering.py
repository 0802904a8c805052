"""Text to dots."""

import unicodedata
from functools import lru_cache

from anyascii import anyascii

from bunco_hardware.fonts import DICE, NARROW, TARGETS, WIDE, Font

WIDTH = 32
Dots = bytes  # one sign's 32 columns from the left, with bit 0 on top


def draw(text: str, scroll: int = 0) -> Dots:
    """The text centred on a sign; or, if it is too long, slid left by `scroll` columns.

    A target numeral keeps to the left edge and the rest to the right, as far apart as they can be.
    """
    line = _line(text)
    spare = WIDTH - len(line)
    if spare >= 0 and text.startswith(tuple(TARGETS)):
        edge = len(WIDE[text[0]])
        return line[:edge] + bytes(spare) + line[edge:]
    if spare >= 0:
        return (bytes(spare // 2) + line).ljust(WIDTH, b"\0")
    start = min(max(scroll, 0), -spare)
    return line[start : start + WIDTH]


def overhang(text: str) -> int:
    """How many columns the text must scroll to be seen whole; 0 if it fits."""
    return max(len(_line(text)) - WIDTH, 0)


@lru_cache(maxsize=2048)
def wrap(text: str) -> tuple[str, ...]:
    """The text as lines that fit, since still words are easier to read; whole if a word is long."""
    words = text.split()
    if not overhang(text) or any(map(overhang, words)):
        return (text,)
    lines = words[:1]
    for word in words[1:]:
        joined = f"{lines[-1]} {word}"
        lines[-1:] = [lines[-1], word] if overhang(joined) else [joined]
    return tuple(lines)


@lru_cache(maxsize=2048)
def _line(text: str) -> bytes:
    """Wide letters if they fit, else narrow ones if they do; what must scroll is wide."""
    words = _spell(text).split()
    wide, narrow = _set(words, WIDE), _set(words, NARROW)
    return narrow if len(narrow) <= WIDTH < len(wide) else wide


def _spell(text: str) -> str:
    """The text in the signs' own characters: José is JOSE, and Ольга is OL'GA."""
    spelt = "".join(map(_spell_character, unicodedata.normalize("NFC", text)))
    # A name that is all emoji must not look like an empty chair.
    return "?" if text.strip() and not spelt.strip() else spelt


def _spell_character(character: str) -> str:
    if character in WIDE:
        return character
    if character.isspace():
        return " "
    if unicodedata.category(character) == "So":  # emoji would be spelt out by name
        return ""
    latin = anyascii(character).upper().replace('"', "'").replace("`", "'")
    return "" if latin.startswith(":") else "".join(c for c in latin if c in WIDE)


def _set(words: list[str], font: Font) -> bytes:
    return bytes(3).join(
        bytes(3 if all(c in DICE for c in word) else 1).join(font[c] for c in word)
        for word in words
    )
