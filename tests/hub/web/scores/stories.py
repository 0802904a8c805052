"""Nights to correct and to end, and a way to use a page's own forms without a browser."""

from html.parser import HTMLParser

from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from tests.hub.web.nights import finish_round, ring, roll, start


class _Forms(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.buttons, self.form, self.button = [], None, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.form = {"action": attrs["action"], "fields": {}}
        elif not self.form:
            return
        elif tag == "input" and (attrs["type"] != "radio" or "checked" in attrs):
            self.form["fields"][attrs["name"]] = attrs["value"]
        elif tag == "select":
            self.select = attrs["name"]
        elif tag == "option" and ("selected" in attrs or self.select not in self.form["fields"]):
            self.form["fields"][self.select] = attrs["value"]
        elif tag == "button":
            self.button = {**attrs, "form": self.form, "text": ""}
            self.buttons.append(self.button)
        elif self.button:
            self.button["text"] += attrs.get("aria-label", "")

    def handle_data(self, data):
        if self.button:
            self.button["text"] += data

    def handle_endtag(self, tag):
        if tag == "button":
            self.button = None
        elif tag == "form":
            self.form = None


def tap(client, page, label, **typed):
    """Send the form under this button as `page` (a path, or a response) drew it, and agree."""
    page = client.get(page) if isinstance(page, str) else page
    buttons = _Forms(page.text).buttons
    button = next(b for b in buttons if b.get("aria-label", b["text"].strip()) == label)
    fields = {**button["form"]["fields"], **{k.replace("_", "-"): v for k, v in typed.items()}}
    if "name" in button:
        fields[button["name"]] = button["value"]
    answer = client.post(button["form"]["action"], data=fields, headers={"referer": str(page.url)})
    return tap(client, answer, "Yes, go ahead") if 'id="question"' in answer.text else answer


def dice(faces):
    return {f"die_{index}": face for index, face in enumerate(faces)}


def roll_path(hub, round_, table, number):
    rolls = [mark for mark in hub.night.game(round_, table).marks if mark.kind == "roll"]
    return f"/hostess/rounds/{round_}/{table}/rolls/{rolls[number - 1].n}"


def close_round(hub, clock):
    """Ring, and let every table hear it."""
    ring(hub, clock)
    for table in hub.night.round.waiting_for:
        hub.act(ev.BellHeard(**saw(hub.night, table)))


def first_round(hub, clock, *args, **switches):
    """At Table 1, Eve and Gail beat Fay and Hope by 1 to 0. Ann and Cora win at the Head Table."""
    start(hub, clock, *args, **switches)
    roll(hub, 0, "134", "345")
    roll(hub, 1, "134", "345", "346")
    close_round(hub, clock)


def short_night(hub, clock, *args, **switches):
    """One round. Ann rolls a Bunco and Eve 2-2-2; they, Cora and Gail each have a win."""
    start(hub, clock, *args, **switches)
    hub.act(ev.LengthSet(rounds=1))
    roll(hub, 1, "222")
    roll(hub, 0, "111")
    finish_round(hub, clock)
