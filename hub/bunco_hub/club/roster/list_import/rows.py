"""A list as rows and columns, and the limits on its size."""

from collections.abc import Iterable
from dataclasses import dataclass

from bunco_hub.club.roster.list_import.words import Role
from bunco_hub.club.roster.people import Mistake

MOST_BYTES, MOST_PEOPLE, MOST_COLUMNS, LONGEST_CELL = 1_000_000, 1_000, 200, 2_000
MOST_ROWS, MOST_CELLS, MOST_TYPED = 3 * MOST_PEOPLE, 40 * MOST_PEOPLE, 150 * MOST_PEOPLE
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

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Table:
    labels: list[str]
    roles: list[Role]
    rows: list[Row]
    doubt: str = ""  # about the roles, which are then only proposed

    @property
    def naming(self) -> Role:
        """The role that each block of people has one of."""
        return "first" if self.roles.count("first") > self.roles.count("name") else "name"

    def column(self, n: int) -> list[str]:
        return [row.cell(n) for row in self.rows if row.cell(n) and not row.title]


def quoted(*cells: str) -> str:
    text = ", ".join(cells)
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'


def most(signs: Iterable[object]) -> bool:
    return sum(1 if sign else -1 for sign in signs) > 0
