"""Each generated file as it should be."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from . import costs, power, wiring
from .diagram import diagram

_DOCS = Path(__file__).parents[2] / "docs"


def pages() -> dict[Path, str]:
    guide = (_DOCS / "build.md").read_text(encoding="utf-8")
    tables = {
        "pins": _markdown(wiring.table()),
        "costs": _markdown(costs.table()),
        "power": _markdown(power.table()),
    }
    for name, table in tables.items():
        start, end = f"<!-- make guide: {name} -->\n", "<!-- end -->"
        old = re.search(f"{start}(.*?){end}", guide, re.DOTALL)
        if old is None:
            raise ValueError(f"docs/build.md has lost its marker {start}")
        guide = guide[: old.start(1)] + table + guide[old.end(1) :]
    return {_DOCS / "build.md": guide, _DOCS / "images/wiring.svg": diagram()}


def _markdown(rows: Iterable[Sequence[str]]) -> str:
    head, *body = rows
    return "".join(f"| {' | '.join(row)} |\n" for row in [head, ["---"] * len(head), *body])
