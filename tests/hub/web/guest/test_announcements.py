import pytest
from playwright.sync_api import expect

from bunco_hub.rules import events as ev
from tests.hub.web.looks import TV
from tests.hub.web.nights import ring, roll, seat

OVERHEAR = "window.said = []; speechSynthesis.speak = (line) => said.push(line.text); 0"


@pytest.mark.slow
def test_the_board_speaks_once_asked_and_a_correction_replays_nothing(visit, served, hub, clock):
    def correct(kind, **fields):
        hub.act(kind(round=1, table=1, **fields))

    def start_again():
        hub.act(ev.RingTakenBack(ring=hub.night.last_ring))
        ring(hub, clock)
        roll(hub, 0, "345")  # or the lamp would end where it was, and show nothing

    def says(change, *lines):
        """A miss at the Head Table moves its lamp, which shows that the page has caught up."""
        served.do(lambda: (change(), roll(hub, 0, "345")))
        roller = hub.night.name(hub.night.game(1, 0).seats[hub.night.game(1, 0).lamp])
        expect(tv.locator(".score.head footer .who")).to_contain_text(roller)
        assert tv.evaluate("said.splice(0)") == list(lines)

    served.do(lambda: seat(hub))
    tv = visit("/", TV)
    tv.wait_for_load_state()
    tv.evaluate(OVERHEAR)
    says(lambda: ring(hub, clock))
    tv.get_by_role("button", name="Speak").click()
    says(start_again, "Speech is on.", "Rolling for ones.")
    says(lambda: roll(hub, 1, "111"), "Bunko for Eve!")
    says(lambda: roll(hub, 1, "222", "134"), "Eve has Traveling.")
    bunco, token, hit = (each.n for each in hub.night.game(1, 1).score.rolls)
    says(lambda: correct(ev.Struck, roll=token))
    says(lambda: correct(ev.Struck, roll=token, struck=False))
    says(lambda: correct(ev.Credited, roll=bunco, chair=1))
    says(lambda: correct(ev.Changed, roll=hit, dice=(1, 1, 1)))
    says(lambda: correct(ev.Inserted, before=None, dice=(1, 1, 1)))
    says(lambda: ring(hub, clock), "That's the bell!")
    says(lambda: hub.act(ev.RingTakenBack(ring=hub.night.last_ring)))
    tv.get_by_role("button", name="Speak").click()
    says(lambda: roll(hub, 1, "111"))
