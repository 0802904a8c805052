"""A throw that the camera saw but would not read: what the table says, and how it can be mended."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from bunco_device.play import sign_text
from bunco_device.play.bell import RETHROW_S
from bunco_device.play.sign_text import Pages
from bunco_device.play.sounds import Sound
from bunco_protocol import View
from bunco_protocol.moment import ROLLING
from bunco_protocol.reason import Reason
from bunco_protocol.wire import Chair

_ARM_IN_THE_WAY_S = 1.5  # she may hide the dice as she reaches for her button

# What the roller should do, and advice for the ready check.
_CURES = {
    Reason.TOO_FEW: (
        "",
        "A die is missing or hard to see. Check that the camera sees the whole tray.",
    ),
    Reason.TOO_MANY: ("ONLY {}", "There are too many dice, or something like one, in the tray."),
    Reason.COCKED: ("", "A die is leaning. Throw again."),
    Reason.STACKED: ("", "One die is on another. Throw again."),
    Reason.COVERED: ("HANDS OFF", "Something is between the camera and the dice."),
    Reason.MOVING: (
        "GENTLY",
        "The dice did not come to rest. Check that the camera's mast is steady.",
    ),
    Reason.TOO_DARK: ("MORE LIGHT", "The tray is too dark. Bring a lamp closer."),
    Reason.UNCLEAR: ("TOSS THEM", "The dice hardly tumbled. Toss them into the tray."),
    Reason.SNATCHED: ("WAIT FOR BEEP", "The dice were picked up too soon. Wait for the beep."),
}
_IN_ENGLISH = {
    "ALL 3": "All three dice",
    "ONLY 3": "Only three dice",
    "ONLY 1": "Only one die",
    "WAIT FOR BEEP": "Wait for the beep",
}
_UNSURE = ("", "The pips are hard to make out. Try more light, less glare or plainer dice.")


def refusal(reason: str, dice: int = 3) -> tuple[Sound, str, str]:
    """The sound, the words for the roller's sign, and advice for the ready check."""
    words, advice = _CURES.get(Reason(reason), _UNSURE)
    sound = Sound.SNATCHED if reason == Reason.SNATCHED else Sound.AGAIN
    return sound, words.format(dice) or ("ONE DIE" if dice == 1 else f"ALL {dice}"), advice


class Placed(NamedTuple):
    dice: tuple[int, ...]
    picture: str | None


@dataclass
class _Refused:
    cure: str
    seen_from: Chair | None
    again_until: float
    play: object  # as it stood at the throw; None until the hub has had all that came before
    placed: Placed | None = None
    placed_until: float = -math.inf


class Unread:
    """The latest throw, for as long as it is refused and nothing has taken its place."""

    def __init__(self) -> None:
        self._throw: _Refused | None = None

    @property
    def seen_from(self) -> Chair | None:
        return self._throw.seen_from if self._throw else None

    def begin(self, cure: str, seen_from: Chair | None, view: View | None, now: float) -> None:
        """`view` is None if the hub has yet to answer an earlier roll."""
        self._throw = _Refused(cure, seen_from, now + RETHROW_S, view and _play(view))

    def end(self) -> None:
        self._throw = None

    def follow(self, old: View, new: View, *, settled: bool) -> None:
        """The bell does not end it. Any other roll, undo or correction does."""
        if throw := self._throw:
            throw.play = throw.play or (_play(new) if settled else None)
            stopped = old.now.phase != new.now.phase and new.now.phase not in ROLLING
            if stopped or throw.play not in (None, _play(new)):
                self.end()

    def place(self, placed: Placed | None, now: float) -> None:
        if self._throw and placed:
            self._throw.placed, self._throw.placed_until = placed, math.inf
        elif self._throw:
            self._throw.placed_until = min(self._throw.placed_until, now + _ARM_IN_THE_WAY_S)

    def placed(self, now: float) -> Placed | None:
        return self._throw.placed if self._throw and now < self._throw.placed_until else None

    def on_show(self, now: float) -> bool:
        throw = self._throw
        return throw is not None and now < max(throw.again_until, throw.placed_until)

    def changes_at(self, now: float) -> float:
        ends = (self._throw.again_until, self._throw.placed_until) if self._throw else ()
        return min((end for end in ends if end > now), default=math.inf)

    def may_be_hers(self, chair: Chair, view: View, *, online: bool) -> bool:
        """With no lamp to go by, anyone may be the roller."""
        return not online or view.now.phase not in ROLLING or chair in (view.lamp, self.seen_from)

    def pages(self, chair: Chair, view: View, now: float, *, online: bool) -> Pages:
        if self._throw is None:
            return ()
        hers = self.may_be_hers(chair, view, online=online)
        if placed := self.placed(now):
            pages = sign_text.placed_pages(placed.dice, hers=hers)
        elif now < self._throw.again_until:
            cure = _IN_ENGLISH.get(self._throw.cure, self._throw.cure.capitalize())
            pages = sign_text.said("Roll again" if hers else "Not counted", "AGAIN")
            pages += sign_text.said(cure, self._throw.cure) * hers
        else:
            return ()
        in_play = online and view.now.phase in ROLLING
        return pages + (sign_text.standing(view, chair) if in_play else ())


def _play(view: View) -> object:
    now = view.now
    return now.night, now.round, now.attempt, view.last, view.amended, view.roll_off
