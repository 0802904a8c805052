import random
from collections import Counter

import pytest

from bunco_hub.rules import events as ev
from bunco_hub.web.show.caller import calls, lines
from bunco_hub.web.show.reveal import APPLAUSE_S, DRUM_S, reveal
from tests.hub.party import AC, BD, HEAD, A, B, C, Party
from tests.hub.web.looks import words
from tests.hub.web.nights import roll, start


class Listener:
    """Hears what a board would: the calls of the entries since it last looked."""

    def __init__(self, party):
        self.party, self.so_far, self.memo = party, 0, {}

    def calls(self):
        log = self.party.hub.ledger.tonight.entries
        found = calls(self.party.night, log, self.memo)
        assert found == calls(self.party.night, log)
        news, self.so_far = [call for call in found if call.n > self.so_far], len(log)
        return news

    def hears(self):
        return [call.text for call in self.calls()]


def playing(players=8, **switches):
    party = Party(players, **switches)
    party.ring()
    listener = Listener(party)
    assert listener.hears() == ["Rolling for ones."]
    return party, listener


def test_a_bunco_is_cheered_alike_however_it_is_told():
    def by_phone(party):
        draft = party.hub.ledger.tonight.draft()
        draft.add(ev.BuncoReported(round=1, table=1, chair=A), ev.phone_at(1))
        party.hub.ledger.commit([draft])

    for tell in (
        lambda party: party.roll(1, "bunco"),
        lambda party: party.at(1, ev.Rolled, dice=(1, 1, 1), tapped=True),
        lambda party: party.at(1, ev.Rolled, dice=(1, 1, 1), tapped=True, team=AC, chair=A),
        by_phone,
        lambda party: party.correct(1, ev.ResultSet, winners=AC, buncos=(1, 0, 0, 0)),
    ):
        party, listener = playing()
        tell(party)
        assert listener.hears() == ["Bunko for P5!"]


def test_buncos_take_turns_in_three_forms_and_a_second_is_counted():
    party, listener = playing()
    party.roll(1, "bunco", "bunco", "miss", "bunco")
    heard = listener.calls()
    assert {call.form for call in heard} == {0, 1, 2}
    assert heard[1].text == "P5 again! That's two Bunkos tonight."


def test_the_token_is_followed_from_hand_to_hand():
    party, listener = playing()
    party.roll(1, 222, 222)
    party.roll(HEAD, 222)
    party.do(ev.TokenConfirmed(player="P8"))
    party.correct(1, ev.Closed)
    party.roll(HEAD, "miss", 222)
    assert listener.hears() == [
        "P5 has Traveling.",
        "Traveling stays with P5.",
        "Traveling goes from P5 to P1.",
        "Hand it over, P8. P2 has Traveling!",
    ]


def test_the_room_is_warned_twice_as_the_head_table_closes_in():
    party, listener = playing()
    party.roll(HEAD, "triple", "triple", "triple", 113, 113)
    party.roll(1, "triple", "triple", "triple", 113, 113)
    assert listener.hears() == ["Head Table needs two!"]
    party.roll(HEAD, "hit")
    assert listener.hears() == ["Just one more for P1 and P3!"]
    party.ring()
    assert "needs" not in [call.kind for call in Listener(party).calls()]


def test_a_run_and_a_comeback():
    party, listener = playing()
    party.roll(1, *["hit"] * 9, "miss")
    assert listener.hears() == ["Seven scores in a row for P5 and P7!"]
    party.roll(1, "triple", 113, 113)
    assert listener.hears() == []
    party.roll(1, "hit", "hit")
    assert listener.hears() == ["What a comeback for P6 and P8!"]


def test_a_pad_has_its_runs_comebacks_and_warnings_too():
    def tap(team, *throws):
        for throw in throws:
            party.at(HEAD, ev.Rolled, dice=party.dice(throw), tapped=True, team=team)

    party, listener = playing()
    tap(AC, *["hit"] * 8)
    tap(BD, "triple", "triple", "triple", 113, 113)
    assert listener.hears() == [
        "Seven scores in a row for P1 and P3!",
        "What a comeback for P2 and P4!",
        "Head Table needs two!",
    ]


def test_a_round_ends_with_its_winners_and_who_goes_up():
    party = Party(8)
    listener = Listener(party)
    party.play_round(AC, BD)
    assert listener.hears()[1:] == [
        "That's the bell!",
        "Head Table goes to P1 and P3.",
        "At Table 1, it's P6 and P8.",
        "Up to the Head Table: P6 and P8.",
    ]
    party.play_round(AC)
    party.play_round(AC)
    streak = [call for call in listener.calls() if call.kind == "streak"]
    assert [call.text for call in streak] == ["That's three wins in a row for P1 and P3!"]


def test_a_result_that_is_put_right_is_not_cheered_again():
    party, listener = playing()
    party.ring()
    party.correct(HEAD, ev.ResultSet, winners=AC)
    party.correct(1, ev.ResultSet, winners=AC, buncos=(1, 0, 0, 0))
    assert "Bunko for P5!" in listener.hears()
    party.correct(1, ev.ResultSet, winners=BD, buncos=(0, 1, 0, 0), token=C)
    party.correct(1, ev.BuncoReported, chair=B)
    assert listener.hears() == []


@pytest.mark.parametrize("seed", range(3))
def test_no_line_is_heard_twice_in_a_set_for_twelve(seed):
    party, dice, heard = Party(12), random.Random(seed), Counter()
    listener = Listener(party)
    for number in range(1, 7):
        party.ring()
        while not (round_ := party.night.rounds[number - 1]).ended:
            if round_.games[HEAD].done and not round_.rung:
                party.ring()
                party.hear(*party.night.round.waiting_for)
                continue
            table = dice.choice([t for t, game in enumerate(round_.games) if not game.done])
            party.roll(table, "".join(dice.choices("123456", k=3)))
        heard.update(listener.hears())
    assert len(heard) > 40 and max(heard.values()) == 1


def test_every_line_is_different_and_can_be_filled_in():
    every = [line for kind in lines().values() for line in kind]
    fields = "who was table number target bunco token prize"
    assert len({line.format_map({f: f for f in fields.split()}) for line in every}) == len(every)


def finished():
    party, _ = playing(prizes=("games", "buncos"))
    party.roll(HEAD, "bunco")
    party.ring()
    party.correct(1, ev.ResultSet, winners=AC)
    party.finish()
    return party


def shown(party, after_s=0):
    party.clock.now += after_s
    stage = reveal(party.night, party.hub.ledger.tonight.entries, party.hub.night_time)
    return stage.night.revealed, [(call.kind, call.about) for call in stage.calls]


def test_prizes_revealed_together_have_a_drum_roll_each():
    party = finished()
    party.do(ev.Revealed(prizes=("games", "buncos")))
    assert shown(party) == ((), [("drum", "Bunkos")])
    assert shown(party, DRUM_S) == (("buncos",), [("prize", "Bunkos")])
    assert shown(party, APPLAUSE_S) == (("buncos",), [("prize", "Bunkos"), ("drum", "Games")])
    assert shown(party, DRUM_S) == (("games", "buncos"), [("prize", "Bunkos"), ("tie", "Games")])


def test_a_prize_revealed_by_a_slip_and_hidden_again_keeps_its_drum_roll():
    party = finished()
    party.do(ev.Revealed(prizes=("buncos",)), ev.Revealed(prizes=()))
    assert shown(party, 60) == ((), [])
    party.do(ev.Revealed(prizes=("buncos",)))
    assert shown(party) == ((), [("drum", "Bunkos")])


def test_a_roll_off_that_the_room_has_watched_needs_no_drum():
    party = finished()
    party.do(ev.TieSettled(prize="games", how="roll_off"), ev.Revealed(prizes=("games",)))
    assert shown(party) == (("games",), [])
    for player, face in (("P1", 6), ("P3", 1), ("P5", 2), ("P7", 3)):
        party.do(ev.RolledOff(prize="games", player=player, face=face))
    assert shown(party) == (("games",), [("prize", "Games")])


def test_the_hostess_turns_the_show_down_and_off(hub, clock, hostess, guest):
    def choose(level, browser=hostess):
        return browser.post("/hostess/show", data={"level": level, "request": level})

    start(hub, clock)
    roll(hub, 1, *["134"] * 7, "111")
    run, bunco = "Seven scores in a row", "Bunko for Eve!"
    assert choose("off", guest).status_code == 403
    assert run in words(guest.get("/")) and bunco in words(guest.get("/"))
    choose("quiet")
    assert run not in words(guest.get("/")) and bunco in words(guest.get("/"))
    choose("off")
    assert bunco not in words(guest.get("/"))
    assert "The board: off." in words(hostess.get("/hostess/changes"))
