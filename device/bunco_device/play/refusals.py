"""A throw that the camera saw but would not read: what the table says, and how it can be mended."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from bunco_device.play import sign_text
from bunco_device.play.sign_text import Pages
from bunco_device.play.sounds import Sound
from bunco_protocol import View
from bunco_protocol.wire import Chair

_ARM_IN_THE_WAY_S = 1.5  # she may hide the dice as she reaches for her button

# By the reader's reason: what the roller should do, and advice for the ready check.
_CURES = {
    "too few": ("", "A die is missing or hard to see. Check that the camera sees the whole tray."),
    "too many": ("ONLY {}", "There are too many dice, or something like one, in the tray."),
    "cocked": ("", "A die is leaning. Throw again."),
    "stacked": ("", "One die is on another. Throw again."),
    "covered": ("HANDS OFF", "Something is between the camera and the dice."),
    "moving": ("GENTLY", "The dice did not come to rest. Check that the camera's mast is steady."),
    "too dark": ("MORE LIGHT", "The tray is too dark. Bring a lamp closer."),
    "snatched": ("WAIT FOR BEEP", "The dice were picked up too soon. Wait for the beep."),
}
_UNSURE = ("", "The pips are hard to make out. Try more light, less glare or plainer dice.")


def refusal(reason: str, dice: int = 3) -> tuple[Sound, str, str]:
    """The sound, the words for the roller's sign, and advice for the ready check."""
    words, advice = _CURES.get(reason, _UNSURE)
    sound = Sound.SNATCHED if reason == "snatched" else Sound.AGAIN
    return sound, words.format(dice) or ("ONE DIE" if dice == 1 else f"ALL {dice}"), advice


class Placed(NamedTuple):
    dice: tuple[int, ...]
    picture: str | None


@dataclass
class Unread:
    """The latest throw was refused, and nothing has taken its place yet."""

    cure: str
    seen_from: Chair | None
    view: View
    again_until: float
    delivered: bool = False  # whether `view` takes in all that came before the throw
    _placed: Placed | None = None
    _placed_until: float = -math.inf

    def stands(self, view: View) -> bool:
        """The bell does not end it. Any other roll, undo or correction does."""
        return _play(view) == _play(self.view)

    def place(self, placed: Placed | None, now: float) -> None:
        if placed:
            self._placed, self._placed_until = placed, math.inf
        else:
            self._placed_until = min(self._placed_until, now + _ARM_IN_THE_WAY_S)

    def placed(self, now: float) -> Placed | None:
        return self._placed if now < self._placed_until else None

    def changes_at(self, now: float) -> float:
        ends = (self.again_until, self._placed_until)
        return min((end for end in ends if end > now), default=math.inf)

    def pages(self, now: float, *, hers: bool) -> Pages:
        if placed := self.placed(now):
            return sign_text.placed_pages(placed.dice, hers=hers)
        if now >= self.again_until:
            return ()
        return ("AGAIN", self.cure) if hers else ("AGAIN",)


def _play(view: View) -> object:
    now = view.now
    return now.night, now.round, now.attempt, view.last, view.amended, view.roll_off
