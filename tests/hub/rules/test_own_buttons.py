"""Whatever one table presses, the rolls of every other table count."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bunco_hub.rules import Refused
from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from tests.hub.party import HEAD, Party

BUTTONS = [
    (ev.Undone, {}),
    (ev.Undone, {}),
    (ev.Undone, {}),
    (ev.Rang, {}),
    (ev.TableFinished, {}),
    (ev.Rolled, {"dice": (2, 2, 2)}),
    (ev.Rolled, {"dice": (3, 4, 5)}),
    (ev.RollClaimed, {"chair": 1}),
]


def in_round_two():
    party = Party(12)
    party.play_round()
    party.ring()
    return party


def test_the_head_tables_undo_leaves_the_opening_ring_once_anyone_has_thrown():
    party = in_round_two()
    party.roll(1, "bunco")
    with pytest.raises(Refused, match="nothing to undo"):
        party.at(HEAD, ev.Undone)
    assert party.game(1).points == (0, 21)


def test_a_roll_on_its_way_starts_the_round_again():
    party = in_round_two()
    on_its_way = ev.Rolled(**saw(party.night, 1), dice=(2, 2, 2))
    party.at(HEAD, ev.Undone)
    assert party.night.stage == "seated"
    party.do(on_its_way)
    assert (party.night.stage, party.game(1).points) == ("playing", (0, 21))


@given(
    presses=st.lists(st.tuples(st.sampled_from([0, 0, 2]), st.sampled_from(BUTTONS)), max_size=8),
    arrives=st.integers(0, 8),
    by=st.sampled_from(["tray x", "phone {}"]),
)
def test_no_presses_elsewhere_cost_a_table_its_roll_however_late_it_arrives(presses, arrives, by):
    party = in_round_two()
    roll = ev.Rolled(**saw(party.night, 1), dice=(2, 2, 2))

    def press(presses):
        for table, (kind, fields) in presses:
            party.wait(4)
            with suppress(Refused):
                party.hub.act(kind(**saw(party.night, table), **fields), by=by.format(table))

    press(presses[:arrives])
    party.hub.act(roll, by="tray one")
    press(presses[arrives:])
    assert party.game(1, round=2).points == (0, 21)
