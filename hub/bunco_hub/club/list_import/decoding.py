"""From a file's bytes to its text.

A file that is not Unicode does not say which old encoding it uses, and a list of names is too
short for the statistics that detection libraries rely on. But names have a shape: letters, with
capitals at the front. The encoding under which the accented letters fit that shape is taken.
"""

import codecs
import re
import unicodedata

from bunco_hub.club.list_import.listing import Unclear

_SAVE_AGAIN = 'Save it as "CSV UTF-8" or as .xlsx, or paste the names.'
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "a rich-text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_OTHER_TEXT = re.compile(r'\s*(BEGIN:V|<\?xml|<!doctype|<html|<table|[\[{][\s{]*")', re.IGNORECASE)
_OLD_ENCODINGS = {
    "cp1252": "Windows",
    "mac_roman": "Macintosh",
    "cp850": "MS-DOS",
    "cp1250": "Central European Windows",
}
_COMMON_ACCENTS = "áàâäãåæçéèêëíîïñóôöõøúûüß"


def text_of(data: bytes) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that had to be worked out."""
    for start, what in _OTHER_FILES.items():
        if data.startswith(start):
            raise Unclear(f"This is {what}, which cannot be read as a list. {_SAVE_AGAIN}")
    if wide := _wide_encoding(data):
        try:
            text, guessed = data.decode(wide), None
        except UnicodeError:
            raise Unclear(f"The file is cut short or damaged. {_SAVE_AGAIN}") from None
    else:
        text, guessed = _narrow_text(data.removeprefix(codecs.BOM_UTF8))
    if _OTHER_TEXT.match(text) or re.search("[\x01-\x08\x0e-\x19]", text):
        raise Unclear(f"This is not a spreadsheet or a list of names. {_SAVE_AGAIN}")
    return re.sub("[^\x00-\x7f]{2,}", _unscrambled, text), guessed


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 6:
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _narrow_text(data: bytes) -> tuple[str, str | None]:
    try:
        return data.decode(), None
    except UnicodeError:
        lines = data.splitlines(keepends=True)
    # Line by line, since a file edited on two computers may mix two encodings.
    old = {n: line for n, line in enumerate(lines) if line.decode(errors="ignore").encode() != line}
    sample = b"".join(old.values())[:20_000]
    encoding = min(_OLD_ENCODINGS, key=lambda name: _oddness(sample.decode(name, "replace")))
    for n, line in old.items():
        if re.search(rb"[\x80-\x9f\xa1-\xff]{4}", line) or _oddness(
            line[:500].decode(encoding, "replace")
        ) >= 10 * max(1, line[:500].count(b" ")):
            raise Unclear(f"Row {n + 1}: its letters are in an unknown encoding. {_SAVE_AGAIN}")
    text = "".join(
        line.decode(encoding if n in old else "utf-8", "replace") for n, line in enumerate(lines)
    )
    return text, _OLD_ENCODINGS[encoding]


def _oddness(text: str) -> int:
    text = f" {text}  "
    total = 0
    for found in re.finditer("[^\x00-\x7f]", text):
        before, sign, after, then = (text[found.start() + step] for step in range(-1, 3))
        if sign.isalpha() and unicodedata.category(sign) in ("Ll", "Lu"):
            misplaced = (
                before.islower() or (before.isupper() and (after + then).strip()[-1:].islower())
                if sign.isupper()
                else after.isupper() or (not before.isalpha() and before not in "'.@")
            )
            total += 5 * misplaced + (sign.lower() not in _COMMON_ACCENTS)
        elif sign == "\u2019":
            total += 0 if after.isupper() or (after == "s" and not then.isalpha()) else 3
        elif sign in "\u2013\u2014\xa0":
            total += 3 * (before.isalpha() and not after.isupper())
        elif sign in "\u2018\u201c\u2022":
            total += 5 * before.isalpha()
        elif sign == "\u201d":
            total += 5 * after.isalpha()
        else:
            total += 10 if sign == "\ufffd" or before.isalpha() or after.isalpha() else 2
    return total


def _unscrambled(run: re.Match[str]) -> str:
    """Undo what Excel does to a UTF-8 file that it opens as Windows text and saves again."""
    try:
        return run[0].encode("cp1252").decode() if run[0][0] in "ÂÃÄÅâ" else run[0]
    except UnicodeError:
        return run[0]
