from hypothesis import strategies as st

from bunco_hub.rules import HouseRules
from bunco_hub.rules.prizes.prize import Prize

faces = st.integers(1, 6)
words = st.text(min_size=1, max_size=12).filter(str.strip)


@st.composite
def own_prize(draw, name, buy_in):
    goes_to = draw(st.sampled_from(["most", "fewest", "first", "last", "even", "draw", "choice"]))
    counts = ["buncos", "triples"] + ["wins", "losses"] * (goes_to not in ("first", "last"))
    amount = {"cents": st.integers(0, 3000 * bool(buy_in)), "shares": st.integers(0, 9)}
    how = draw(st.sampled_from(list(amount)))
    of, place = draw(st.sampled_from(counts)), draw(st.integers(1, 3))
    return Prize(name, goes_to, of, place, **{how: draw(amount[how])})


@st.composite
def house_rules(draw):
    """Any switches that do not contradict each other."""
    trigger = draw(st.sampled_from(["chosen_triple", "bunco", "any_triple", "none"]))
    offered = ["games", "buncos", "loser", "triples", "points", "draw"]
    offered += ["traveling"] * (trigger != "none")
    prizes = tuple(draw(st.lists(st.sampled_from(offered), unique=True)))
    wipe_out = draw(st.integers(0, 6))
    buy_in = draw(st.integers(0, 2500)) if prizes else 0
    seconds = draw(st.sampled_from([0, 0, 45]))
    return HouseRules(
        name=draw(words),
        token_name=draw(words),
        sets=draw(st.integers(1, 3)),
        targets=tuple(draw(st.lists(faces, min_size=1, max_size=6))),
        bunco_points=draw(st.integers(1, 30)),
        triple_points=draw(st.integers(0, 10)),
        goal=draw(st.integers(0 if seconds else 1, 25)),
        round_seconds=seconds,
        triple_keeps_dice=draw(st.booleans()),
        wipe_out_face=wipe_out,
        wipe_out_ends_turn=draw(st.booleans()),
        wipe_out_on_target=bool(wipe_out) and draw(st.booleans()),
        at_bell=draw(st.sampled_from(["finish_turn", "stop_dead", "everyone_rolls"])),
        bell_rings_itself=draw(st.booleans()),
        round_minutes=draw(st.integers(0, 2)),
        ties=draw(st.sampled_from(["sudden_death", "one_more_turn"])),
        moves=draw(st.sampled_from(["ladder", "up_and_down", "winners_only", "losers_only"])),
        head_pairs_stay=draw(st.booleans()),
        pod_tables=draw(st.sampled_from([0, 3, 4, 5])),
        fixed_chairs=tuple(draw(st.lists(st.sampled_from(["P1", "P3", "P6"]), unique=True))),
        token_trigger=trigger,
        token_face=draw(faces),
        buy_in_cents=buy_in,
        kept_cents=draw(st.just(0) | st.integers(0, max(0, buy_in - 1))),
        own_prizes=tuple(
            draw(own_prize(f'Our "{n}"', buy_in)) for n in range(draw(st.integers(0, 3)))
        ),
        one_prize_each=draw(st.booleans()),
        starter=draw(st.sampled_from(["in_turn", "highest_die"])),
        dice_pass=draw(st.sampled_from(["left", "right"])),
        place_ties=draw(st.sampled_from(["pooled", "next_score"])),
        bunco_ends_round=draw(st.booleans()),
        prizes=prizes,
    )
