"""Chooses what each sign shows and which lamp is lit. It only reads the table's state."""

from dataclasses import dataclass

from bunco_device.play.announcer import Announcer, Show
from bunco_device.play.refusals import Unread
from bunco_device.play.sightings import Sightings
from bunco_device.play.sign_text import Pages, faces, said
from bunco_device.trouble import Troubles
from bunco_protocol import View
from bunco_protocol.moment import IN_A_ROUND, ROLLING
from bunco_protocol.wire import CHAIRS, Chair

_TEACH = said("Tap here, then roll once", "PRESS")


def goodbye(view: View) -> Show:
    return Show((("BYE",),) * 4, "", view.brightness, view.volume)


def offline_pages(view: View, search: Pages, last_dice: tuple[int, ...] | None) -> Pages:
    pages = search or ("OFFLINE" if view.now.night else "NO HUB",)
    if last_dice and view.now.phase in IN_A_ROUND:
        pages += (faces(last_dice),)
    return pages


@dataclass(frozen=True)
class Display:
    announcer: Announcer
    unread: Unread
    sightings: Sightings
    troubles: Troubles

    def show(self, view: View, now: float, *, online: bool, settled: bool, offline: Pages) -> Show:
        troubles = self.troubles.signs + ((view.trouble,) if view.trouble and online else ())

        def pages(chair: Chair) -> Pages:
            again = self.unread.pages(chair, view, now, online=online)
            if not online:
                return again + offline
            asks = chair == "A" and self.sightings.wants_lesson(view)
            return again or self.announcer.pages(view, chair, now) + _TEACH * asks

        signs = tuple(self.announcer.notice(c, now) or pages(c) + troubles for c in CHAIRS)
        names = tuple(self.announcer.addressee(view, chair, now) for chair in CHAIRS)
        # A lamp is a promise that it is her turn, so it is dark until the hub has had its say.
        return Show(signs, self._lamp(view) if settled else "", view.brightness, view.volume, names)

    def _lamp(self, view: View) -> str:
        if self.sightings.wants_lesson(view):
            return "A"
        return (view.lamp or "") if view.now.phase in ROLLING else ""
