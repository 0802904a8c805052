"""A list as rows and columns, and the limits on its size."""

from dataclasses import dataclass

from bunco_hub.club.roster.list_import.words import Role
from bunco_hub.club.roster.people import Mistake

MOST_BYTES, MOST_PEOPLE, MOST_COLUMNS = 1_000_000, 1_000, 200
MOST_ROWS, MOST_CELLS = 3 * MOST_PEOPLE, 40 * MOST_PEOPLE
TOO_LARGE = "A list can be up to 1 MB. Copy the players' rows into a new file."
TOO_LONG = f"A list can hold up to {MOST_PEOPLE:,} people. Cut it down to the club's players."


class Unclear(Mistake):
    """The list cannot be taken as it is, so none of it is."""

    def __init__(self, *problems: str) -> None:
        self.problems = [
            *problems[:10],
            *[f"And {len(problems) - 10} more."] * (len(problems) > 10),
        ]
        super().__init__("\n".join(self.problems), "list")


@dataclass
class ListRow:
    where: str
    cells: list[str]
    title: bool = False
    doubt: str = ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class ListPart:
    """Rows that share their columns. `doubt` is about what the columns hold."""

    labels: list[str]
    roles: list[Role]
    rows: list[ListRow]
    doubt: str = ""

    def examples(self, column: int) -> list[str]:
        return [row.cell(column) for row in self.rows if row.cell(column) and not row.title]


def quoted(*cells: str) -> str:
    text = ", ".join(cells)
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'
