"""Players who are not by the book. They keep the turn in their heads, and never look at a lamp."""

from collections.abc import Callable
from typing import Literal

from bunco_device.play.sign_text import guarded_pages, placed_pages
from bunco_hub.rules import HouseRules
from bunco_hub.rules.game.roll import judge
from bunco_protocol.wire import CHAIRS
from bunco_sim import CannotPlay
from bunco_sim.dice import Dice, throw_dice
from bunco_sim.table import DIE_ON_THE_FLOOR, MOST_TRIES, SIDES, VirtualTable

Deed = Literal[
    "out_of_turn",
    "pushed",
    "set_down",
    "snatched",
    "ignored_again",
    "placed",
    "rethrown",
    "unseen",  # neither read nor refused; they count it and play on
]

_ANYONE_STARTS = 0.3  # of games
_SNATCHED = 0.04  # of throws
_PUSHED, _SET_DOWN = 0.2, 0.1  # of turns passed on


class CarelessHands:
    """One table's four. `tell` hears of each lapse, and the name of whoever made it."""

    def __init__(self, table: VirtualTable, tell: Callable[[Deed, str | None], object]) -> None:
        self._table, self._tell = table, tell
        self._chance = table.chance
        self._game: object = None
        self._turn = 0

    @property
    def side(self) -> str:
        """Where the next throw comes from."""
        self._begin_game()
        return SIDES[self._thrower]

    async def throw(self, rules: HouseRules) -> tuple[int, Dice]:
        """One throw that the players count: the chair whose turn it was, and the dice."""
        table, side = self._table, self.side
        view = table.look.view
        for _ in range(MOST_TRIES):
            dice = throw_dice(self._chance)
            worth = judge(rules, view.target or 1, dice)
            if await self._stands(dice, side, scores=worth.kind != "miss"):
                break
            self._note("rethrown")
        else:
            raise CannotPlay(f"The reader refused {MOST_TRIES} throws running. Try another --seed.")
        chair = self._turn
        if not worth.keeps_dice or (view.now.phase == "tie" and rules.ties == "sudden_death"):
            await self._pass_the_dice(side, rules)
        elif table.in_hand:
            await table.set_down(dice, side)
        await table.catch_up()
        return chair, dice

    @property
    def _thrower(self) -> int:
        """A ghost's partner throws for it."""
        return self._turn if self._table.look.view.seats[self._turn].name else (self._turn + 2) % 4

    def _begin_game(self) -> None:
        view = self._table.look.view
        if self._game == (game := (view.now.night, view.now.round, view.now.attempt)):
            return
        self._game, self._turn = game, CHAIRS.index(view.turn or "A")
        if view.last is None and self._chance.random() < _ANYONE_STARTS:
            lit = self._turn
            self._turn = self._chance.choice([n for n, seat in enumerate(view.seats) if seat.name])
            if self._turn != lit:
                self._note("out_of_turn")

    async def _stands(self, dice: Dice, side: str, *, scores: bool) -> bool:
        """Throw. Returns False if they agree that it does not count, and she must throw again."""
        table, luck = self._table, self._chance.random()
        if luck < DIE_ON_THE_FLOOR:
            await table.toss(dice, side, drop_one=True)
            return False
        if luck > 1 - _SNATCHED:
            self._note("snatched")
            verdict = await table.snatch(dice, side)
        else:
            verdict = await table.toss(dice, side)
        if verdict == "refused" and scores:
            return await self._place(dice, side)
        if verdict != "read":
            self._note("ignored_again" if verdict else "unseen")
        return True

    async def _place(self, dice: Dice, side: str) -> bool:
        table = self._table
        await table.pick_up(side)
        await table.set_down(dice, side)
        asking = placed_pages(dice, hers=True)
        waiting, opponent = guarded_pages(dice, opponent=False), (self._thrower + 1) % 4
        if (await table.catch_up()).signs[self._thrower][:3] not in (asking, waiting):
            return False
        self._note("placed")
        await table.press(CHAIRS[self._thrower])
        if table.look.signs[self._thrower][:3] == waiting:
            await table.press(CHAIRS[opponent])
        return True

    async def _pass_the_dice(self, side: str, rules: HouseRules) -> None:
        table, luck = self._table, self._chance.random()
        deed: Deed | None = "pushed" if luck < _PUSHED else None
        if table.in_hand or luck > 1 - _SET_DOWN:
            deed = "set_down"
        if deed and not table.in_hand:
            self._note(deed)
        self._turn = rules.next_chair(self._turn)
        if deed == "pushed":
            await table.camera.push(table.program, side, SIDES[self._thrower])
        elif deed:
            await table.pick_up(side)
            await table.set_down(throw_dice(self._chance), SIDES[self._thrower])

    def _note(self, deed: Deed) -> None:
        self._tell(deed, self._table.look.view.seats[self._thrower].name)
