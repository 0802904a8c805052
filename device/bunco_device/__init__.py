"""The program on each table's Pi. docs/table.md describes it."""

__all__: list[str] = []
