"""What the parts list adds up to."""

import csv
from decimal import Decimal
from pathlib import Path

PARTS = Path(__file__).parents[1] / "parts.csv"


def total(group: str) -> Decimal:
    with PARTS.open(newline="", encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["for"] == group]
    return sum((int(row["quantity"]) * Decimal(row["usd_each"]) for row in rows), Decimal())


def table() -> list[tuple[str, str]]:
    each, once = total("table"), total("kit")
    return [
        ("What", "US$"),
        ("One table", f"{each:.0f}"),
        ("The bell, once for a kit", f"{once:.0f}"),
        *((f"A kit for {4 * n} players ({n} tables)", f"{n * each + once:.0f}") for n in (3, 4, 5)),
    ]
