"""House rules: every way in which one club's game differs from another's, as one value."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

Prize = Literal["games", "buncos", "traveling", "loser", "triples", "points", "draw"]
AtBell = Literal["finish_turn", "stop_dead", "everyone_rolls"]
Ties = Literal["sudden_death", "one_more_turn"]
Moves = Literal["ladder", "up_and_down"]
TokenTrigger = Literal["chosen_triple", "bunco", "any_triple", "none"]

MOST_ROUNDS = 240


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
    goal: int = 21
    triple_keeps_dice: bool = True
    wipe_out_face: int = 0  # 0: no wipe-out
    wipe_out_ends_turn: bool = True
    wipe_out_on_target: bool = False
    use_sightings: bool = True
    at_bell: AtBell = "finish_turn"
    bell_rings_itself: bool = False
    round_minutes: int = 0  # 0: no limit
    ties: Ties = "sudden_death"
    moves: Moves = "ladder"
    head_pairs_stay: bool = True
    pod_tables: int = 0  # 0: one ladder
    fixed_chairs: tuple[str, ...] = ()  # names of players who do not move
    token_name: str = "Traveling"
    token_trigger: TokenTrigger = "chosen_triple"
    token_face: int = 2
    buy_in_cents: int = 500
    prizes: tuple[Prize, ...] = ("games", "buncos", "traveling", "loser")

    def __post_init__(self) -> None:
        _check_each(self)
        _check_together(self)


RANGES = {
    "second_table_number": (1, 2),
    "sets": (1, 20),
    "bunco_points": (1, 99),
    "triple_points": (0, 99),
    "goal": (1, 199),
    "wipe_out_face": (0, 6),
    "round_minutes": (0, 60),
    "token_face": (1, 6),
    "buy_in_cents": (0, 100_000),
}
_CHOICES = {
    "at_bell": get_args(AtBell),
    "ties": get_args(Ties),
    "moves": get_args(Moves),
    "token_trigger": get_args(TokenTrigger),
    "pod_tables": (0, 3, 4, 5),
}


def _check_each(rules: HouseRules) -> None:
    for setting, (low, high) in RANGES.items():
        if not low <= (value := getattr(rules, setting)) <= high:
            raise BadRule(setting, f"must be from {low} to {high}, not {value}")
    for setting, choices in _CHOICES.items():
        if (value := getattr(rules, setting)) not in choices:
            raise BadRule(setting, f"must be one of {', '.join(map(str, choices))}, not {value}")
    for setting in ("name", "spelling", "token_name"):
        if not 1 <= len(getattr(rules, setting).strip()) <= 40:
            raise BadRule(setting, "must be 1 to 40 characters long")
    if not rules.targets or not set(rules.targets) <= {1, 2, 3, 4, 5, 6}:
        raise BadRule("targets", "must list at least one number, each from 1 to 6")
    if unknown := [prize for prize in rules.prizes if prize not in get_args(Prize)]:
        raise BadRule("prizes", f"may hold {', '.join(get_args(Prize))}, not {unknown[0]}")
    if len(set(rules.prizes)) < len(rules.prizes):
        raise BadRule("prizes", "names one prize twice")


def _check_together(rules: HouseRules) -> None:
    if rules.sets * len(rules.targets) > MOST_ROUNDS:
        raise BadRule("sets", f"times the number of targets must be at most {MOST_ROUNDS}")
    if "traveling" in rules.prizes and rules.token_trigger == "none":
        raise BadRule("prizes", "has one for the token, but token_trigger is none: change either")
    if rules.buy_in_cents and not rules.prizes:
        raise BadRule(
            "buy_in_cents", "makes a pot that no prize pays out: add a prize or set it to 0"
        )
    if rules.wipe_out_on_target and not rules.wipe_out_face:
        raise BadRule("wipe_out_on_target", "is on, but wipe_out_face is 0: change either")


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
