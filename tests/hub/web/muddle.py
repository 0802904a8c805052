"""A night of random taps on the real pages, with a referee who checks each one.

The referee goes by the night's record and the words on the page, not the hub's own comparison.
"""

import random
import re
from collections import Counter
from html.parser import HTMLParser
from types import SimpleNamespace

from bunco_hub.rules import events as ev
from bunco_hub.rules import record
from tests.hub.web.looks import words
from tests.hub.web.nights import seat
from tests.hub.wire import Wire

TRAY, WINNERS_ONLY = 2, (1, 4)
NAMES = [f"Pl{letter}x" for letter in "abcdefghijklmnopqrstuv"]
# Taps that carry the night forward are likelier, so that every run reaches the prizes.
FORWARD = re.compile(r"/(bell|result|close/winners|roll|paper-cards|tie|reveal)(\?|$)")
LEFT_ALONE = ("/nights", "/guest", "/several", "/signature")


class Forms(HTMLParser):
    """Each button that can be tapped, with its form as a browser would send it."""

    def __init__(self, html):
        super().__init__()
        self.buttons, self.by_id, self.form = [], {}, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.form = SimpleNamespace(action=attrs["action"], fields={}, options={})
            self.by_id[attrs.get("id")] = self.form
        elif tag == "button" and "disabled" not in attrs and attrs.get("type") != "button":
            own = {attrs["name"]: attrs["value"]} if "name" in attrs else {}
            self.buttons.append((self.form or self.by_id[attrs["form"]], own))
        elif self.form and tag == "select":
            self.select = attrs["name"]
        elif self.form and tag == "option":
            self._option(self.select, attrs["value"], "selected" in attrs)
            self.form.fields.setdefault(self.select, attrs["value"])
        elif self.form and tag == "input" and attrs["type"] in ("radio", "checkbox"):
            self._option(attrs["name"], attrs["value"], "checked" in attrs)
        elif self.form and tag == "input":
            self.form.fields[attrs["name"]] = attrs["value"]

    def _option(self, name, value, chosen):
        self.form.options.setdefault(name, []).append(value)
        if chosen:
            self.form.fields[name] = value

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = None


class Muddle:
    def __init__(self, seed, hub, clock, access, hostess):
        self.chance, self.hub, self.clock, self.client = random.Random(seed), hub, clock, hostess
        self.seen = Counter()
        trigger = self.chance.choice(["chosen_triple", "bunco"])
        seat(hub, NAMES, sets=1, targets=(1, 2), pod_tables=3, token_trigger=trigger)
        hub.act(*(ev.Paid(player=player) for player in hub.night.here[::2]))
        self.tables = [access.table_path(hub.night_id, table) for table in range(6)]
        wire = Wire(SimpleNamespace(hub=hub))
        self.trays = [wire.device(f"tray{table}") for table in range(TRAY + 1)]
        for table in WINNERS_ONLY:
            self.client.get(f"{self.tables[table]}?only=winners")

    def play(self, taps):
        for count in range(taps):
            self.clock.advance(self.chance.choice([1, 2, 7, 7, 7, 70]))
            self.hub.tick()
            self._throw()
            if count == taps // 3:
                self.hub.act(ev.PodOnPaper(pod=len(self.hub.night.round.pods) - 1))
            self._tap(self._page())
        assert self.hub.store.night(self.hub.night_id) == self.hub.night, "the log replays"
        return self.seen

    def _throw(self):
        tray = self.trays[TRAY]
        tray.resend()
        if tray.view.now and tray.view.now.phase in ("playing", "last", "tie"):
            tray.do("roll", dice=self.chance.choice([[1, 2, 4], [3, 4, 5], [2, 2, 2], [1, 1, 1]]))
            if tray.view.rung and not tray.view.heard:
                tray.do("heard")

    def _page(self):
        night, chance = self.hub.night, self.chance
        pages = ["/hostess"] * 5 + ["/hostess/check-in", "/hostess/seats"]
        pages += [f"/hostess/seats?chair={chance.randrange(24)}"]
        pages += [f"/hostess/player?player={chance.choice(list(night.players))}"]
        if night.played:
            round_ = chance.choice(night.played)
            table = chance.randrange(len(round_.games))
            sheet = f"/hostess/rounds/{round_.number}/{table}"
            rolls = [mark.n for mark in round_.games[table].marks if mark.kind == "roll"]
            pages += [sheet] * 3 + [f"{sheet}/rolls/{chance.choice([*rolls, 'new'])}"]
        if night.stage == "over":
            self.seen["over"] += 1
            return chance.choice(pages[4:] + ["/hostess/prizes", "/hostess/paper-cards"] * 4)
        return chance.choice(pages + self.tables * 2)

    def _tap(self, path):
        by_action = {}
        for form, own in Forms(self.client.get(path).text).buttons:
            if not any(part in form.action for part in LEFT_ALONE):
                by_action.setdefault(form.action, []).append((form, own))
        by_action = {
            a: b for a, b in by_action.items() if not a.endswith(("/hostess/undo", "/revert"))
        }
        if not by_action:
            return
        weights = [8 if FORWARD.search(action) else 1 for action in by_action]
        form, own = self.chance.choice(self.chance.choices(list(by_action.values()), weights)[0])
        fields = self._filled_in(form) | own
        unchanged = bool(re.search(r"\d$|/player$|/prizes$|paper-cards", form.action))
        unchanged &= fields == form.fields
        night, before = self.hub.night, standing(self.hub.night)
        tap = f"{form.action} {fields}"

        answer, told = self._post(path, form.action, fields), ""
        if asked := Forms(answer.text).by_id.get("answer"):
            assert self.hub.night == night, f"asking changes nothing: {tap}"
            answer, told = self._post(path, asked.action, asked.fields), words(answer)
            self.seen["asked"] += 1
        after = standing(self.hub.night)
        # Saying yes to this is new information, though the card reads the same.
        if unchanged and "Did she miss the rest?" not in told:
            assert after == before, f"saving a form unchanged changes nothing: {tap}"
            self.seen["unchanged"] += 1
        for what in untold(night, before, after, form.action, fields, told):
            raise AssertionError(f"{what} changed hands unasked: {tap}")
        if self.hub.night.action is not night.action and self.chance.random() < 0.5:
            self._undo(path, answer, before, tap)

    def _undo(self, path, page, before, tap):
        for form, _ in Forms(page.text).buttons:
            if "undone" in form.fields:
                self._post(path, form.action, form.fields)
                assert standing(self.hub.night) == before, f"undo gives back the night: {tap}"
                self.seen["undone"] += 1

    def _post(self, path, action, fields):
        answer = self.client.post(action, data=fields, headers={"referer": path})
        refused = f"{action} {fields}: {words(answer)[-300:]}"
        assert answer.status_code == 200, f"every button offered is accepted: {refused}"
        return answer

    def _filled_in(self, form):
        """What a person must fill in, and half of the time one change besides."""
        chance, fields = self.chance, dict(form.fields)
        for name, options in form.options.items():
            if name not in fields and name != "fixed":
                fields[name] = chance.choice(options)
        if fields.get("wins") == "":
            fields["wins"] = str(chance.randrange(2))
        free = [n for n in (*form.options, *fields) if n in form.options or n.startswith("buncos-")]
        if free and chance.random() < 0.5:
            name = chance.choice(free)
            fields[name] = chance.choice(form.options.get(name, ["0", "1", "2"]))
        if any(
            name.startswith("die-") and fields[name] != form.fields.get(name) for name in fields
        ):
            fields |= {f"die-{i}": chance.choice("122") for i in range(3)}
        if fields.get("winners") != form.fields.get("winners") and "points-0" in fields:
            fields |= {"points-0": "", "points-1": ""}
        if "losses" in fields and fields != form.fields:
            fields["losses"] = ""
        return fields


def standing(night):
    told = record(night)
    return told | {"seats": night.round.seating, "here": night.here, "revealed": night.revealed}


def untold(night, before, after, action, fields, question):
    """What changed that neither the tap nor its question named."""
    table, number = None, len(night.played)
    if found := re.match(r"/table/(\d+)/", action):
        table = int(found[1])
    elif found := re.fullmatch(r"/hostess/rounds/(\d+)/(\d+)", action):
        number, table = int(found[1]), int(found[2])
    elif action.endswith("/close/winners"):
        table = int(fields["table"])
    at_table = table is not None and number and table < len(night.played[number - 1].games)
    named = set(map(night.name, night.game(number, table).seats)) if at_table else set()
    if "paper-cards" in action:
        named.add(night.name(fields["player"]))
    rung_back = night.stage == "rung" and action.endswith(("/take-back", "/undo"))

    for name, card in before["players"].items():
        now = after["players"].get(name, card)
        reopened = rung_back and now["wins"] < card["wins"]
        if name not in named and name not in question:
            if now["wins"] != card["wins"] and not reopened:
                yield f"{name}'s win"
            if now["buncos"] != card["buncos"]:
                yield f"{name}'s Bunco"
    names_token = action.startswith("/table") and not action.endswith("/result")
    names_token |= action.endswith("/token") or fields.get("token") not in (None, "")
    if before["token"] != after["token"] and not names_token:
        yield from ["the token"] * (night.rules.token_name not in question)
    if before["pot"] != after["pot"] and "/check-in/" not in action and "/bell" not in action:
        yield from ["the pot"] * ("pot" not in question)
    if before["finished"] and after["finished"] and "/prizes" not in action:
        for key in night.revealed:
            if before["prizes"][key] != after["prizes"][key]:
                yield from [key] * (night.rules.all_prizes[key].name not in question)
    if len(before["rounds"]) == len(after["rounds"]) and not re.search(
        "/(draw|moves|swap)$", action
    ):
        was, now = (dict(_chairs(each["seats"])) for each in (before, after))
        same_round = night.stage == "seated" and not after["finished"]
        if same_round and not action.startswith("/table") and "goes back" not in question:
            for player in was.keys() & now.keys():
                if was[player] != now[player] and night.name(player) not in question:
                    yield f"{night.name(player)}'s chair"


def _chairs(seating):
    return ((p, (t, c)) for t, seats in enumerate(seating) for c, p in enumerate(seats) if p)
