"""A phone without a browser: it shows one page, and can tap only what that page offers."""

from html.parser import HTMLParser

from tests.hub.web.looks import words


class _Controls(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.forms, self.controls = {}, []
        self.form = self.control = self.select = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.form = self.forms[attrs.get("id")] = {"action": attrs["action"], "fields": {}}
        elif tag in ("a", "button"):
            self.control = {**attrs, "form": self.forms.get(attrs.get("form", ""), self.form)}
            self.control["text"] = ""
            self.controls.append(self.control)
        elif self.form and tag in ("input", "textarea", "select"):
            self.select = attrs["name"]
            chosen = attrs.get("type") not in ("radio", "checkbox") or "checked" in attrs
            if chosen or attrs["name"] not in self.form["fields"]:
                self.form["fields"][attrs["name"]] = attrs.get("value", "") if chosen else ""
        elif tag == "option" and "selected" in attrs:
            self.form["fields"][self.select] = attrs["value"]

    def handle_data(self, data):
        if self.control:
            self.control["text"] += data

    def handle_endtag(self, tag):
        if tag in ("a", "button"):
            self.control = None
        elif tag == "form":
            self.form = None


def _label(control):
    return control.get("aria-label") or " ".join(control["text"].split())


class Screen:
    def __init__(self, client):
        self.client, self.page = client, None

    def open(self, path="/hostess"):
        self.page = self.client.get(path)
        return self

    @property
    def text(self):
        return words(self.page)

    @property
    def offers(self):
        return [_label(control) for control in self._controls()]

    @property
    def next(self):
        """The one button that stands out, even a bell that is resting."""
        controls = _Controls(self.page.text).controls
        (label,) = [_label(c) for c in controls if "big" in c.get("class", "").split()]
        return label

    def tap(self, label, **typed):
        """Follow a link or send a form, as it was drawn, with these of its fields typed in."""
        found = [control for control in self._controls() if _label(control) == label]
        assert found, f"no {label!r} among {self.offers}"
        control = found[0]
        if "href" in control:
            return self.open(control["href"].partition("#")[0])
        fields = dict(control["form"]["fields"])
        for name, value in typed.items():
            name = name if name in fields else name.replace("_", "-")
            assert name in fields
            fields[name] = value
        if "name" in control:
            fields[control["name"]] = control["value"]
        came_from = {"referer": str(self.page.url)}
        self.page = self.client.post(control["form"]["action"], data=fields, headers=came_from)
        return self

    def agree(self):
        return self.tap("Yes, go ahead")

    def tap_twice(self, label, **typed):
        before = self.page
        self.tap(label, **typed)
        self.page = before
        return self.tap(label, **typed)

    def _controls(self):
        return [c for c in _Controls(self.page.text).controls if "disabled" not in c]
