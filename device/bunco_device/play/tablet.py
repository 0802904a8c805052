"""The table's end of a tablet: takes its presses from views, and tells it what to show and play."""

from collections import deque
from collections.abc import Callable

from bunco_device.play.announcer import Show
from bunco_device.play.presses import Gesture
from bunco_device.play.sign_text import in_english
from bunco_device.play.sounds import Sound
from bunco_protocol import View
from bunco_protocol.tablet import Panel, SignText, Tune
from bunco_protocol.wire import CHAIRS

_FRESH_S = 2.0  # a sound any later than this would be taken for news


class TabletPanel:
    def __init__(self, new_id: Callable[[], str]) -> None:
        self.panel: Panel | None = None  # for the next report, while a tablet is watching
        self._new_id = new_id
        self._pressed: deque[str] = deque(maxlen=100)
        self._tunes: deque[tuple[float, Tune]] = deque(maxlen=6)

    def gestures(self, view: View) -> list[Gesture]:
        new = [press for press in view.presses if press.id not in self._pressed]
        self._pressed += [press.id for press in new]
        return [Gesture(press.button, press.kind) for press in new]

    def follow(self, view: View, show: Callable[[], Show], sounds: list[Sound], now: float) -> bool:
        """Returns whether the panel has changed."""
        before = self.panel
        self.panel = self._panel(show(), sounds, now) if view.tablet else None
        return self.panel != before

    def _panel(self, show: Show, sounds: list[Sound], now: float) -> Panel:
        self._tunes += [(now, Tune(id=self._new_id(), notes=sound.value)) for sound in sounds]
        a, b, c, d = (
            SignText(name=name, pages=in_english(pages))
            for name, pages in zip(show.names, show.signs, strict=True)
        )
        return Panel(
            signs=(a, b, c, d),
            lamps=tuple(chair for chair in CHAIRS if chair in show.lamps),
            tunes=tuple(tune for at, tune in self._tunes if now - at < _FRESH_S),
        )
