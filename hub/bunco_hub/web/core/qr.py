"""QR codes, for a page or a terminal."""

import io
from functools import lru_cache
from itertools import groupby

import segno

_QUIET = 3


@lru_cache(maxsize=256)
def qr_path(text: str) -> tuple[int, str]:
    """The side of the code, and an SVG path that strokes its dark runs."""
    # Choosing the best of the eight masks takes long enough to be felt at a hundred tables.
    rows = [list(row) for row in segno.make_qr(text, mask=2).matrix_iter(border=_QUIET)]
    strokes = []
    for y, row in enumerate(rows):
        runs = [(dark, len(list(run))) for dark, run in groupby(row)]
        strokes.append(f"M0 {y}.5" + "".join(f"h{n}" if dark else f"m{n} 0" for dark, n in runs))
    return len(rows), "".join(strokes)


def qr_text(text: str) -> str:
    drawn = io.StringIO()
    segno.make_qr(text).terminal(drawn, border=2, compact=True)
    return drawn.getvalue()
