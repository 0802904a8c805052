"""The signs' two fonts. A glyph is its columns from the left, with bit 0 on top.

Both are seven dots tall, for old eyes across a table. No glyph has a blank column, and no two
look alike, so that text can be read back from the dots.
"""

import re
import string

from luma.core.legacy.font import LCD_FONT

Font = dict[str, bytes]

DICE = "⚀⚁⚂⚃⚄⚅"


def _sheet(characters: str, art: str) -> Font:
    """Glyphs from a drawing of them in a row, one blank column or more apart."""
    rows = art.strip("\n").split("\n")
    columns = bytes(
        sum((row[x : x + 1] == "#") << y for y, row in enumerate(rows))
        for x in range(max(map(len, rows)))
    )
    return dict(zip(characters, re.findall(rb"[^\0]+", columns), strict=True))


# Lit faces with dark pips: bare pips run together when three dice stand in a row.
_DICE = _sheet(
    DICE,
    """
####### ####### ####### ####### ####### #######
####### ##### # ##### # # ### # # ### # # ### #
####### ####### ####### ####### ####### #######
### ### ####### ### ### ####### ### ### # ### #
####### ####### ####### ####### ####### #######
####### # ##### # ##### # ### # # ### # # ### #
####### ####### ####### ####### ####### #######
""",
)

_LCD = {
    character: bytes(LCD_FONT[ord(character)]).strip(b"\0")
    for character in string.ascii_uppercase + string.digits + "!#$%&'()*+,./:;<=>?@_"
}

WIDE: Font = {**_LCD, **_DICE, "-": b"\x08\x08\x08"}

NARROW: Font = {
    **WIDE,
    **_sheet(
        string.ascii_uppercase[:13],
        """
 #  ##   ## ##  ### ###  ## # # ###   # # # #   #   #
# # # # #   # # #   #   #   # #  #    # # # #   ## ##
# # # # #   # # #   #   #   # #  #    # ##  #   # # #
### ##  #   # # ##  ##  # # ###  #    # #   #   # # #
# # # # #   # # #   #   # # # #  #    # ##  #   #   #
# # # # #   # # #   #   # # # #  #  # # # # #   #   #
# # ##   ## ##  ### #    ## # # ###  #  # # ### #   #
""",
    ),
    **_sheet(
        string.ascii_uppercase[13:],
        """
#  #  #  ##   #  ##   ## ### # # # # #   # # # # # ###
## # # # # # # # # # #    #  # # # # #   # # # # #   #
## # # # # # # # # # #    #  # # # # #   # # # # #   #
# ## # # ##  # # ##   #   #  # # # # # # #  #   #   #
# ## # # #   # # # #   #  #  # # # # # # # # #  #  #
#  # # # #   ##  # #   #  #  # #  #  ## ## # #  #  #
#  #  #  #    ## # # ##   #  ###  #  #   # # #  #  ###
""",
    ),
    **_sheet(
        string.digits + "-.'+?",
        """
###  #  ### ### # # ### ### ### ### ###      #     ##
# # ##    #   # # # #   #     # # # # #      #       #
# #  #    #   # # # #   #     # # # # #         #    #
# #  #  ###  ## ### ### ###  #  ### ### ##     ###  #
# #  #  #     #   #   # # #  #  # #   #         #   #
# #  #  #     #   #   # # #  #  # #   #
### ### ### ###   # ### ###  #  ### ###    #        #
""",
    ),
}
