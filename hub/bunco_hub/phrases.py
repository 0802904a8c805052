"""Money, counts and lists of names, as a sentence has them."""

from collections.abc import Sequence


def money(cents: int) -> str:
    return f"${cents / 100:,.2f}".removesuffix(".00")


def plural(count: int, one: str, many: str | None = None) -> str:
    return f"{count} {one if count == 1 else many or one + 's'}"


def listed(names: Sequence[str]) -> str:
    *first, last = list(names) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def a_few(names: Sequence[str]) -> str:
    return listed(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} more"])


def score_in_words(points: tuple[int, int]) -> str:
    return "{}\N{EN DASH}{}".format(*points)
