"""What the parts list adds up to. A part for "both" is in a tablet table and in a full one."""

import csv
from decimal import Decimal
from pathlib import Path

PARTS = Path(__file__).parents[1] / "parts.csv"


def _rows(*groups: str) -> list[tuple[str, Decimal]]:
    with PARTS.open(newline="", encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["for"] in groups]
    counted = [(row["part"], int(row["quantity"]), Decimal(row["usd_each"])) for row in rows]
    return [(f"{part} ({n})" if n > 1 else part, n * usd) for part, n, usd in counted]


def total(*groups: str) -> Decimal:
    return sum((usd for _, usd in _rows(*groups)), Decimal())


def tablet_table() -> list[tuple[str, str]]:
    return [
        ("For each table", "US$"),
        *((part, f"{usd:.2f}") for part, usd in _rows("both", "tablet")),
        ("**Total, without the tablet**", f"**{total('both', 'tablet'):.2f}**"),
    ]


def full_table() -> list[tuple[str, str]]:
    each, once = total("both", "table"), total("kit")
    return [
        ("What", "US$"),
        ("One table", f"{each:.0f}"),
        ("Of that, the parts that step 2 did not need", f"{total('table'):.0f}"),
        ("The bell, once for a kit", f"{once:.0f}"),
        *((f"A kit for {4 * n} players ({n} tables)", f"{n * each + once:.0f}") for n in (3, 4, 5)),
    ]
