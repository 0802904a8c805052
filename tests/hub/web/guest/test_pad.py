"""The Us and Them pad: a tap for each roll that scores, and none for any other."""

from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.datastructures import FormData

from bunco_device.play.sign_text import in_english, pages
from bunco_hub.rules import CLASSIC
from bunco_hub.rules import events as ev
from bunco_hub.rules.fold import apply, due, replay
from bunco_hub.rules.game.doubts import doubts
from bunco_hub.rules.game.roll import judge
from bunco_hub.rules.phase import saw
from bunco_hub.rules.prizes.cards import card
from bunco_hub.rules.record import record
from bunco_hub.rules.room.seating import draw
from bunco_hub.web.core.forms import Form
from bunco_hub.web.guest import table_taps
from tests.hub.rules.strategies import house_rules
from tests.hub.web.hostess.screen import Screen
from tests.hub.web.looks import words
from tests.hub.web.nights import finish_round, ring, roll, start
from tests.hub.web.scores.stories import dice
from tests.hub.wire import Wire

FAY, GAIL = "p5", "p6"


@pytest.fixture
def at(guest, hub, access):
    return lambda table: Screen(guest).open(access.table_path(hub.night_id, table))


def keys(screen):
    return [c["aria-label"] for c in screen._controls() if c.get("name") == "pad"]


def test_a_round_on_pads(at, hub, clock):
    start(hub, clock)
    one = at(1).tap("+1 for Us").tap("+5 for Them").tap("Traveling, +5 Gail").tap("+2 for Them")
    assert "Us 6 Eve and Gail" in one.text and "Them 7 Fay and Hope" in one.text
    assert "Us 6" in one.tap("+2 for Us").tap("↶ Undo the last roll").text
    at(0).tap("Bunko! Cora")
    clock.advance(5)
    at(0).tap("Ring the bell!")
    clock.advance(60)
    hub.tick()
    assert "The roller finishes her turn" in at(1).text
    assert "Fay : Go to Head Table" in at(1).tap("+1 for Them").tap("We have finished").text
    assert (hub.night.game(1, 1).points, hub.night.token_holder) == ((6, 8), GAIL)
    assert [card(hub.night, player).buncos for player in ("p0", "p2")] == [0, 1]


def test_a_tray_that_takes_over_lights_no_lamp_until_somebody_has_the_dice(at, hub, clock):
    start(hub, clock)
    at(0).tap("+5 for Them")
    tray = Wire(SimpleNamespace(hub=hub)).device("head")
    assert tray.view.lamp is None
    assert in_english(pages(tray.view, "B")) == (
        "Us 5, Them 0",
        "+5",
        "Tap here if you have the dice",
    )
    tray.do("my_turn", chair="B")
    tray.do("roll", dice=[1, 3, 4])
    assert (tray.view.lamp, tray.view.points) == ("B", (0, 6))


def test_level_at_the_bell_the_first_to_score_wins(at, hub, clock):
    start(hub, clock)
    ring(hub, clock)
    one = at(1).tap("We have finished")
    assert "Tied!" in one.text and "We have finished" not in one.offers
    one.tap("+1 for Them")
    assert hub.night.game(1, 1).winners == 1


def test_finishing_too_soon_is_undone_and_cannot_come_before_the_bell(at, hub, clock):
    start(hub, clock)
    ring(hub, clock)
    one = at(1).tap("+1 for Us")
    one.tap("We have finished").tap("↶ Undo: we had not finished").tap("+2 for Them")
    hub.act(ev.RingTakenBack(ring=hub.night.last_ring))
    assert one.tap("We have finished").page.status_code == 409
    assert hub.night.game(1, 1).points == (1, 2) and not hub.night.game(1, 1).done


@pytest.mark.parametrize(
    ("switches", "expected"),
    [
        ({"rules": CLASSIC}, ["+1", "+2", "+5", "Bunco!"]),
        ({"triple_points": 0}, ["+1", "+2", "Bunko!", "Traveling, +0"]),
        ({"token_trigger": "any_triple"}, ["+1", "+2", "Bunko!", "Three alike, +5"]),
        ({"rules": CLASSIC, "wipe_out_face": 3}, ["+1", "+2", "+5", "Bunco!", "Wipe-out"]),
    ],
)
def test_the_keys_follow_the_house_rules(switches, expected, at, hub, clock):
    start(hub, clock, **switches)
    hers = [key for key in keys(at(1)) if key.endswith((" for Us", " Eve"))]
    assert [key.removesuffix(" for Us").removesuffix(" Eve") for key in hers] == expected


def test_a_ghost_has_no_key_and_a_key_that_the_pad_lacks_is_refused(at, guest, hub, access, clock):
    start(hub, clock, 7)
    assert len([key for key in keys(at(1)) if key.startswith("Bunko!")]) == 3
    path = f"{access.table_path(hub.night_id, 1)}/roll"
    for key in ("miss 0", "one 2", "three-1 4", ""):
        assert guest.post(path, data={"round": 1, "pad": key}).status_code == 409
    assert hub.night.game(1, 1).marks == ()


def test_nothing_that_the_pad_was_not_told_is_shown_or_recorded(at, guest, hub, clock):
    start(hub, clock)
    at(1).tap("+5 for Them")
    page = guest.get(f"/player/card/{FAY}")
    assert "Fay and Hope : 5 points" in words(page) and 'aria-label="other, other' in page.text
    assert "Your roll" not in words(page) and card(hub.night, FAY).triples == 0
    finish_round(hub, clock)
    (told,) = record(hub.night)["rounds"][0]["tables"][1]["rolls"]
    assert (told["team"], told["chair"]) == ("BD", None)


def test_the_hostess_corrects_a_pad_and_must_name_a_bunco(at, hostess, hub, clock):
    start(hub, clock)
    at(1).tap("+1 for Us").tap("+2 for Us")
    first, second = (f"/hostess/rounds/1/1/rolls/{m.n}" for m in hub.night.game(1, 1).marks)
    she = Screen(hostess)
    assert "say whose it was" in she.open(first).tap("Save", **dice("111")).text
    she.open(first).tap("Save", chair=2, **dice("111"))
    she.open(second).tap("Save", chair=1)
    assert (
        "say whose" in she.open("/hostess/rounds/1/1/rolls/new").tap("Add it", **dice("134")).text
    )
    she.tap("Add it", chair=3, **dice("134"))
    assert hub.night.game(1, 1).points == (21, 3) and card(hub.night, GAIL).buncos == 1
    assert "+1 for Us" in at(1).offers and not doubts(hub.night.game(1, 1))


def test_the_keypad_asks_who_has_the_dice_and_the_pad_takes_them_back(at, hub, clock):
    start(hub, clock)
    one = at(1).tap("+2 for Us").tap("Tap in every roll")
    assert "Who has the dice now?" in one.text and "No ones" not in one.offers
    one.tap("D Hope").tap("One 1").tap("Use the Us and Them pad").tap("+1 for Us")
    assert hub.night.game(1, 1).points == (3, 1)


@pytest.mark.parametrize(("seen_from", "points"), [(3, (2, 1)), (None, (3, 0))])
def test_a_camera_that_takes_over_goes_by_what_it_sees_or_owns_up(
    seen_from, points, at, hub, clock
):
    start(hub, clock)
    at(1).tap("+2 for Us")
    hub.act(ev.Rolled(**saw(hub.night, 1), dice=(1, 3, 4), seen_from=seen_from))
    roll(hub, 1, "345")
    ring(hub, clock)
    hub.act(ev.BellHeard(**saw(hub.night, 1)))
    game = hub.night.game(1, 1)
    assert (game.points, game.reassigned) == (points, ())
    assert doubts(game) == ([] if seen_from else ["whose_roll"])


class Log:
    """A night with no hub around it."""

    def __init__(self, rules, players):
        self.entries = [ev.Entry(1, 0, "hostess", ev.Began(rules=rules))]
        self.night = replay(self.entries)
        self.add(*(ev.CheckedIn(player=f"p{n}", name=f"P{n}") for n in range(players)))
        self.add(draw(self.night, self.night.here), ev.Opened())

    def add(self, *events, by="hostess", at=0):
        for event in events:
            self.entries.append(ev.Entry(len(self.entries) + 1, at, by, event))
            self.night = apply(self.night, self.entries[-1])

    def tap(self, tap, table, **fields):
        form = Form("", FormData({"round": str(len(self.night.rounds)), **fields}))
        self.add(*tap(self.night, table, form), by=ev.phone_at(table))
        assert not form.errors

    def game(self, table):
        return self.night.round.games[table]


def tap_every_roll(log, table, faces):
    hits = faces.count(log.night.round.target)
    key = f"three-{faces[0]}" if len(set(faces)) == 1 else ("miss", "one", "two")[hits]
    log.tap(table_taps.roll, table, roll=key)


def tap_the_pad(log, table, faces, chair):
    """As a player would: by what the roll is worth, and by name if its key has names."""
    game = log.game(table)
    rules, target, _ = game.terms
    for name, key in table_taps.pad_keys(game.terms).items():
        if judge(rules, target, table_taps._stand_in(name, target)) == judge(rules, target, faces):
            who = game.thrower(chair) if key.by_name else chair % 2
            log.tap(table_taps.roll, table, pad=f"{name} {who}")


@pytest.mark.slow
@settings(max_examples=60, deadline=None, derandomize=True)
@given(house_rules(), st.integers(6, 8), st.randoms(use_true_random=True), st.booleans())
def test_a_pad_scores_as_the_same_game_tapped_roll_by_roll(rules, players, chance, switching):
    full, pad = Log(rules, players), Log(rules, players)

    def throw(table, *, on_the_pad=True):
        triple = (chance.randint(1, 6),) * 3
        faces = triple if chance.random() < 0.15 else tuple(chance.choices(range(1, 7), k=3))
        chair = full.game(table).score.turn
        tap_every_roll(full, table, faces)
        if on_the_pad:
            tap_the_pad(pad, table, faces, chair)
        else:  # she says who has the dice, as the keypad asks
            pad.tap(table_taps.turn, table, chair=str(chair))
            tap_every_roll(pad, table, faces)

    def for_both(make, at):
        for log in (full, pad):
            log.add(make(log.night), at=at)

    for number in range(1, min(3, full.night.length) + 1):
        for_both(lambda night: ev.Rang(**saw(night, 0)), 100 * number)
        for table in chance.choices((0, 1), k=chance.randrange(30)):
            if not full.game(table).done:
                throw(table, on_the_pad=not switching or chance.random() < 0.6)
            assert pad.game(table).done == full.game(table).done
        for_both(lambda night: ev.Rang(**saw(night, 0)), 100 * number + 50)
        for table in (0, 1):
            if not full.game(table).done:
                full.add(ev.BellHeard(**saw(full.night, table)))
            while full.game(table).score.stage == "last":
                throw(table)
            if not pad.game(table).done:
                pad.tap(table_taps.finish, table)
            assert pad.game(table).score.stage == full.game(table).score.stage
            while not full.game(table).done:
                throw(table)
            if rules.ties == "one_more_turn" and not pad.game(table).done:
                pad.tap(table_taps.finish, table)
        while due(full.night, 0):
            for_both(lambda night: due(night, 0), 100 * number + 60)

    def counts(night, player):
        names = ["wins", "losses", "buncos", "points", "wipe_outs", "tokens", *rules.extra_counts]
        return {name: getattr(card(night, player), name) for name in names}

    assert all(counts(pad.night, each) == counts(full.night, each) for each in full.night.players)
    assert pad.night.token_holder == full.night.token_holder
    assert pad.night.round.seating == full.night.round.seating
    assert replay(pad.entries) == pad.night


def test_a_timed_round_counts_down_on_pad_and_tablet_until_the_bell(at, hub, clock, access):
    start(hub, clock, round_minutes=3)
    clock.advance(55)
    assert "2:05" in at(1).text
    assert "2:05" in at(1).open(f"{access.table_path(hub.night_id, 1)}/tablet").text
    ring(hub, clock)
    assert 'role="timer"' not in at(1).page.text
