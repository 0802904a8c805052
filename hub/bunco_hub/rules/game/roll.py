"""What one roll is worth."""

from typing import Literal, NamedTuple

from bunco_hub.rules.house import HouseRules

Dice = tuple[int, ...]
Kind = Literal["miss", "hit", "triple", "bunco", "wipe_out"]


class Worth(NamedTuple):
    kind: Kind
    points: int
    keeps_dice: bool
    takes_token: bool

    @property
    def prized(self) -> bool:
        return self.kind == "bunco" or self.takes_token


def stand_in(target: int, hits: int) -> Dice:
    """Dice that show the target this many times and score nothing else."""
    others = [face for face in range(1, 7) if face != target]
    return tuple(([target] * hits + others)[:3])


def goes_on_her_card(rules: HouseRules, worth: Worth) -> bool:
    """Whether it matters which partner threw it."""
    counted = worth.kind == "triple" and "triples" in rules.extra_counts
    return counted or worth.takes_token or worth.kind in ("bunco", "wipe_out")


def one_of_a_kind(rules: HouseRules, target: int, dice: Dice) -> bool:
    """Whether it is a triple that no other is worth the same as, so its key tells its faces."""
    worth = judge(rules, target, dice)
    return sum(judge(rules, target, (face,) * 3) == worth for face in range(1, 7)) == 1


def judge(rules: HouseRules, target: int, dice: Dice) -> Worth:
    face = dice[0]
    if dice.count(face) < 3:
        hits = dice.count(target)
        return Worth("hit" if hits else "miss", hits, hits > 0, False)
    wipe_out = face == rules.wipe_out_face and (face != target or rules.wipe_out_on_target)
    takes_token = {
        "chosen_triple": face == rules.token_face,
        "bunco": face == target and not wipe_out,
        "any_triple": True,
        "wipe_out": wipe_out,
        "none": False,
    }[rules.token_trigger]
    if wipe_out:
        return Worth("wipe_out", 0, not rules.wipe_out_ends_turn, takes_token)
    if face == target:
        return Worth("bunco", rules.bunco_points, True, takes_token)
    return Worth("triple", rules.triple_points, rules.triple_keeps_dice, takes_token)
