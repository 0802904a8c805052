"""Lines that carry their own checksum, so that damage to a file costs only the lines it hits."""

import zlib


def seal(body: bytes) -> bytes:
    """The line to append. `body` must hold no line end."""
    return b"%08x %s\n" % (zlib.crc32(body), body)


def unseal(line: bytes) -> bytes | None:
    """The body, or None if the line is torn or damaged."""
    body = line[9:-1]
    return body if line == seal(body) else None
