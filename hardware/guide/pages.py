"""Each generated file as it should be."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from . import costs, power, wiring, work
from .diagram import diagram

_DOCS = Path(__file__).parents[2] / "docs"


def pages() -> dict[Path, str]:
    build: dict[str, Iterable[Sequence[str]]] = {
        "tablet": costs.tablet_table(),
        "costs": costs.full_table(),
        "work": work.table(),
        "power": power.table(),
    }
    return {
        _DOCS / "build.md": _filled("build.md", build),
        _DOCS / "board.md": _filled("board.md", {"pins": wiring.table()}),
        _DOCS / "images/wiring.svg": diagram(),
    }


def _filled(page: str, tables: Mapping[str, Iterable[Sequence[str]]]) -> str:
    guide = (_DOCS / page).read_text(encoding="utf-8")
    for name, table in tables.items():
        start, end = f"<!-- make guide: {name} -->\n", "<!-- end -->"
        old = re.search(f"{start}(.*?){end}", guide, re.DOTALL)
        if old is None:
            raise ValueError(f"docs/{page} has lost its marker {start}")
        guide = guide[: old.start(1)] + _markdown(table) + guide[old.end(1) :]
    return guide


def _markdown(rows: Iterable[Sequence[str]]) -> str:
    head, *body = rows
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *body])
