"""What the table shows and sounds from moment to moment, from its views and the time alone.

It remembers when things happened, and not what the signs said about them: the words come from the
latest view. So no result or fanfare can outlast the undo or correction that ends it.
"""

import math
from collections import deque
from operator import attrgetter
from typing import NamedTuple

from bunco_device.play import sign_text
from bunco_device.play.sign_text import PAGE_S, Pages, said
from bunco_device.play.sounds import Sound, phase_sounds, roll_sounds
from bunco_protocol import View
from bunco_protocol.moment import IN_A_ROUND
from bunco_protocol.view import ShiftOffer
from bunco_protocol.wire import CHAIRS, Chair

GLANCE_S = 0.8  # for a notice that stands in front of a change in the game
NOTICE_S = 4.0
HEADLINE_S = 6.0
RESULT_S = 4.0
MOVES_S = 12.0
OFFER_S = 12.0
TOKEN_S = 15.0
GAP_S = 20.0
LULL_S = 2.5  # with no roll, after which other news may come before the score
_BUSY_TOKEN_S = 120.0  # for four moves of the token
# How long a phase may stand still before the table speaks up. It then does so every 15 s.
_REMIND_AFTER_S = {"ring": 5.0, "last": 15.0, "tie": 15.0}
_REMIND_EVERY_S = 15.0


_play = attrgetter("now", "last", "turn", "points", "amended", "moved", "roll_off")


class Show(NamedTuple):
    signs: tuple[Pages, ...]  # chairs A to D
    lamps: str  # the chairs that are lit
    brightness: int
    volume: int
    names: tuple[str | None, ...] = (None,) * 4  # whom each sign speaks to


class _Notice(NamedTuple):
    pages: Pages
    until: float


class _News(NamedTuple):
    """What the latest change in the game brought. The next change ends it."""

    at: float = -math.inf
    roll: bool = False
    moved: bool = False
    phase: bool = False


class Announcer:
    def __init__(self) -> None:
        self.sounds: list[Sound] = []
        self.remind_at = math.inf
        self._reminded = False
        self._notices: dict[Chair, _Notice] = {}
        self._news = _News()
        self._highest_roll = self._highest_move = -1
        self._result_until = self._moves_until = self._offer_until = self._token_until = -math.inf
        self._gap_until = -math.inf
        self._token_moved_at = deque([-math.inf] * 4, maxlen=4)

    def say(self, pages: Pages, until: float, chair: Chair | None = None) -> None:
        """Put a notice on one sign, or on all four, in place of any other."""
        for each in (chair,) if chair else CHAIRS:
            self._notices[each] = _Notice(pages, until)

    def announce(self, sound: Sound, pages: Pages, until: float) -> None:
        self.sounds.append(sound)
        self.say(pages, until)

    def hush(self, at: float = -math.inf) -> None:
        """End every notice: at once, or by this time."""
        self._notices = {c: n._replace(until=min(n.until, at)) for c, n in self._notices.items()}

    def offer(self, view: View, now: float) -> ShiftOffer | None:
        """The shift that is on show, which is the only one that a press may accept."""
        return view.shift if now < self._offer_until else None

    def withdraw_offer(self) -> None:
        self._offer_until = -math.inf

    def notice_changes(self, old: View | None, new: View, now: float, *, live: bool = True) -> None:
        """`old` is None for the first view of a start, in which nothing is news.

        Rolls are not `live` while the hub catches up with a table that was offline.
        """
        if old is None or (old.now.night, old.label) != (new.now.night, new.label):
            old, self._highest_roll, self._highest_move = None, -1, -1
        roll, move = new.last.n if new.last else -1, new.moved.n if new.moved else -1
        news = _News(now, live and roll > self._highest_roll, move > self._highest_move)
        self._highest_roll = max(self._highest_roll, roll)
        self._highest_move = max(self._highest_move, move)
        if old is None or (old.now, old.last, old.turn) != (new.now, new.last, new.turn):
            self.remind_at = now + _REMIND_AFTER_S.get(new.now.phase, math.inf)
            self._reminded = False
        if old is None:
            self._news, self._moves_until = _News(), now + MOVES_S
            self._result_until = self._offer_until = -math.inf
            return
        if not same_play(old, new):
            self._news = news._replace(phase=old.now.phase != new.now.phase)
            self.hush(now if news.roll or old.now != new.now else now + GLANCE_S)
            self.sounds += [Sound.FIXED] * news.moved + (roll_sounds(new) if news.roll else [])
        self.sounds += phase_sounds(old, new)
        self._notice_moves(old, new, now)
        if new.token and new.token != old.token:
            self._notice_token(new.token.holder, new, now)
        if new.shift and new.shift != old.shift:
            self._offer_until = now + OFFER_S
            self.hush()
        if new.gap and new.gap != old.gap:
            self._gap_until = now + GAP_S
            self.sounds.append(Sound.TROUBLE)

    def tick(self, now: float, *, online: bool) -> None:
        if now >= self.remind_at:
            self.remind_at, self._reminded = now + _REMIND_EVERY_S, True
            if online:
                self.sounds.append(Sound.REMINDER)

    def changes_at(self, now: float) -> float:
        ends = [self._result_until, self._moves_until, self._offer_until, self._token_until]
        ends += [self._gap_until, self._news.at + HEADLINE_S]
        ends += [notice.until for notice in self._notices.values()]
        if now < self._token_until:
            ends.append(self._news.at + LULL_S)
        return min((end for end in ends if end > now), default=math.inf)

    def notice(self, chair: Chair, now: float) -> Pages:
        notice = self._notices.get(chair)
        return notice.pages if notice and now < notice.until else ()

    def pages(self, view: View, chair: Chair, now: float) -> Pages:
        """What a sign says of the game, when it has no notice."""
        gap = sign_text.gap_pages(view.gap) if view.gap and now < self._gap_until else ()
        return self._game_pages(view, chair, now) + gap

    def _game_pages(self, view: View, chair: Chair, now: float) -> Pages:
        phase = view.now.phase
        if offer := self.offer(view, now):
            return sign_text.shift_pages(offer, chair)
        if phase == "seated" and now < self._result_until:
            return self._headline(view, chair, now) + sign_text.result_pages(view, chair)
        move = view.seats[CHAIRS.index(chair)].move
        if phase == "seated" and move and now < self._moves_until:
            return sign_text.move_pages(move, chair)
        if phase == "last" and self._reminded:
            done = said("All done? Hold Undo", "DONE?", "HOLD", "UNDO")
            return said("Roll now", "ROLL", "NOW") if chair == view.lamp else done
        usual = sign_text.pages(view, chair)
        lull = self._news.at + LULL_S <= now
        if phase == "playing" and chair != view.lamp and lull and now < self._token_until:
            return sign_text.token_pages(view) + usual
        first = self._headline(view, chair, now) if phase in (*IN_A_ROUND, "over") else ()
        return first + tuple(page for page in usual if page not in first)

    def addressee(self, view: View, chair: Chair, now: float) -> str | None:
        """A notice that hides the moves for a moment does not change who sits there."""
        pages = self.notice(chair, now) + self.pages(view, chair, now)
        return sign_text.addressee(view, chair, pages)

    def _headline(self, view: View, chair: Chair, now: float) -> Pages:
        news = self._news
        if now >= news.at + HEADLINE_S:
            return ()
        return (
            *(sign_text.FIXED if news.moved else ()),
            *(sign_text.fanfare(view) if news.roll else ()),
            *(sign_text.call(view) if news.phase else ()),
            *(sign_text.thrown(view, chair) if news.roll else ()),
        )

    def _notice_moves(self, old: View, new: View, now: float) -> None:
        """Taking back an opening ring comes here too, but its result and moves are old news."""
        if new.now.phase != "seated":
            self._result_until = -math.inf
        elif old.now.phase in IN_A_ROUND and old.now.round >= new.now.round:
            return
        elif old.now.phase != "seated" or _moves(old) != _moves(new):
            # The room's last table goes straight to its moves, and would never see who won.
            seen = old.now.phase == "done" and old.winners == new.winners
            if old.now.phase in IN_A_ROUND and new.winners and not seen:
                longer = self._news.moved + (self._news.roll and bool(sign_text.fanfare(new)))
                self._result_until = now + RESULT_S + longer * PAGE_S
            self._moves_until = max(now, self._result_until) + MOVES_S

    def _notice_token(self, holder: str, view: View, now: float) -> None:
        """In a big room it moves every few seconds, and the news would crowd out the score."""
        self._token_moved_at.append(now)
        rare = now - self._token_moved_at[0] > _BUSY_TOKEN_S
        if rare or any(seat.name == holder for seat in view.seats):
            self._token_until = now + TOKEN_S


def same_play(one: View, other: View) -> bool:
    return _play(one) == _play(other)


def _moves(view: View) -> object:
    return [seat.move for seat in view.seats]
