"""A second scorer, written from the rules in words. It shares no code with the hub.

`check(record)` plays a record's dice again, and fails an assertion wherever the record differs.
"""

from collections import Counter

# Dollars for Games, Bunkos, Traveling and Loser, by head count.
PAYOUTS = {
    8: (15, 10, 10, 5),
    9: (15, 15, 10, 5),
    10: (20, 15, 10, 5),
    11: (20, 15, 15, 5),
    12: (20, 20, 15, 5),
    13: (25, 20, 15, 5),
    14: (25, 25, 15, 5),
    15: (30, 25, 15, 5),
    16: (30, 30, 15, 5),
    17: (35, 30, 15, 5),
    18: (35, 35, 15, 5),
    19: (40, 35, 15, 5),
    20: (40, 40, 15, 5),
}
AS_WRITTEN = {"bunco_points": 21, "triple_points": 5, "goal": 21, "dice_pass": "left"}


def check(record):
    """For the built-in rules, with any points, goal, time limit and way of passing the dice."""
    rules = record["house_rules"]
    oviedo = {"Traveling": True, "Fuzzy Die": False}[rules["token_name"]]
    if record["rules"] in ("oviedo", "classic"):
        assert AS_WRITTEN.items() <= rules.items()
    everyone = {p for table in record["rounds"][0]["tables"] for p in table["seats"] if p}
    cards = {player: Counter() for player in everyone}
    token, latest = None, 0
    for index, round_ in enumerate(record["rounds"]):
        target, tables = round_["target"], round_["tables"]
        assert target == index % 6 + 1
        check_seats(tables, everyone)
        credits = []
        for position, table in enumerate(tables):
            assert [sorted(r["dice"]) for r in table["rolls"]] == [*map(sorted, table["thrown"])]
            points, rollers = play(table, target, rules, oviedo, head=position == 0)
            assert points == table["points"], (index, position)
            credits += zip(table["rolls"], rollers, strict=True)
            winners, losers = teams(table)
            for player in filter(None, winners):
                cards[player]["wins"] += 1
            for player in filter(None, losers):
                cards[player]["losses"] += 1
        for roll, roller in sorted(credits, key=lambda credit: credit[0]["n"]):
            assert roll["n"] > latest
            latest = roll["n"]
            bunco = roll["dice"] == [target] * 3
            cards[roller]["buncos"] += bunco
            if roll["dice"] == [2, 2, 2] if oviedo else bunco:
                token = roller
        if index + 1 < len(record["rounds"]):
            check_moves(tables, record["rounds"][index + 1]["tables"], oviedo)
    assert set(record["players"]) == everyone
    for player, card in cards.items():
        for column in ("wins", "losses", "buncos"):
            assert record["players"][player][column] == card[column], (player, column)
    assert record["token"] == token
    if oviedo:
        check_prizes(record, cards, token)
    else:
        assert not any(record["prizes"].values())


def play(table, target, rules, oviedo, head):
    """The points, and who threw each roll. The rolls must stop just where the rules do."""
    dice, seats = [roll["dice"] for roll in table["rolls"]], table["seats"]
    assert [roll["n"] for roll in table["rolls"]] == sorted(roll["n"] for roll in table["rolls"])
    points, rollers, chair = [0, 0], [], "ABCD".index(table["first"])

    def take(sudden_death=False):
        """Score the next roll, and say whether its roller keeps the dice."""
        nonlocal chair
        assert len(rollers) < len(dice), "the table stopped too soon"
        thrown = dice[len(rollers)]
        hits, triple = thrown.count(target), len(set(thrown)) == 1
        points[chair % 2] += rules["bunco_points" if hits else "triple_points"] if triple else hits
        rollers.append(seats[chair] or seats[(chair + 2) % 4])
        keeps = not sudden_death and (hits > 0 or (triple and oviedo))
        if not keeps:
            chair = (chair + {"left": 1, "right": 3}[rules["dice_pass"]]) % 4
        return keeps

    def stopped():
        return head and rules["goal"] and max(points) >= rules["goal"]

    rolling = False
    for _ in range(table["bell_after"]):
        assert not stopped(), "the Head Table played on after the goal"
        rolling = take()
    if head and not (rules["round_minutes"] or rules["round_seconds"]):
        assert stopped(), "the bell was rung early"
    while rolling and not stopped():
        rolling = take()
    while points[0] == points[1]:
        take(sudden_death=True)
    assert len(rollers) == len(dice), "a roll counted after the table was done"
    return points, rollers


def teams(table):
    """The winners, then the losers."""
    a_c, b_d = table["seats"][0::2], table["seats"][1::2]
    return (a_c, b_d) if table["points"][0] > table["points"][1] else (b_d, a_c)


def check_seats(tables, everyone):
    assert len(tables) == -(-len(everyone) // 4)
    assert sorted(p for table in tables for p in table["seats"] if p) == sorted(everyone)
    for table in tables:
        assert any(table["seats"][0::2]), "two ghosts are partners"
        assert any(table["seats"][1::2]), "two ghosts are partners"


def check_moves(before, after, oviedo):
    for position, (old, new) in enumerate(zip(before, after, strict=True)):
        winners, losers = teams(old)
        stay = losers if position else winners
        bottom = position == len(before) - 1
        arrive = teams(before[0])[1] if bottom else teams(before[position + 1])[0]
        assert Counter(new["seats"]) == Counter(stay + arrive)
        pairs = [Counter(new["seats"][0::2]), Counter(new["seats"][1::2])]
        shifted = sum(old["seats"].index(p) != new["seats"].index(p) for p in stay if p)
        if position == 0 and oviedo and not bottom:
            assert Counter(stay) in pairs
            assert shifted == 0
            continue
        if new["seats"].count(None) < 2:  # with two, a new ghost looks just like the old one
            assert Counter(stay) not in pairs
        if not bottom or position:
            assert shifted == 1 if all(stay) else shifted <= 1


def check_prizes(record, cards, token):
    def best(column, pick):
        mark = pick(card[column] for card in cards.values())
        return {player for player, card in cards.items() if card[column] == mark}

    tied = {
        "games": best("wins", max),
        "buncos": best("buncos", max),
        "traveling": {token} if token else set(cards),
        "loser": best("wins", min),
    }
    prizes = record["prizes"]
    assert set(prizes) == set(tied)
    assert sum(sum(paid.values()) for paid in prizes.values()) == 500 * len(cards)
    for index, (prize, level) in enumerate(tied.items()):
        winner = roll_off(level, record["roll_offs_thrown"].get(prize, []))
        assert set(prizes[prize]) <= {winner}
        if len(cards) in PAYOUTS:
            assert prizes[prize] == {winner: 100 * PAYOUTS[len(cards)][index]}


def roll_off(level, throws):
    """One die each, the highest wins, and again among those who are still level."""
    while len(level) > 1:
        dice, throws = dict(throws[: len(level)]), throws[len(level) :]
        assert set(dice) == level
        level = {player for player, die in dice.items() if die == max(dice.values())}
    assert not throws
    return level.pop()
