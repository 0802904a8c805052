"""Each house rule in plain words. The page and the file's comments are both made from this."""

from collections.abc import Mapping
from typing import Literal, NamedTuple


class Switch(NamedTuple):
    name: str  # the field of HouseRules
    label: str
    kind: Literal[
        "text", "number", "money", "tick", "one_of", "any_of", "numbers", "names", "prizes"
    ]
    hint: str = ""
    options: Mapping[int | str, str] = {}


_TRIPLES: dict[int | str, str] = {face: f"{face}-{face}-{face}" for face in range(1, 7)}

SWITCHES: dict[str, tuple[Switch, ...]] = {
    "The night": (
        Switch("name", "What you call these rules", "text"),
        Switch("spelling", "How you spell it", "text", "Such as Bunco or Bunko."),
        Switch(
            "targets",
            "The targets of one set, in order",
            "numbers",
            "Such as 1, 2, 3, 4, 5, 6. Leave out the 1 to start at twos, or give only 6.",
        ),
        Switch(
            "sets", "Sets in a night", "number", "You can finish early or add one on the night."
        ),
    ),
    "Scoring": (
        Switch("bunco_points", "Points for three of the target", "number"),
        Switch("triple_points", "Points for any other triple", "number"),
        Switch("triple_keeps_dice", "After such a triple, she rolls again", "tick"),
        Switch(
            "wipe_out_face",
            "The wipe-out roll",
            "one_of",
            "It clears the team's points for the round.",
            {0: "No wipe-out", **_TRIPLES},
        ),
        Switch("wipe_out_ends_turn", "A wipe-out ends her turn", "tick"),
        Switch("wipe_out_on_target", "It wipes out even when that number is the target", "tick"),
        Switch(
            "use_sightings",
            "The camera may put right whose roll it was",
            "tick",
            "It sees which side a throw comes from. Without it, only the lamp and buttons decide.",
        ),
        Switch(
            "starter",
            "Who rolls first",
            "one_of",
            options={
                "in_turn": "Each chair in turn, round by round",
                "highest_die": "Whoever throws the highest die before the bell",
            },
        ),
        Switch(
            "dice_pass",
            "The dice pass",
            "one_of",
            options={"left": "To the left: A, B, C, D", "right": "To the right: A, D, C, B"},
        ),
    ),
    "The bell": (
        Switch("goal", "Points that stop the Head Table", "number", "0 for no goal."),
        Switch("bell_rings_itself", "The bell then rings by itself", "tick"),
        Switch("bunco_ends_round", "Three of the target, at any table, rings the bell", "tick"),
        Switch("round_minutes", "Time limit for a round, in minutes", "number"),
        Switch(
            "round_seconds",
            "Time limit for a round, in seconds",
            "number",
            "Added to the minutes. The board counts down, and the bell rings by itself. "
            "With both at 0 there is no limit.",
        ),
        Switch(
            "at_bell",
            "When the bell rings",
            "one_of",
            options={
                "finish_turn": "Whoever is rolling finishes her turn",
                "stop_dead": "Everyone stops at once",
                "everyone_rolls": "She finishes, and anyone who has not rolled gets a turn",
            },
        ),
        Switch(
            "ties",
            "If the teams are level",
            "one_of",
            options={
                "sudden_death": "One roll each until somebody scores",
                "one_more_turn": "Everyone takes one more turn",
            },
        ),
    ),
    "Tables and moves": (
        Switch(
            "moves",
            "After a round",
            "one_of",
            options={
                "ladder": "Winners go up; Head Table losers go to the bottom; other losers stay",
                "up_and_down": "Winners go up one table and losers go down one",
                "winners_only": "Only winners move: up, or from the Head Table to the bottom",
                "losers_only": "Only losers move: down, or from the bottom to the Head Table",
            },
        ),
        Switch("head_pairs_stay", "Pairs stay together at the Head Table", "tick"),
        Switch(
            "fixed_chairs",
            "Who keeps her chair all night",
            "names",
            "Names as they are checked in, with commas between.",
        ),
        Switch(
            "pod_tables",
            "A big room",
            "one_of",
            "Pods are separate ladders under the one bell.",
            {0: "One ladder", **{n: f"Pods of about {n} tables" for n in (3, 4, 5)}},
        ),
        Switch(
            "second_table_number",
            "The table below the Head Table",
            "one_of",
            options={1: "Table 1", 2: "Table 2"},
        ),
        Switch(
            "table_nicknames",
            "Nicknames for the tables, from the top",
            "names",
            "Such as High, Mid, Low. Shown when there are just that many tables.",
        ),
    ),
    "The token": (
        Switch("token_name", "What the token is called", "text"),
        Switch(
            "token_trigger",
            "It goes to whoever last rolled",
            "one_of",
            options={
                "chosen_triple": "The chosen triple",
                "bunco": "Three of the target",
                "any_triple": "Any three alike",
                "wipe_out": "A wipe-out",
                "none": "There is no token",
            },
        ),
        Switch("token_face", "The chosen triple", "one_of", options=_TRIPLES),
    ),
    "Money and prizes": (
        Switch("buy_in_cents", "Buy-in", "money", "0 for prizes without cash."),
        Switch("kept_cents", "Kept back from each buy-in", "money"),
        Switch(
            "kept_for", "What is not paid out goes to", "text", "Such as the kitty, or charity."
        ),
        Switch(
            "prizes",
            "Prizes",
            "any_of",
            options={
                "games": "Most wins",
                "buncos": "Most rolls of three of the target",
                "traveling": "Holding the token at the end",
                "loser": "Fewest wins",
                "triples": "Most other triples",
                "points": "Most points",
                "draw": "A draw among those who won nothing",
            },
        ),
        Switch(
            "own_prizes",
            "Prizes of your own",
            "prizes",
            "They are decided in this order, after the usual prizes. "
            "Each has a fixed amount, or shares of what the fixed amounts leave, or neither.",
        ),
        Switch(
            "one_prize_each",
            "One prize to a player",
            "tick",
            "She keeps the one that is listed first, and any other passes to the runner-up.",
        ),
        Switch(
            "place_ties",
            "When two split first place",
            "one_of",
            "It is the same for any place, and any number of players.",
            {
                "pooled": "They share first and second prize, and the next score takes third",
                "next_score": "They share first prize, and the next score takes second",
            },
        ),
    ),
}
BY_NAME = {switch.name: switch for group in SWITCHES.values() for switch in group}
