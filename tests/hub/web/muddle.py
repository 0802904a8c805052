"""A night of random taps on the real pages, with a referee who checks each one.

Every difference must be told. What reaches beyond the tap's subject must have been asked about.
An Undo must give the night and the club as if the change had not been made.
"""

import datetime as dt
import random
import re
from collections import Counter
from dataclasses import replace
from html import unescape
from html.parser import HTMLParser
from types import SimpleNamespace

from bunco_hub.club import Roster, read_schedule
from bunco_hub.rules import events as ev
from tests.hub.web import referee
from tests.hub.web.looks import words
from tests.hub.web.nights import seat
from tests.hub.wire import Wire

TRAY, WINNERS_ONLY = 2, (1, 4)
NAMES = [f"Pl{letter}x" for letter in "abcdefghijklmnopqrstuv"]
# Taps that carry the night forward are likelier, so that every run reaches the prizes.
FORWARD = re.compile(r"/(bell|result|close/winners|roll|paper-cards|tie|reveal)(\?|$)")
LEFT_ALONE = ("/nights", "/several", "/signature", "/hostess/undo", "/revert", ".ics", "/keep")
# Play shows on every screen as it happens, and is taken back by its own buttons.
PLAY = re.compile(r"/(bell|roll)$")
CHANGES = "/hostess/changes"
ERASING = re.compile("/(forget|delete) ")
TODAY = dt.date(2026, 3, 1)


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
            own = {attrs["name"]: attrs.get("value", "")} if "name" in attrs else {}
            self.buttons.append((self.form or self.by_id[attrs["form"]], own))
        elif self.form and tag == "select":
            self.select = attrs["name"]
        elif self.form and tag == "option":
            self._option(self.select, attrs.get("value", ""), "selected" in attrs)
            self.form.fields.setdefault(self.select, attrs.get("value", ""))
        elif self.form and tag == "input" and attrs["type"] in ("radio", "checkbox"):
            self._option(attrs["name"], attrs.get("value", ""), "checked" in attrs)
        elif self.form and tag == "input":
            self.form.fields[attrs["name"]] = attrs.get("value", "")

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
        hub.act(*(ev.WinnersOnly(table=table) for table in WINNERS_ONLY))
        roster = Roster(hub.store)
        roster.keep(
            *(
                replace(Roster(hub.store.draft()).add(n), id=f"p{i}", joined=i)
                for i, n in enumerate(NAMES[:3])
            )
        )
        for name in ("Mbax", "Mbbx", "Mbcx"):
            roster.add(name, phone="407-555-0101")
        hostess.cookies["bunco_today"] = f"{TODAY}|America/Chicago"
        hostess.post("/club/schedule/keep")
        self.meetings = [meeting.key for meeting in read_schedule(hub.store, TODAY).upcoming[:8]]
        self.club_at_first = self._club()
        self.made, self.openings = {}, {}  # each listed change, by its number; each round's seats

    def play(self, taps):
        for count in range(taps):
            self.clock.advance(self.chance.choice([1, 2, 7, 7, 7, 70]))
            self.hub.tick()
            self._throw()
            if count == taps // 3:
                self.hub.act(ev.PodOnPaper(pod=len(self.hub.night.round.pods) - 1))
            if self.made and self.chance.random() < 0.15:
                self._undo(self.chance.choice(list(self.made)[-self.chance.choice([1, 5, 50]) :]))
            else:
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
        if chance.random() < 0.25:
            her = f"/club/roster/{chance.choice(Roster(self.hub.store).members(retired=True)).id}"
            meeting = f"/club/schedule/{chance.choice(self.meetings)}"
            return chance.choice(
                ["/club", "/club/roster", "/club/schedule", her, her, meeting, meeting]
            )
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
        if not by_action:
            return
        weights = [
            8 if FORWARD.search(a) else 0.2 if ERASING.search(f"{a} ") else 1 for a in by_action
        ]
        form, own = self.chance.choice(self.chance.choices(list(by_action.values()), weights)[0])
        fields = self._filled_in(form) | own
        unchanged = bool(re.search(r"\d$|/(player|prizes|schedule)$|paper-cards", form.action))
        unchanged &= fields == form.fields
        within = referee.subject_of(self.hub.night, form.action, fields)
        changed, question = self._judge(path, form.action, fields, within)
        # Saying yes to this is new information, though the card reads the same.
        if unchanged and "Did she miss the rest?" not in question:
            assert not changed, f"saving a form unchanged changes nothing: {form.action} {fields}"
            self.seen["unchanged"] += 1

    def _undo(self, n):
        page = self.client.get(f"{CHANGES}?earlier=1").text
        forms = [form for form, _ in Forms(page).buttons if form.fields.get("change") == str(n)]
        if n in self._undone():
            assert not forms, "what is undone has no Undo"
            return
        made = self.made[n]
        if not forms:
            erased = [m for later, m in self.made.items() if later >= n and ERASING.search(m.tap)]
            assert erased, f"each change has its Undo: {made.tap}"
            return
        self._judge(CHANGES, "/hostess/undo", forms[0].fields, made.within, undoes=n)
        if n in self._undone():
            self._reopen_seatings_since(made)
            differing = referee.differences(self._facts(), self._as_if())
            assert not differing, f"undo is as if it had not been made: {made.tap} {differing}"
            self.seen["undone" if n == list(self.made)[-2] else "undone later"] += 1

    def _reopen_seatings_since(self, made):
        """A round whose opening ring was taken back is seated afresh, by an Undo from before it."""
        while made.undoes:
            made = self.made[made.undoes]
        played = len(self.hub.night.played)
        self.openings = {
            ring: seated
            for ring, seated in self.openings.items()
            if seated.round <= played or ring < min(made.entries, default=ring + 1)
        }

    def _judge(self, path, action, fields, within, undoes=None):
        hub, tap = self.hub, f"{action} {fields}"
        night, before, logged = hub.night, self._facts(), hub.ledger.tonight.count
        answer, question = self._post(path, action, fields), ""
        if asked := Forms(answer.text).by_id.get("answer"):
            assert hub.night == night and self._facts() == before, f"asking changes nothing: {tap}"
            answer, question = self._post(path, asked.action, asked.fields), words(answer)
            self.seen["asked"] += 1
        after = self._facts()
        changed = referee.differences(before, after)
        if answer.status_code != 200:
            named = re.search("depends on it|those chairs|changed again", answer.text)
            # The club's forms can be filled in wrongly, and say so.
            assert (undoes and named) or action.startswith("/club"), (
                f"every button offered is accepted: {tap} {words(answer)}"
            )
            assert not changed
            self.seen["held back"] += bool(undoes)
        elif PLAY.search(action) or (action.endswith("/turn") and not fields.get("last")):
            assert not question, f"play is one tap: {tap}"
            if len(hub.night.played) > len(night.played):
                round_ = hub.night.round
                seated = ev.Seated(round=round_.number, seating=round_.seating, pods=round_.pods)
                self.openings[round_.opening_ring] = seated
        else:
            self.seen["club"] += action.startswith("/club") and bool(changed)
            # What is erased is named in the question, and kept in no list.
            told = question if ERASING.search(tap) else self._told(answer)
            self._check(tap, changed, told, question, within, before, after)
            if (n := hub.ledger.changes.latest) and n not in self.made:
                self.made[n] = SimpleNamespace(
                    tap=tap,
                    entries=range(logged + 1, hub.ledger.tonight.count + 1),
                    within=lambda key: key in changed or within(key),
                    club=referee.club_changes(before, after),
                    undoes=undoes,
                )
            assert not changed or self.made[n].tap == tap, f"each change is listed: {tap}"
        return changed, question

    def _check(self, tap, changed, told, question, within, before, after):
        def rose(kind):
            return after[kind,].value > before[kind,].value

        for key, named_by in changed.items():
            assert re.search(named_by, told), f"every difference is told: {key} {tap} {told!r}"
            course_of_play = key[0] in ("rounds", "tables") and rose("rounds")
            ends = key == ("length",) and not rose("length")
            if ends or not (within(key) or course_of_play):
                assert re.search(named_by, question), f"it was asked first: {key} {tap} {told!r}"

    def _told(self, answer):
        """The notice and the bar, and the whole of it if they say that there is more."""
        said = re.findall(r'(?:id="notice"|Just changed\.).*?</p>', answer.text, re.S)
        if "more changes" in "".join(said):
            said += [self.client.get(CHANGES).text.split('id="change-')[1]]
        return unescape(re.sub("<.*?>", "", " ".join(said)))

    def _facts(self):
        return referee.night_facts(self.hub.night) | self._club()

    def _club(self):
        return referee.club_facts(self.hub.store, TODAY, self.meetings)

    def _undone(self):
        undone = set()
        for n, made in reversed(self.made.items()):
            undone |= {made.undoes} if n not in undone else set()
        return undone

    def _as_if(self):
        never = {entry for n in self._undone() - {None} for entry in self.made[n].entries}
        first, *log = self.hub.store.entries(self.hub.night_id)
        steps = [
            entry
            for entry in log
            if entry.n not in never
            and not isinstance(entry.event, ev.Undid)
            and (entry.by != "hub" or isinstance(entry.event, ev.BellHeard))
        ]
        club = dict(self.club_at_first)
        for n, made in self.made.items():
            club |= made.club if n not in self._undone() and not made.undoes else {}
        club = {key: fact for key, fact in club.items() if fact}
        return referee.night_facts(referee.as_if(first, steps, self.openings)) | club

    def _post(self, path, action, fields):
        return self.client.post(action, data=fields, headers={"referer": path})

    def _filled_in(self, form):
        """What a person must fill in, and half of the time one change besides."""
        chance, fields = self.chance, dict(form.fields)
        for name, options in form.options.items():
            if name not in fields and name not in ("fixed", "hosts", "guests_welcome"):
                fields[name] = chance.choice(options)
        for name in sorted(fields.keys() & {"name", "place", "theme"}):
            if (name, fields[name]) == ("name", "") or chance.random() < 0.3:
                fields[name] = f"Zz{''.join(chance.sample('abcdefghijk', 5))}"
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
