"""What the table shows and sounds from moment to moment: the view, and passing news on top."""

import math
from collections import deque
from typing import NamedTuple

from bunco_device.play import sign_text
from bunco_device.play.sign_text import Pages
from bunco_device.play.sounds import Sound
from bunco_protocol import View
from bunco_protocol.moment import ROLLING
from bunco_protocol.wire import CHAIRS, Chair

FANFARE_S = 2.5
MOVES_S = 12.0
TOKEN_S = 10.0
_BUSY_TOKEN_S = 120.0  # for four moves of the token
# How long a phase may stand still before the table speaks up. It then does so every 15 s.
_REMIND_AFTER_S = {"ring": 5.0, "last": 15.0, "tie": 15.0}
_REMIND_EVERY_S = 15.0
_FANFARES = {"bunco": Sound.BUNCO, "triple": Sound.TRIPLE, "wipe_out": Sound.WIPE_OUT}


class Show(NamedTuple):
    signs: tuple[Pages, ...]  # chairs A to D
    lamps: str  # the chairs that are lit
    brightness: int
    volume: int


class _Notice(NamedTuple):
    pages: Pages
    until: float
    weak: bool  # gives way when the phase changes


class Announcer:
    def __init__(self) -> None:
        self.sounds: list[Sound] = []
        self.remind_at = math.inf
        self._reminded = False
        self._notices: dict[Chair, _Notice] = {}
        self._highest_roll = -1
        self._moves_until = self._token_until = -math.inf
        self._token_moved_at = deque([-math.inf] * 4, maxlen=4)

    def say(
        self, pages: Pages, until: float, chair: Chair | None = None, *, weak: bool = True
    ) -> None:
        """Put a notice on one sign, or on all four, in place of any other."""
        for each in (chair,) if chair else CHAIRS:
            self._notices[each] = _Notice(pages, until, weak)

    def hush(self) -> None:
        self._notices.clear()

    def notice_changes(self, old: View | None, new: View, now: float) -> None:
        """`old` is None for the first view of a start, in which nothing is news."""
        if old is None or (old.now.night, old.label) != (new.now.night, new.label):
            old, self._highest_roll = None, new.last.n if new.last else -1
        if old is None or (old.now, old.last, old.turn) != (new.now, new.last, new.turn):
            self.remind_at = now + _REMIND_AFTER_S.get(new.now.phase, math.inf)
            self._reminded = False
        if old is None or _moves(old) != _moves(new):
            self._moves_until = now + MOVES_S
        if old is None:
            return
        if old.now != new.now:
            self._notices = {chair: n for chair, n in self._notices.items() if not n.weak}
        if new.token and new.token != old.token:
            self._notice_token(new.token.holder, new, now)
        if new.last and new.last.n > self._highest_roll:
            self._highest_roll = new.last.n
            self._celebrate(new, new.last.kind, now)
        if new.now.phase == "seated" and old.now.phase in ROLLING and new.winners:
            self._show_result(new, now)
        if new.rung and not old.rung:
            self.sounds.append(Sound.BELL)
        elif new.now.phase == "playing" and old.now.phase in ("seated", "warm_up", "paused"):
            self.sounds.append(Sound.START)
        elif new.now.phase == "ring" != old.now.phase:
            self.sounds.append(Sound.REMINDER)

    def tick(self, now: float, *, online: bool) -> None:
        if now >= self.remind_at:
            self.remind_at, self._reminded = now + _REMIND_EVERY_S, True
            if online:
                self.sounds.append(Sound.REMINDER)

    def changes_at(self, now: float) -> float:
        ends = [self._moves_until, self._token_until, *(n.until for n in self._notices.values())]
        return min((end for end in ends if end > now), default=math.inf)

    def signs(self, view: View | Pages, troubles: Pages, now: float) -> tuple[Pages, ...]:
        """Without a view to go by, pass the pages that all four signs should show."""
        signs = []
        for chair in CHAIRS:
            notice = self._notices.get(chair)
            if notice and now < notice.until:
                signs.append(notice.pages)
            else:
                usual = self._usual(view, chair, now) if isinstance(view, View) else view
                signs.append(usual + troubles)
        return tuple(signs)

    def _usual(self, view: View, chair: Chair, now: float) -> Pages:
        phase = view.now.phase
        move = view.seats[CHAIRS.index(chair)].move
        if phase == "seated" and move and now < self._moves_until:
            return sign_text.move_pages(move, chair)
        if phase == "last" and self._reminded:
            return ("ROLL", "NOW") if chair == view.lamp else ("DONE?", "HOLD", "UNDO")
        usual = sign_text.pages(view, chair)
        if phase == "playing" and chair != view.lamp and now < self._token_until:
            return sign_text.token_pages(view) + usual
        return usual

    def _show_result(self, view: View, now: float) -> None:
        """The room's last table goes straight to its moves, and would never see who won."""
        for chair in CHAIRS:
            fanfare = self._notices.get(chair)
            first = fanfare.pages if fanfare and now < fanfare.until else ()
            pages = first + sign_text.result_pages(view, chair)
            self.say(pages, now + len(pages) * sign_text.PAGE_S, chair)
        self._moves_until += len(pages) * sign_text.PAGE_S

    def _notice_token(self, holder: str, view: View, now: float) -> None:
        """In a big room it moves every few seconds, and the news would crowd out the score."""
        self._token_moved_at.append(now)
        rare = now - self._token_moved_at[0] > _BUSY_TOKEN_S
        if rare or any(seat.name == holder for seat in view.seats):
            self._token_until = now + TOKEN_S

    def _celebrate(self, view: View, kind: str, now: float) -> None:
        if kind in _FANFARES:
            self.sounds.append(_FANFARES[kind])
        if word := {"bunco": view.spelling.upper(), "wipe_out": "WIPE OUT"}.get(kind):
            self.say((word,), now + FANFARE_S, weak=False)


def _moves(view: View) -> object:
    return view.now.phase == "seated" and [seat.move for seat in view.seats]
