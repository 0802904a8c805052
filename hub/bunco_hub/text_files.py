"""From the bytes of a file that somebody saved to its text."""

# Unicode, and what Excel calls CSV. Left to choose among all, chardet takes Renée for Chinese.
_SAVED_AS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be cp1252"


def encoding_of(data: bytes) -> str | None:
    """A codec's name, or None for what is not text."""
    import chardet  # slow to load on a Pi, and seldom needed

    return chardet.detect(
        data, include_encodings=_SAVED_AS.split(), max_bytes=len(data) + 1, compat_names=False
    )["encoding"]
