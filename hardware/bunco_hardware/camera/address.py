"""Telling a stream's address from a file's name, and keeping its password out of sight."""

import re


def is_stream(source: str) -> bool:
    return "://" in source


def public_name(source: str) -> str:
    """`source` as it may be shown or stored. Of a stream, that is the scheme, host and port.

    Camera apps take a password before the host, in the path or in the query.
    """
    if not is_stream(source):
        return re.sub(r"^[^/\\]*:.*@|(?<=\?).*=.*", "...", source, flags=re.DOTALL)  # no http://
    scheme, _, rest = source.partition("://")
    authority, path = re.split(r"(?=[/?#])|\Z", rest, maxsplit=1)
    # A later @ may end a password that holds a slash, and then the "host" is a part of that.
    return f"{scheme}://{'...' if '@' in path else authority.rpartition('@')[2]}"
