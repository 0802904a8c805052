"""A throw that the camera refused or did not see: what the table says, and how it can be mended."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from bunco_device.play import sign_text
from bunco_device.play.bell import RETHROW_S
from bunco_device.play.sign_text import Pages
from bunco_device.play.sounds import Sound
from bunco_protocol import View
from bunco_protocol.moment import ROLLING, Moment
from bunco_protocol.reason import Reason
from bunco_protocol.report import RefusedThrow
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
    side: str | None = None


@dataclass
class _Throw:
    cure: str | None  # None for dice that may only have been put down, so that nothing is refused
    seen_from: Chair | None
    again_until: float
    play: object  # as it stood at the throw; None until the hub has had all that came before
    placed: Placed | None = None
    placed_until: float = -math.inf
    claimed_by: Chair | None = None  # she has pressed, and waits for an opponent
    reported: bool = False


class Unread:
    """The latest throw, for as long as it has not counted and nothing has taken its place."""

    def __init__(self) -> None:
        self._throw: _Throw | None = None
        self._answered: Placed | None = None  # they show again once her arm has left its button

    @property
    def seen_from(self) -> Chair | None:
        return self._throw.seen_from if self._throw else None

    @property
    def refused(self) -> bool:
        return self._throw is not None and self._throw.cure is not None

    def begin(
        self,
        cure: str | None,
        seen_from: Chair | None,
        view: View | None,
        now: float,
        placed: Placed | None = None,
    ) -> None:
        """`view` is None if the hub has yet to answer an earlier roll."""
        again_until = now + RETHROW_S if cure else -math.inf
        play = view and _play(view)
        self._throw = _Throw(cure, seen_from, again_until, play, placed, reported=bool(cure))

    def end(self) -> None:
        self._answered = self._throw.placed if self._throw else self._answered
        self._throw = None

    def follow(self, old: View, new: View, *, settled: bool) -> None:
        """The bell does not end it. Any other roll, undo or correction does."""
        if throw := self._throw:
            throw.play = throw.play or (_play(new) if settled else None)
            stopped = old.now.phase != new.now.phase and new.now.phase not in ROLLING
            if stopped or throw.play not in (None, _play(new)):
                self.end()

    def is_same_throw(self, placed: Placed, chair: Chair | None, view: View) -> bool:
        """Whether these dice are the refused throw laid right, or an offer seen again."""
        if placed is self._answered:
            return True
        if self.refused:
            return chair is None or chair in (self.seen_from, view.lamp)
        return bool(self._throw and self._throw.placed and self._throw.placed.dice == placed.dice)

    def place(self, placed: Placed | None, now: float) -> None:
        if (throw := self._throw) and not (placed and placed is self._answered):
            if placed and placed != throw.placed:
                throw.placed, throw.claimed_by = placed, None
            hidden_until = min(throw.placed_until, now + _ARM_IN_THE_WAY_S)
            throw.placed_until = math.inf if placed else hidden_until

    def placed(self, now: float) -> Placed | None:
        return self._throw.placed if self._throw and now < self._throw.placed_until else None

    def take_ignored(self, saw: Moment) -> RefusedThrow | None:
        """An offer of which the hub has yet to be told. It is given once."""
        throw = self._throw
        if not (throw and throw.placed and len(throw.placed.dice) == 3) or throw.reported:
            return None
        throw.reported, (dice, picture, _) = True, throw.placed
        return RefusedThrow(
            saw=saw, reason=Reason.UNCLEAR, picture=picture, seen_from=throw.seen_from, offered=dice
        )

    def on_show(self, now: float) -> bool:
        throw = self._throw
        return throw is not None and now < max(throw.again_until, throw.placed_until)

    def changes_at(self, now: float) -> float:
        ends = (self._throw.again_until, self._throw.placed_until) if self._throw else ()
        return min((end for end in ends if end > now), default=math.inf)

    def may_be_hers(self, chair: Chair, view: View, *, online: bool) -> bool:
        """With no lamp to go by, anyone may be the roller."""
        lit = view.lamp if online and view.now.phase in ROLLING else None
        return lit is None or chair in (lit, self.seen_from)

    def claim(self, chair: Chair) -> None:
        if self._throw:
            self._throw.claimed_by = chair

    def roller_facing(self, chair: Chair, view: View, *, online: bool) -> Chair | None:
        """Whose the dice are, if that is plain and this chair is her opponent."""
        roller = self._roller(view, online=online)
        return roller if roller and (roller in "AC") != (chair in "AC") else None

    def _roller(self, view: View, *, online: bool) -> Chair | None:
        if self._throw and self._throw.claimed_by:
            return self._throw.claimed_by
        return view.lamp if online and self.seen_from in (None, view.lamp) else None

    def pages(self, chair: Chair, view: View, now: float, *, online: bool) -> Pages:
        if (throw := self._throw) is None:
            return ()
        hers, placed = self.may_be_hers(chair, view, online=online), self.placed(now)
        if placed and needs_an_opponent(placed, view) and self._roller(view, online=online):
            facing = self.roller_facing(chair, view, online=online)
            pages = sign_text.guarded_pages(placed.dice, opponent=facing is not None)
        elif placed and (hers or throw.cure):
            pages = sign_text.placed_pages(placed.dice, hers=hers)
        elif throw.cure and now < throw.again_until:
            cure = _IN_ENGLISH.get(throw.cure, throw.cure.capitalize())
            pages = sign_text.said("Roll again" if hers else "Not counted", "AGAIN")
            pages += sign_text.said(cure, throw.cure) * hers
        else:
            return ()
        in_play = online and view.now.phase in ROLLING
        return pages + (sign_text.standing(view, chair) if in_play else ())


def needs_an_opponent(placed: Placed, view: View) -> bool:
    """Anyone can lay three dice down as a Bunco."""
    return any(placed.dice == (face,) * 3 for face in view.guarded)


def is_a_pass(dice: tuple[int, ...], chair: Chair | None, view: View) -> bool:
    """After a miss the dice move on: with the faces that they had, or from whoever missed.

    A side can be wrong, so it alone never hides dice that would score.
    """
    last = view.last
    if last is None or view.now.phase not in ROLLING or view.turn == last.chair:
        return False
    scores = view.target in dice or len(set(dice)) == 1
    return dice == last.dice or (chair == last.chair != view.lamp and not scores)


def is_a_throw(dice: tuple[int, ...], chair: Chair | None, view: View) -> bool:
    """After she scores they stay with her, so new faces from her own side are her next throw.

    One new face may be a die that was tipped over, and three alike are worth laying down.
    """
    last = view.last
    if last is None or last.made_up or view.now.phase not in ROLLING or view.turn != last.chair:
        return False
    turned = (Counter(dice) - Counter(last.dice)).total()
    return chair is not None and chair == view.lamp and turned > 1 and len(set(dice)) > 1


def _play(view: View) -> object:
    now = view.now
    return now.night, now.round, now.attempt, view.last, view.amended, view.roll_off
