"""A list as rows and columns, and the limits on its size."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from bunco_hub.club.roster.people import Mistake

Role = Literal[
    "name", "first", "last", "email", "phone", "contact", "address", "status", "reply", "skip"
]
ROLES: tuple[Role, ...] = get_args(Role)

MOST_BYTES, MOST_PEOPLE, MOST_COLUMNS, LONGEST_CELL = 1_000_000, 1_000, 200, 2_000
MOST_ROWS, MOST_CELLS, MOST_TYPED = 3 * MOST_PEOPLE, 40 * MOST_PEOPLE, 150 * MOST_PEOPLE
NO_VALUE = "#FORMULA!"  # one that no spreadsheet has worked out yet
TOO_LARGE = "A list can be up to 1 MB. Copy the players' rows into a new file."
TOO_FULL = "It holds far more than a list of players. Copy just their columns."
TOO_LONG = f"A list can hold up to {MOST_PEOPLE:,} people. Cut it down to the club's players."


class Unclear(Mistake):
    """The list cannot be taken as it is, so none of it is."""

    def __init__(self, *problems: str) -> None:
        more = [f"And {len(problems) - 10} more."] if problems[10:] else []
        super().__init__("\n".join([*problems[:10], *more]), "list")


@dataclass
class Row:
    number: int
    cells: list[str]
    title: bool = False
    doubt: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return ", ".join(self.filled)

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Table:
    labels: list[str]
    roles: list[Role]
    rows: list[Row]
    doubt: str = ""  # about the roles, which are then only proposed

    @property
    def naming_columns(self) -> list[int]:
        """One for each block of people."""
        naming = "first" if self.roles.count("first") > self.roles.count("name") else "name"
        return [n for n, role in enumerate(self.roles) if role == naming]

    @cached_property
    def columns(self) -> list[list[str]]:
        """The cells of each that are not empty."""
        rows = [row for row in self.rows if not row.title]
        return [[row.cell(n) for row in rows if row.cell(n)] for n in range(len(self.labels))]


def quoted(*cells: str) -> str:
    text = ", ".join(cells)
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'


def most(signs: Iterable[object]) -> bool:
    return sum(1 if sign else -1 for sign in signs) > 0
