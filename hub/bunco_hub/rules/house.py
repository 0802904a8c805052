"""House rules: every way in which one club's game differs from another's, as one value."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

from bunco_hub.rules.prizes.prize import ROLLS, Count, Prize, UsualPrize, usual_prizes

Starter = Literal["in_turn", "highest_die"]
DicePass = Literal["left", "right"]
AtBell = Literal["finish_turn", "stop_dead", "everyone_rolls"]
Ties = Literal["sudden_death", "one_more_turn"]
Moves = Literal["ladder", "up_and_down", "winners_only", "losers_only"]
TokenTrigger = Literal["chosen_triple", "bunco", "any_triple", "wipe_out", "none"]
PlaceTies = Literal["pooled", "next_score"]

MOST_ROUNDS = 240
MOST_OWN_PRIZES = 12


class BadRule(Exception):
    """A setting that is out of range, or that contradicts another."""

    def __init__(self, setting: str, fault: str) -> None:
        super().__init__(f"{setting} {fault}")
        self.setting = setting
        self.fault = fault


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """The defaults are the oviedo rules. Stored nights keep every field, so defaults may change."""

    name: str = "oviedo"
    spelling: str = "Bunko"
    second_table_number: int = 1
    table_nicknames: tuple[str, ...] = ()  # used when there are exactly this many tables
    sets: int = 4
    targets: tuple[int, ...] = (1, 2, 3, 4, 5, 6)
    bunco_points: int = 21
    triple_points: int = 5
    goal: int = 21  # 0: none
    triple_keeps_dice: bool = True
    wipe_out_face: int = 0  # 0: no wipe-out
    wipe_out_ends_turn: bool = True
    wipe_out_on_target: bool = False
    use_sightings: bool = True
    starter: Starter = "in_turn"
    dice_pass: DicePass = "left"
    at_bell: AtBell = "finish_turn"
    bell_rings_itself: bool = False
    bunco_ends_round: bool = False
    round_minutes: int = 0
    round_seconds: int = 0
    ties: Ties = "sudden_death"
    moves: Moves = "ladder"
    head_pairs_stay: bool = True
    pod_tables: int = 0  # 0: one ladder
    fixed_chairs: tuple[str, ...] = ()  # names of players who do not move
    token_name: str = "Traveling"
    token_trigger: TokenTrigger = "chosen_triple"
    token_face: int = 2
    buy_in_cents: int = 500
    kept_cents: int = 0  # of each buy-in
    kept_for: str = "the kitty"  # where money goes that no prize pays out
    prizes: tuple[UsualPrize, ...] = ("games", "buncos", "traveling", "loser")
    own_prizes: tuple[Prize, ...] = ()
    one_prize_each: bool = False
    place_ties: PlaceTies = "pooled"

    def __post_init__(self) -> None:
        _check_each(self)
        _check_together(self)
        _check_own_prizes(self)

    def next_chair(self, chair: int, passes: int = 1) -> int:
        """Chairs run clockwise, so the next letter is on her left."""
        return (chair + (passes if self.dice_pass == "left" else -passes)) % 4

    def at_goal(self, points: tuple[int, int]) -> bool:
        return 0 < self.goal <= max(points)

    @property
    def rounds(self) -> int:
        return self.sets * len(self.targets)

    @property
    def time_limit_s(self) -> int:
        """0 for none."""
        return 60 * self.round_minutes + self.round_seconds

    @property
    def all_prizes(self) -> dict[str, Prize]:
        """By the id that events and forms give each one."""
        usual = usual_prizes(self.spelling, self.token_name)
        own = {f"own-{number}": prize for number, prize in enumerate(self.own_prizes, 1)}
        return {key: usual[key] for key in self.prizes} | own

    @property
    def prizes_in_order(self) -> dict[str, Prize]:
        """As they are decided and shown. The usual draw is for who won nothing, so it is last."""
        return dict(sorted(self.all_prizes.items(), key=lambda item: item[0] == "draw"))

    @property
    def extra_counts(self) -> list[Count]:
        """What a card must total, beyond wins, losses and Buncos."""
        needed = {prize.count for prize in self.all_prizes.values()}
        if self.wipe_out_face:
            needed.add("wipe_outs")
        return [count for count in get_args(Count)[3:] if count in needed]


RANGES = {
    "second_table_number": (1, 2),
    "sets": (1, 20),
    "bunco_points": (1, 99),
    "triple_points": (0, 99),
    "goal": (0, 199),
    "wipe_out_face": (0, 6),
    "round_minutes": (0, 60),
    "round_seconds": (0, 600),
    "token_face": (1, 6),
    "buy_in_cents": (0, 100_000),
    "kept_cents": (0, 100_000),
}
PRIZE_RANGES = {"place": (1, 10), "cents": (0, 100_000), "shares": (0, 100)}


def _check_each(rules: HouseRules) -> None:
    for setting, (low, high) in RANGES.items():
        if not low <= (value := getattr(rules, setting)) <= high:
            raise BadRule(setting, f"must be from {low} to {high}, not {value}")
    if rules.pod_tables not in (0, 3, 4, 5):
        raise BadRule("pod_tables", f"must be one of 0, 3, 4, 5, not {rules.pod_tables}")
    for setting in ("name", "spelling", "token_name", "kept_for"):
        if not 1 <= len(getattr(rules, setting).strip()) <= 40:
            raise BadRule(setting, "must be 1 to 40 characters long")
    if not rules.targets or not set(rules.targets) <= {1, 2, 3, 4, 5, 6}:
        raise BadRule("targets", "must list at least one number, each from 1 to 6")
    if len(set(rules.prizes)) < len(rules.prizes):
        raise BadRule("prizes", "names one prize twice")


def _check_together(rules: HouseRules) -> None:
    if rules.rounds > MOST_ROUNDS:
        raise BadRule("sets", f"times the number of targets must be at most {MOST_ROUNDS}")
    if not (rules.goal or rules.time_limit_s or rules.bunco_ends_round):
        raise BadRule("goal", "is 0, so nothing ends a round: set a time limit too")
    if "traveling" in rules.prizes and rules.token_trigger == "none":
        raise BadRule("prizes", "has one for the token, but token_trigger is none: change either")
    if rules.buy_in_cents > rules.kept_cents and not rules.all_prizes:
        raise BadRule(
            "buy_in_cents", "makes a pot that no prize pays out: add a prize or set it to 0"
        )
    if rules.wipe_out_on_target and not rules.wipe_out_face:
        raise BadRule("wipe_out_on_target", "is on, but wipe_out_face is 0: change either")
    if rules.token_trigger == "wipe_out" and not rules.wipe_out_face:
        raise BadRule("token_trigger", "follows wipe-outs, but wipe_out_face is 0: change either")
    if rules.kept_cents > rules.buy_in_cents:
        raise BadRule("kept_cents", "is more than the buy-in: lower it")


def _check_own_prizes(rules: HouseRules) -> None:
    if len(rules.own_prizes) > MOST_OWN_PRIZES:
        raise BadRule("own_prizes", f"may hold at most {MOST_OWN_PRIZES}")
    taken = {*rules.prizes, *(rules.all_prizes[key].name.casefold() for key in rules.prizes)}
    for prize in rules.own_prizes:
        if not 1 <= len(prize.name.strip()) <= 40:
            raise BadRule("own_prizes", "needs a name of 1 to 40 characters for each")
        if prize.name.casefold() in taken:
            raise BadRule(
                "own_prizes", f"has “{prize.name}”, as another prize is called: rename it"
            )
        taken.add(prize.name.casefold())
        if fault := _fault_in(prize, rules):
            raise BadRule("own_prizes", f"has “{prize.name}”, {fault}")


def _fault_in(prize: Prize, rules: HouseRules) -> str | None:
    for setting, (low, high) in PRIZE_RANGES.items():
        if not low <= getattr(prize, setting) <= high:
            return f"whose {setting} must be from {low} to {high}"
    counted = prize.of if prize.goes_to in ("most", "fewest", "first", "last") else None
    if prize.goes_to in ("first", "last") and prize.of not in ROLLS:
        return f"but only {', '.join(ROLLS)} have a first and a last"
    if counted == "wipe_outs" and not rules.wipe_out_face:
        return "but wipe_out_face is 0: change either"
    if (counted == "tokens" or prize.goes_to == "token") and rules.token_trigger == "none":
        return "but token_trigger is none: change either"
    if prize.cents and prize.shares:
        return "with both a fixed amount and shares: choose one"
    if prize.cents and rules.buy_in_cents == rules.kept_cents:
        return "with an amount, but no money comes in to pay it: set a buy-in"
    return None


OVIEDO = HouseRules()
CLASSIC = replace(
    OVIEDO,
    name="classic",
    spelling="Bunco",
    second_table_number=2,
    table_nicknames=("High", "Mid", "Low"),
    triple_keeps_dice=False,
    head_pairs_stay=False,
    token_name="Fuzzy Die",
    token_trigger="bunco",
    buy_in_cents=0,
    prizes=(),
)
BUILT_IN = {rules.name: rules for rules in (OVIEDO, CLASSIC)}
