"""The house rules in plain words. Every page and printout that states a rule takes it from here."""

from collections.abc import Iterator, Mapping

from bunco_hub.house_rules.prize_words import prize_line
from bunco_hub.phrases import listed, money, plural
from bunco_hub.rules import HouseRules
from bunco_hub.rules.game.roll import Dice, judge

TIES = {  # in brief, and in full
    "sudden_death": (
        "First to score wins",
        "If the teams are level, roll once each in turn. The first to score wins.",
    ),
    "one_more_turn": (
        "One more turn each",
        "If the teams are level, everyone takes one more turn, until one leads.",
    ),
}
_PARTNERS = "Your partner sits across from you. If that chair is empty, you roll for the ghost too."


def describe(rules: HouseRules, amounts: Mapping[str, int] | None = None) -> dict[str, list[str]]:
    """Sentences, under headings. `amounts` are the prizes' cents, once the pot is known."""
    return {
        "The night": list(_night(rules)),
        "Your turn": list(_turn(rules)),
        "The bell": list(_bell(rules)),
        "Moving": list(_moves(rules)),
        "Prizes": list(_prizes(rules, amounts or {})),
    }


def gist(rules: HouseRules) -> str:
    """Enough to tell one choice of rules from another."""
    parts = [
        plural(rules.rounds, "round"),
        f"{money(rules.buy_in_cents)} each" if rules.buy_in_cents else "no buy-in",
        "a triple keeps the dice" if rules.triple_keeps_dice else "a triple ends the turn",
    ]
    if rules.pod_tables:
        parts.append(f"pods of {rules.pod_tables} tables")
    return ", ".join(parts)


def examples(rules: HouseRules, target: int) -> Iterator[tuple[Dice, str]]:
    """A roll of each kind, with what the scorer itself makes of it."""
    a, b, c, *_ = (face for face in range(1, 7) if face not in (target, rules.wipe_out_face))
    named = {"bunco": f"{rules.spelling}!", "wipe_out": "Wipe-out"}
    for dice in (a, c, target), (b, target, target), (c, c, c), (target, target, target):
        worth = judge(rules, target, dice)
        yield dice, named.get(worth.kind, plural(worth.points, "point"))


def six_lines(rules: HouseRules) -> list[str]:
    """The game in brief, for a mat."""
    point, *triples, miss = scoring(rules)
    *_, at_bell, tie = _bell(rules)
    return [
        _PARTNERS,
        f"{point} {miss}",
        " ".join([*triples, *_token(rules)]),
        f"{round_ends(rules)} {at_bell}",
        tie,
        " ".join(_moves(rules)),
    ]


def table_card(rules: HouseRules, kit: str) -> list[dict[str, str]]:
    """How to use a table of this kit. Each line gives what she sees or hears, and what to do."""
    by_hand = rules.goal and not rules.bell_rings_itself
    ring = {"Head Table:": f"ring the bell at {rules.goal}."} if by_hand else {}
    bell = ring | {"At the bell,": "stop." if rules.at_bell == "stop_dead" else "finish your turn."}
    bell |= {"TIE:" if kit == "trays" else "A tie:": "play on."}
    passing = f"pass to your {rules.dice_pass}."
    if kit == "pad":
        token = f" or {rules.token_name}" * (rules.token_trigger != "none")
        return [
            {"One phone keeps score.": "Scan the table's code, or take over from your own card."},
            {"A roll scores?": "Tap its points, under Us or Them."},
            {"No score?": f"Tap nothing, and {passing}"},
            {
                f"A {rules.spelling}{token}?": "Tap the name of whoever rolled it.",
                "A slip?": "Undo.",
            },
            bell,
            {"Done?": "Tap “We have finished”, and read where each of you sits next."},
        ]
    signs = kit == "trays"
    yours, press = ("button", "press") if signs else ("panel", "tap")
    where = "TO B is chair B here. GO 2C is table 2, chair C." if signs else "It says where to sit."
    again = "AGAIN?" if signs else "Roll again?"
    return [
        {f"Your {yours} is lit?": "Throw all three dice in, and wait for the beep."},
        {"Two rising notes:": "you scored, go on.", "One low note:": passing},
        {again: f"Throw afresh, or lay the dice as they fell and {press} your {yours}."},
        {"Wrong light?": f"{press.title()} yours, or hold it if you threw.", "Misread?": "Undo."},
        bell,
        {f"Then read your {'sign' if signs else 'panel'}.": where},
    ]


def round_ends(rules: HouseRules) -> str:
    """What brings the closing bell."""
    when = [f"when a Head Table team has {rules.goal}"] if rules.goal else []
    if rules.bunco_ends_round:
        when.append(f"at a {rules.spelling} on any table")
    if rules.time_limit_s:
        counts = zip(divmod(rules.time_limit_s, 60), ("minute", "second"), strict=True)
        when.append(f"after {listed([plural(count, unit) for count, unit in counts if count])}")
    return f"A round ends {', or '.join(when)}."


def _night(rules: HouseRules) -> Iterator[str]:
    sets, rounds = plural(rules.sets, "set"), plural(len(rules.targets), "round")
    if len(set(rules.targets)) == 1:
        yield f"We play {sets} of {rounds}, always rolling for {rules.targets[0]}s."
    else:
        targets = listed([f"{target}s" for target in rules.targets])
        yield f"We play {sets} of {rounds}, rolling for {targets}."
    yield _PARTNERS


def scoring(rules: HouseRules) -> Iterator[str]:
    yield "Roll three dice. Each one that shows the target is 1 point, and you roll again."
    points = plural(rules.bunco_points, "point")
    yield f"Three of the target is a {rules.spelling}: {points}, and you roll again."
    then = "you roll again" if rules.triple_keeps_dice else "the dice pass"
    yield f"Any other triple is {plural(rules.triple_points, 'point')}, and {then}."
    if face := rules.wipe_out_face:
        then = "the dice pass" if rules.wipe_out_ends_turn else "you roll again"
        yield f"But {_triple(face)} is a wipe-out: your team goes back to 0, and {then}."
        if face in rules.targets:
            still = "still a wipe-out" if rules.wipe_out_on_target else f"a {rules.spelling}"
            yield f"When we are rolling for {face}s, it is {still}."
    yield f"If you score nothing, pass the dice to your {rules.dice_pass}."


def _turn(rules: HouseRules) -> Iterator[str]:
    yield from scoring(rules)
    if rules.starter == "highest_die":
        yield "Throw one die each. At the bell, the highest presses her button and starts."
    if not rules.use_sightings:
        yield "A roll goes to whoever's button is lit. If that is not you, press yours first."


def _bell(rules: HouseRules) -> Iterator[str]:
    yield f"The bell starts each round. {round_ends(rules)}"
    by_hand = rules.goal and not rules.bell_rings_itself
    yield f"The Head Table rings at {rules.goal}." if by_hand else "The bell then rings by itself."
    yield {
        "finish_turn": "At the bell, whoever is rolling finishes her turn.",
        "stop_dead": "At the bell, everyone stops. Only dice already thrown still count.",
        "everyone_rolls": "At the bell, whoever is rolling finishes her turn, "
        "and anyone who has not rolled this round gets one.",
    }[rules.at_bell]
    yield TIES[rules.ties][1]


def _moves(rules: HouseRules) -> Iterator[str]:
    if rules.moves in ("ladder", "up_and_down"):
        yield "Winners go up one table, and Head Table winners stay."
    yield {
        "ladder": "Head Table losers go to the bottom table. All other losers stay.",
        "up_and_down": "Losers go down one table, and bottom table losers stay.",
        "winners_only": "Winners go up a table, or from the top to the bottom. Losers stay.",
        "losers_only": "Losers go down a table, or from the bottom to the top. Winners stay.",
    }[rules.moves]
    if rules.head_pairs_stay:
        yield "Change partners every round, except at the Head Table."
    else:
        yield "Change partners every round."
    if rules.pod_tables:
        yield f"A big room plays in pods of about {rules.pod_tables} tables. Move within your own."
    if rules.fixed_chairs:
        stays = "keeps her chair" if len(rules.fixed_chairs) == 1 else "keep their chairs"
        yield f"{listed(rules.fixed_chairs)} {stays} all night."


def _token(rules: HouseRules) -> Iterator[str]:
    if rules.token_trigger != "none":
        roll = {
            "chosen_triple": _triple(rules.token_face),
            "bunco": f"a {rules.spelling}",
            "any_triple": "any three alike",
            "wipe_out": "a wipe-out",
        }[rules.token_trigger]
        yield f"{rules.token_name} goes to whoever last rolled {roll}."


def _prizes(rules: HouseRules, amounts: Mapping[str, int]) -> Iterator[str]:
    yield from _token(rules)
    if rules.buy_in_cents:
        kept = f" Of that, {money(rules.kept_cents)} goes to {rules.kept_for}."
        yield f"Everyone puts in {money(rules.buy_in_cents)}.{kept * bool(rules.kept_cents)}"
    prizes = rules.prizes_in_order
    if not prizes:
        yield "There are no prizes tonight."
        return
    for key, prize in prizes.items():
        yield f"{prize_line(rules, prize, amounts.get(key, prize.cents))}."
    if rules.buy_in_cents and not any(prize.shares for prize in prizes.values()):
        yield f"What is left goes to {rules.kept_for}."
    if rules.one_prize_each:
        yield "Nobody wins two prizes. She keeps the one listed first, and the other passes on."
    yield "Players who tie for a prize share it, or roll one die each for it."
    if any(prize.place > 1 for prize in prizes.values()):
        yield {
            "pooled": "Two who share first place share the first and second prizes.",
            "next_score": "If two share first place, the next score takes second.",
        }[rules.place_ties]


def _triple(face: int) -> str:
    return f"{face}-{face}-{face}"
