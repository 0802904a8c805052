"""A tall picture in the kit's colours, drawn from the top down."""

import io
import unicodedata
from contextlib import suppress
from functools import cache

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont, ImageOps, features

PLUM, CARD, BERRY, CREAM = "#2d1036", "#431c50", "#c2185b", "#fff6ec"
GOLD, MINT, PINK = "#ffc83d", "#6fe3cf", "#ff9ec4"
WIDTH, MARGIN = 1080, 60
# What Windows, a Mac and Linux come with, then their fonts for other scripts. Pillow finds them.
FONTS = (
    *("segoeuib.ttf", "Arial Rounded Bold.ttf", "Arial Bold.ttf", "Roboto-Bold.ttf"),
    *("DejaVuSans-Bold.ttf", "LiberationSans-Bold.ttf", "msyhbd.ttc", "malgunbd.ttf"),
    *("NirmalaB.ttf", "Arial Unicode.ttf", "NotoSansCJK-Bold.ttc"),
)
_PIPS = ("", "4", "26", "246", "0268", "02468", "023568")  # places in a grid of three by three


@cache
def _fonts() -> list[ImageFont.FreeTypeFont]:
    found = []
    for name in FONTS:
        with suppress(OSError):
            found.append(ImageFont.truetype(name, 20))
    last_resort = ImageFont.load_default(20)  # Pillow's own, with little more than ASCII
    assert isinstance(last_resort, ImageFont.FreeTypeFont)
    return [*found, last_resort]


@cache
def _has(font: ImageFont.FreeTypeFont, letter: str) -> bool:
    joins = unicodedata.bidirectional(letter) in ("R", "AL") or "\u0900" <= letter < "\u1100"
    if joins and not features.check("raqm"):
        return False  # it would come out backwards, or in pieces
    return letter == " " or bytes(font.getmask(letter)) != bytes(font.getmask("\uffff"))


def lettered(text: str) -> tuple[str, ImageFont.FreeTypeFont]:
    """The font that has most of the letters. Any that it lacks are spelt in plain ones."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    font = max(_fonts(), key=lambda font: sum(_has(font, letter) for letter in text))
    kept = [c for c in text if _has(font, c) or unicodedata.category(c) != "So"]  # not an emoji
    return "".join(c if _has(font, c) else anyascii(c) for c in kept or text), font


class Canvas:
    def __init__(self) -> None:
        self._image = Image.new("RGB", (WIDTH, 6000), PLUM)
        self.pen = ImageDraw.Draw(self._image)
        self.y = 0
        self._bunting(1)
        self.y = 90

    def write(
        self, text: str, x: float, y: float, size: int, colour: str, room: int = WIDTH - 2 * MARGIN
    ) -> None:
        """Too long a text is set smaller and, if that is not enough, cut short."""
        text, font = lettered(text)
        fits = room * 0.97 * font.size / max(1, font.getlength(text))
        font = font.font_variant(size=int(max(min(size, fits), min(size, 28))))
        while font.getlength(text) > room:
            text = text.removesuffix("...")[:-1] + "..."
        self.pen.text((x, y), text, colour, font, anchor="mm")

    def line(self, text: str, size: int, colour: str = CREAM) -> None:
        self.write(text, WIDTH / 2, self.y + size * 0.65, size, colour)
        self.y += int(size * 1.35)

    def heading(self, text: str) -> None:
        self.pen.line((MARGIN, self.y + 24, WIDTH - MARGIN, self.y + 24), CARD, 6)
        self.y += 46
        self.line(text.upper(), 36, PINK)

    def tile(self, x: float, y: float, side: float, colour: str) -> None:
        box = (x - side / 2, y - side / 2, x + side / 2, y + side / 2)
        self.pen.rounded_rectangle(box, side // 5, colour)

    def die(self, face: int, x: float, y: float, side: float, colour: str = CREAM) -> None:
        self.tile(x, y, side, colour)
        for pip in map(int, _PIPS[face]):
            across, down, r = x + (pip % 3 - 1) * side / 4, y + (pip // 3 - 1) * side / 4, side / 11
            self.pen.ellipse((across - r, down - r, across + r, down + r), PLUM)

    def photograph(self, jpeg: bytes) -> bool:
        """False if it is no small photograph, such as a tray keeps."""
        try:
            found = Image.open(io.BytesIO(jpeg), formats=["JPEG"])
            if max(found.size) > 2000:
                return False
            photo = ImageOps.contain(found.convert("RGB"), (640, 440))
        except (OSError, Image.DecompressionBombError):
            return False
        photo = ImageOps.expand(photo, 12, CREAM)
        self._image.paste(photo, ((WIDTH - photo.width) // 2, self.y + 14))
        self.y += photo.height + 24
        return True

    def png(self) -> bytes:
        self.y += 100
        self._bunting(-1)
        file = io.BytesIO()
        self._image.crop((0, 0, WIDTH, self.y)).save(file, "PNG")
        return file.getvalue()

    def _bunting(self, down: int) -> None:
        for n, x in enumerate(range(0, WIDTH, 60)):
            flag = [(x, self.y), (x + 60, self.y), (x + 30, self.y + 56 * down)]
            self.pen.polygon(flag, (GOLD, BERRY, MINT, PINK)[n % 4])
