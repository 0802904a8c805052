"""Writing files on a Pi whose plug may be pulled at any moment."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(path: Path, *, mode: int = 0o600, flush: bool = True) -> Iterator[Path]:
    """Gives an empty file to fill. Afterwards `path` is the old file or the new, never a part.

    Without `flush` it is quicker, and a power cut may lose the file.
    """
    draft = path.with_name(f"{path.name}.new")
    draft.unlink(missing_ok=True)
    try:
        draft.touch(mode, exist_ok=False)
        yield draft
        if flush:
            sync(draft)
        draft.replace(path)
        if flush:
            sync(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def write_whole(path: Path, text: str, *, mode: int = 0o600, flush: bool = True) -> None:
    with replacing(path, mode=mode, flush=flush) as draft:
        draft.write_bytes(text.encode())


def sync(path: Path) -> None:
    """Flush a file or a folder. A new file's name is safe only once its folder is flushed."""
    folder = path.is_dir()
    try:
        handle = os.open(path, os.O_RDONLY if folder else os.O_RDWR)
    except PermissionError:
        if folder:  # Windows opens none, and flushes a name with its file
            return
        raise
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
