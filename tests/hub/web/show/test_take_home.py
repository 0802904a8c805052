import io
import re
from unittest.mock import AsyncMock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from bunco_hub.web.show import canvas
from bunco_hub.web.show.titles import best_moment, best_partner, titles
from tests.hub.party import AC, BD, HEAD, Party
from tests.hub.web.nights import NAMES, finish_round, start

GREEN = (0, 160, 0)


def is_true(party, player, title):
    """Each title's claim, worked out afresh from the cards and seats."""
    night, her = party.night, party.card(player)
    cards = [party.card(p) for p in night.players]
    games = [
        (r.games[line.table], line) for r, line in zip(night.played, her.lines, strict=True) if line
    ]
    marks = "".join(" " if not line else "LW"[line.won] for line in her.lines)
    partners = {game.seats[line.chair - 2] for game, line in games}
    wins = [(game, line) for game, line in games if line.won]
    margins = [abs(game.points[0] - game.points[1]) for game, _ in wins]
    n = int(found[0]) if (found := re.search(r"\b\d+", title.why)) else 0
    other, _, role = title.name.partition("'s ")
    if role:
        return other in {g.seats[x.chair - 2] for g, x in (wins if "Charm" in role else games)}
    if title.name.startswith("Ace of"):
        faces = ["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"]
        return title.name[7:] in {faces[game.terms.target - 1] for game, _ in wins}
    return {
        "Star of the Night": n == her.wins == max(c.wins for c in cards),
        "Bunko Royalty": n == her.buncos == max(c.buncos for c in cards),
        "Keeper of Traveling": night.token_holder == player,
        "Golden Touch": n == her.buncos > 0,
        "Unstoppable": "W" * n in marks,
        "On a Roll": "W" * n in marks,
        "Comeback Kid": "LLLW" in marks,
        "Head of the Table": n == sum(line.table == HEAD for _, line in games),
        "Triple Threat": n == her.triples,
        "Nerves of Steel": 1 in margins,
        "Runaway Winner": any(margin >= n for margin in margins),
        "Grand Finale": marks[-1] == "W",
        "Quick off the Mark": marks[0] == "W",
        "Globetrotter": n == len({line.table for _, line in games}),
        "Social Butterfly": n == len(partners - {None}),
        "Ghost Whisperer": None in partners,
        "Perfectly Balanced": her.wins == her.losses,
        "Early Bird": player == "P1",
        "Heart of the Club": " " not in marks,
    }.get(title.name, title.why == "The night was better with her in it")


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(4, 26), st.integers(1, 7), st.randoms(use_true_random=False))
def test_everyone_has_a_true_title_of_her_own(players, rounds, chance):
    party = Party(players)
    for _ in range(rounds):
        party.ring()
        tables = range(len(party.night.round.games))
        for table in tables:
            for throw in chance.choices(["miss", "hit", "triple", "bunco", 222], k=3):
                if not party.game(table).done:
                    party.roll(table, throw)
        party.ring()
        for table in party.night.round.waiting_for:
            game = party.game(table)
            winners = chance.choice([AC, BD]) if game.score.leaders is None else game.score.leaders
            party.correct(table, ev.ResultSet, winners=winners)
    party.finish()
    given = titles(party.night)
    assert len({title.name for title in given.values()}) == len(party.night.players)
    assert [(p, title) for p, title in given.items() if not is_true(party, p, title)] == []


def test_her_best_partner_and_best_moment():
    party = Party(8)
    party.play_round(AC, AC)
    party.ring()
    party.at(HEAD, ev.Rolled, dice=(2, 2, 2), picture="tray/a")
    roller = party.game().seats[party.game().score.rolls[0].chair]
    assert best_moment(party.night, roller) == (
        "A Bunko in twos, set 1, round 2",
        (2, 2, 2),
        "tray/a",
    )
    assert best_moment(party.night, "P1").text == "Winning 1 to 0 in set 1, round 1"
    assert best_partner(party.night, "P1") == ("P3", "1 win together")
    party.correct(HEAD, ev.BuncoWithdrawn, chair=party.game().score.rolls[0].chair)
    assert best_moment(party.night, roller).picture is None


def finish(hub, clock):
    finish_round(hub, clock)
    hub.act(ev.LengthSet(rounds=1))


def reveal(hub):
    hub.act(ev.Revealed(prizes=tuple(hub.night.rules.all_prizes)))


def picture(guest, path):
    answer = guest.get(path)
    assert answer.headers["content-type"] == "image/png"
    return Image.open(io.BytesIO(answer.content))


def test_a_guest_gets_her_buncos_photograph_and_no_other(hub, clock, guest, mocker):
    jpeg = io.BytesIO()
    Image.new("RGB", (480, 360), GREEN).save(jpeg, "JPEG")
    fetch = mocker.patch.object(hub.pictures, "fetch", AsyncMock(return_value=jpeg.getvalue()))

    def has_photograph(player):
        drawn = picture(guest, f"/player/picture/{player}.png")
        column = (drawn.getpixel((540, y)) for y in range(drawn.height))
        return any(red < 9 and blue < 9 and green > 150 for red, green, blue in column)

    start(hub, clock)
    for dice, name in (("134", "hit"), ("111", "bunco"), ("345", "miss"), ("333", "triple")):
        hub.act(ev.Rolled(**saw(hub.night, 1), dice=tuple(map(int, dice)), picture=f"t/{name}"))
    finish(hub, clock)
    assert guest.get("/player/picture/p4.png").status_code == 404
    reveal(hub)
    assert not has_photograph("p4")  # the tray is away
    mocker.patch.object(hub.devices, "get")
    assert [player for player in hub.night.players if has_photograph(player)] == ["p4"]
    fetch.assert_awaited_once_with("t", "bunco")
    fetch.return_value = jpeg.getvalue()[:200]
    assert not has_photograph("p4")
    assert guest.get("/player/picture/nobody.png").status_code == 404


def test_no_name_runs_off_the_edge(hub, clock, guest):
    odd = ["W" * 40, "王芳", "مريم", "Zoë 🎲", "🎲"]
    start(hub, clock, [*odd, *NAMES[:3]])
    finish(hub, clock)
    reveal(hub)
    for path in ("night", *(f"picture/p{n}" for n in range(len(odd)))):
        drawn = picture(guest, f"/player/{path}.png")
        assert len(drawn.crop((0, 80, 50, drawn.height - 80)).getcolors()) == 1


@pytest.mark.parametrize(
    ("name", "spelt"),
    [("Nguyễn", "Nguyen"), ("王芳", "WangFang"), ("Ольга", "Ol'ga"), ("Jo🎲", "Jo")],
)
def test_with_no_fonts_installed_a_name_is_spelt_in_plain_letters(name, spelt, mocker):
    mocker.patch.object(canvas, "_fonts", return_value=canvas._fonts()[-1:])
    assert canvas.lettered(name)[0] == spelt
