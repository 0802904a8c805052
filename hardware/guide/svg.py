"""The few shapes that a wiring diagram needs."""

from html import escape

INK = "#22252a"
RED = "#d1242f"


def text(x: int, y: int, words: str, anchor: str = "start", fill: str = INK, more: str = "") -> str:
    return (
        f'<text x="{x}" y="{y + 4}" text-anchor="{anchor}" fill="{fill}"{more}>'
        f"{escape(words)}</text>"
    )


def title(x: int, y: int, words: str, anchor: str = "middle") -> str:
    return text(x, y, words, anchor, more=' font-weight="bold"')


def line(path: str, colour: str = INK) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="2"/>'


def block(x: int, y: int, width: int, height: int, fill: str = "#f3f4f6") -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4" fill="{fill}" '
        f'stroke="{INK}"/>'
    )


def dot(x: int, y: int, fill: str = INK, radius: int = 3) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def rail(x: int, y: int, name: str) -> str:
    """A tag to the right of a wire's end: all tags of one name are joined."""
    width, fill = (34, INK) if name == "GND" else (54, RED)
    shape = f'<path d="M{x} {y}l8 -9h{width}v18h-{width}z" fill="{fill}"/>'
    return shape + text(x + 6 + width // 2, y, name, "middle", "white")


def resistor(x: int, y: int, value: str) -> str:
    return block(x, y - 9, 56, 18, "white") + text(x + 28, y, value, "middle")


def switch(x: int, y: int) -> str:
    """Forty wide."""
    return dot(x, y) + line(f"M{x} {y}l36 -12") + dot(x + 40, y)


def led(x: int, y: int) -> str:
    """Sixteen wide, with its cathode on the left."""
    return line(f"M{x} {y - 9}v18M{x} {y}l16 -9v18z")
