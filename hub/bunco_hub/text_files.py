"""From the bytes of a file that somebody saved to its text."""

# A list of names is too short to tell the old one-byte encodings apart, so only one is a candidate.
_GUESSED = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252"


def guess_encoding(data: bytes) -> str:
    """A codec's name. Check the text that it gives: what is no text at all is called UTF-8."""
    import chardet  # slow to load on a Pi, and seldom needed

    guess = chardet.detect(
        data, include_encodings=_GUESSED.split(), max_bytes=len(data) + 1, compat_names=False
    )
    return guess["encoding"] or "utf-8"
