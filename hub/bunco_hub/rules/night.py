"""The state of a night. It is never changed: each event gives a new one that shares the rest."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple, TypeVar

from bunco_hub.rules.events import CardTyped, Entry, Place, Refused, Seating, TieSettled
from bunco_hub.rules.game.game import Game
from bunco_hub.rules.house import HouseRules
from bunco_hub.rules.prizes.prize import Payout

NightStage = Literal["check_in", "warm_up", "seated", "playing", "rung", "over"]
LONG_AGO = -1e9
_Item = TypeVar("_Item")


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    paid: bool = False
    here: bool = True
    fixed: bool = False  # keeps her chair all night
    in_the_pot: bool = False  # even if she never plays


class TokenTaken(NamedTuple):
    """Sorts by round, then by the order in which the hub took the rolls."""

    round: int
    n: int
    player: str | None


class Tie(NamedTuple):
    """How a tied prize is settled. Void if a correction changes who is tied."""

    among: tuple[str, ...]
    choice: TieSettled
    faces: tuple[int, ...] = ()


def ladders(pods: tuple[int, ...]) -> list[range]:
    return [range(*ends) for ends in pairwise(accumulate(pods, initial=0))]


def put(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True)
class Round:
    number: int
    target: int
    games: tuple[Game, ...]
    pods: tuple[int, ...]
    attempt: int
    first_attempt: int  # rolls that name an earlier one followed a start that was taken back
    seated_at: float
    opening_ring: int | None = None  # the log entries of its two rings
    closing_ring: int | None = None
    early: bool = False  # rung while the Head Table was still playing
    opened_at: float = 0.0  # this and the next are moved on by each pause
    rung_at: float = 0.0
    ended_at: float | None = None
    taken_back: Entry | None = None
    false_start: bool = False  # the Head Table took back the start, but rolls may be on their way
    stamps: tuple[str, ...] = ()  # name its seating, the latest last: see refill.py

    @property
    def started(self) -> bool:
        return self.opening_ring is not None

    @property
    def rung(self) -> bool:
        return self.closing_ring is not None

    @property
    def ended(self) -> bool:
        return self.ended_at is not None

    @property
    def seating(self) -> Seating:
        return tuple(game.seats for game in self.games)

    @property
    def ladders(self) -> list[range]:
        return ladders(self.pods)

    @cached_property
    def places(self) -> dict[str, Place]:
        return {
            player: (table, chair)
            for table, game in enumerate(self.games)
            for chair, player in enumerate(game.seats)
            if player
        }

    @cached_property
    def waiting_for(self) -> tuple[int, ...]:
        """The tables that are still playing after the bell."""
        games = self.games if self.rung else ()
        return tuple(table for table, game in enumerate(games) if not game.done)


@dataclass(frozen=True)
class Night:
    rules: HouseRules
    date: str
    theme: str
    length: int  # in rounds
    players: Mapping[str, Player] = field(default_factory=dict)  # by id, in order of arrival
    rounds: tuple[Round, ...] = ()
    too_late: Mapping[str, Player] = field(default_factory=dict)  # here, with no round left to play
    winners_only: frozenset[int] = frozenset()  # tables
    pads: Mapping[int, bool] = field(default_factory=dict)  # by table, for those that have chosen
    opened: bool = False
    paused_at: float | None = None
    tables: int = 0  # wanted for the next round that starts
    paper_pods: frozenset[int] = frozenset()
    attempt: int = 0
    rang_at: float = LONG_AGO
    rang_by: str = ""
    early_arrivals: tuple[Entry, ...] = ()  # for rounds that a restored hub has yet to reach
    seats_in_doubt: bool = False  # some of those were thrown under seats that it has lost
    vouched: frozenset[str] = field(default=frozenset(), compare=False)  # stamps of these seats
    afresh: frozenset[tuple[int, int, int]] = field(default=frozenset(), compare=False)  # see Undid
    token: TokenTaken | None = None
    token_confirmed: TokenTaken | None = None
    holder_by_play: str | None = None  # as it was when she confirmed the token
    typed_cards: Mapping[str, CardTyped] = field(default_factory=dict)
    amounts: tuple[int, ...] | None = None
    loser_widened: bool = False
    ties: Mapping[str, Tie] = field(default_factory=dict)  # the latest choice comes last
    revealed: tuple[str, ...] = ()
    paid_out: tuple[object, tuple[Payout, ...]] = (None, ())  # with the `ending` that it was for

    @property
    def round(self) -> Round:
        """The round in play, or the one that everybody is seated for."""
        if not self.rounds:
            raise Refused("Draw the seats first.")
        return self.rounds[-1]

    @property
    def games(self) -> tuple[Game, ...]:
        """Those of `round`, or none before the seats are drawn."""
        return self.round.games if self.rounds else ()

    @property
    def places(self) -> Mapping[str, Place]:
        return self.round.places if self.rounds else {}

    @property
    def stage(self) -> NightStage:
        if not self.rounds:
            return "check_in"
        if not self.opened:
            return "warm_up"
        if self.round.ended:
            return "over"
        if not self.round.started:
            return "seated"
        return "rung" if self.round.rung else "playing"

    @property
    def in_play(self) -> bool:
        return self.stage in ("playing", "rung")

    @property
    def under_way(self) -> bool:
        return self.opened and self.stage != "over"

    @property
    def paused(self) -> bool:
        return self.paused_at is not None and self.stage != "over"

    @property
    def prizes_begun(self) -> bool:
        return self.stage == "over" and bool(self.ties or self.revealed)

    @property
    def ending(self) -> object:
        """Another as soon as play goes on, or the pot changes."""
        return self.stage, len(self.played), self.last_ring, self.pot_cents

    @property
    def as_paid(self) -> tuple[Payout, ...]:
        return self.paid_out[1] if self.paid_out[0] == self.ending else ()

    @property
    def played(self) -> tuple[Round, ...]:
        """The rounds that have started."""
        return self.rounds if not self.rounds or self.round.started else self.rounds[:-1]

    @property
    def last_ring(self) -> int | None:
        """The ring that can be taken back."""
        played = self.played
        return (played[-1].closing_ring or played[-1].opening_ring) if played else None

    @property
    def checked_in(self) -> dict[str, Player]:
        """The players, and those who came too late to play."""
        return {**self.players, **self.too_late}

    @property
    def here(self) -> list[str]:
        return [player.id for player in self.players.values() if player.here]

    @property
    def unseated(self) -> list[str]:
        """Who is here without a chair: a latecomer, until the next round or another table."""
        return [p for p in self.here if p not in self.places]

    @property
    def token_holder(self) -> str | None:
        return self.token.player if self.token else None

    @property
    def token_disputed(self) -> bool:
        """Whether a correction has since given the token to someone other than she confirmed."""
        if not self.token_confirmed or self.token != self.token_confirmed:
            return False
        taken = self.token_by_play()
        return (taken.player if taken else None) not in (self.holder_by_play, self.token_holder)

    @property
    def token_settled(self) -> bool:
        return bool(self.token and self.token == self.token_confirmed) and not self.token_disputed

    @property
    def pot_cents(self) -> int:
        return self.rules.buy_in_cents * len(self.players)

    @property
    def collected_cents(self) -> int:
        return self.rules.buy_in_cents * sum(player.paid for player in self.players.values())

    def set_and_round(self, number: int) -> tuple[int, int]:
        """Round 8 of the night is round 2 of set 2."""
        set_index, index = divmod(number - 1, len(self.rules.targets))
        return set_index + 1, index + 1

    def round_name(self, number: int) -> str:
        if len(self.rules.targets) == 1 or self.length <= len(self.rules.targets):
            return f"Round {number}"
        return "Set {}, round {}".format(*self.set_and_round(number))

    def name(self, player: str | None) -> str | None:
        return self.players[player].name if player else None

    def player(self, player: str) -> Player:
        if player not in self.players:
            raise Refused("She is not checked in tonight.")
        return self.players[player]

    def game(self, number: int, table: int) -> Game:
        if not 1 <= number <= len(self.rounds):
            raise Refused(f"There is no round {number} yet.")
        games = self.rounds[number - 1].games
        if not 0 <= table < len(games):
            raise Refused(f"That table is not in round {number}.")
        return games[table]

    def last_game(self, table: int) -> Game | None:
        """The game in play or, between rounds, the one just finished."""
        games = self.played[-1].games if self.played else ()
        return games[table] if table < len(games) else None

    def table_label(self, table: int) -> str:
        return str(table + self.rules.second_table_number - 1) if table else "H"

    def short_table_name(self, table: int) -> str:
        return f"Table {self.table_label(table)}" if table else "Head Table"

    def table_name(self, table: int) -> str:
        name, nicknames = self.short_table_name(table), self.rules.table_nicknames
        if table < len(nicknames) == self.tables:
            return f"{name} ({nicknames[table]})"
        return name

    def with_round(self, round_: Round) -> "Night":
        return replace(self, rounds=put(self.rounds, round_.number - 1, round_))

    def with_game(self, number: int, table: int, game: Game) -> "Night":
        round_ = self.rounds[number - 1]
        before = round_.games[table]
        night = self.with_round(replace(round_, games=put(round_.games, table, game)))
        if game.token == before.token and game.seats is before.seats:
            return night
        return night.with_token_found()

    def with_token_found(self) -> "Night":
        """Kept in the state, since every view names the holder and few rolls change it."""
        claims = filter(None, (self.token_confirmed, self.token_by_play()))
        return replace(self, token=max(claims, key=lambda claim: claim[:2], default=None))

    def token_by_play(self) -> TokenTaken | None:
        for round_ in reversed(self.rounds):
            taken = [
                TokenTaken(round_.number, game.token[0], game.player_for(game.token[1]))
                for game in round_.games
                if game.token
            ]
            if taken:
                return max(taken, key=lambda claim: claim.n)
        return None
