"""Tonight's rules in plain words, written from the settings."""

from collections.abc import Iterator

from bunco_hub.house_rules.prize_words import goes_to
from bunco_hub.phrases import listed, money, plural
from bunco_hub.rules import HouseRules


def describe(rules: HouseRules) -> dict[str, list[str]]:
    """Sentences, under headings."""
    return {
        "The night": list(_night(rules)),
        "Your turn": list(_turn(rules)),
        "The bell": list(_bell(rules)),
        "Moving": list(_moves(rules)),
        "Prizes": list(_prizes(rules)),
    }


def _night(rules: HouseRules) -> Iterator[str]:
    sets, rounds = plural(rules.sets, "set"), plural(len(rules.targets), "round")
    if len(set(rules.targets)) == 1:
        yield f"We play {sets} of {rounds}, always rolling for {rules.targets[0]}s."
    else:
        targets = listed([f"{target}s" for target in rules.targets])
        yield f"We play {sets} of {rounds}, rolling for {targets}."
    yield "Your partner sits across from you. If that chair is empty, you roll for the ghost too."


def _turn(rules: HouseRules) -> Iterator[str]:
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
    yield "If you score nothing, pass the dice to your left."
    if rules.starter == "highest_die":
        yield "Throw one die each. At the bell, the highest presses her button and starts."
    if not rules.use_sightings:
        yield "A roll goes to whoever's button is lit. If that is not you, press yours first."


def _bell(rules: HouseRules) -> Iterator[str]:
    rings = "the bell rings by itself" if rules.bell_rings_itself else "it rings the bell"
    yield f"The bell starts each round. When a Head Table team has {rules.goal}, {rings}."
    if rules.bunco_ends_round:
        yield f"A {rules.spelling} at any table rings the bell."
    if rules.round_minutes:
        yield f"After {plural(rules.round_minutes, 'minute')}, the bell rings anyway."
    yield {
        "finish_turn": "At the bell, whoever is rolling finishes her turn.",
        "stop_dead": "At the bell, everyone stops. Only dice already thrown still count.",
        "everyone_rolls": "At the bell, whoever is rolling finishes her turn, "
        "and anyone who has not rolled this round gets one.",
    }[rules.at_bell]
    yield {
        "sudden_death": "If the teams are level, roll once each in turn. The first to score wins.",
        "one_more_turn": "If the teams are level, everyone takes one more turn, until one leads.",
    }[rules.ties]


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


def _prizes(rules: HouseRules) -> Iterator[str]:
    if rules.token_trigger != "none":
        roll = {
            "chosen_triple": _triple(rules.token_face),
            "bunco": f"a {rules.spelling}",
            "any_triple": "any three alike",
            "wipe_out": "a wipe-out",
        }[rules.token_trigger]
        yield f"{rules.token_name} goes to whoever last rolled {roll}."
    if rules.buy_in_cents:
        kept = f" Of that, {money(rules.kept_cents)} goes to {rules.kept_for}."
        yield f"Everyone puts in {money(rules.buy_in_cents)}.{kept * bool(rules.kept_cents)}"
    prizes = rules.all_prizes
    if not prizes:
        yield "There are no prizes tonight."
        return
    if usual := [goes_to(rules, prizes[key]) for key in rules.prizes]:
        yield f"There {'is a prize' if len(usual) == 1 else 'are prizes'} for {listed(usual)}."
    for prize in rules.own_prizes:
        amount = f" ({money(prize.cents)})" if prize.cents else ""
        yield f"{prize.name}{amount} is for {goes_to(rules, prize)}."
    if rules.buy_in_cents and not any(prize.shares for prize in prizes.values()):
        yield f"What is left goes to {rules.kept_for}."
    if rules.one_prize_each:
        yield "Nobody wins two prizes: her second passes to the runner-up."
    yield "Players who tie for a prize share it, or roll one die each for it."


def _triple(face: int) -> str:
    return f"{face}-{face}-{face}"
