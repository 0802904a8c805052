import json

import pytest
from playwright.sync_api import expect

from bunco_hub.rules import events as ev
from bunco_hub.rules.phase import saw
from tests.hub.web.looks import TV, faults
from tests.hub.web.nights import check_in, finish_round, ring, roll, seat, start

pytestmark = pytest.mark.slow

OVERHEAR = """
window.said = []; window.tones = 0;
speechSynthesis.speak = (line) => said.push(line.text);
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { tones += 1; start.call(this, at); }; 0
"""
# A call stays up for a few seconds, which a busy machine could miss. Here it waits to be told.
HOLD = """
const wait = setTimeout;
window.setTimeout = (f, ...rest) => (f.name === "next" ? (window.goOn = f, 0) : wait(f, ...rest)); 0
"""


def watch(visit, **options):
    tv = visit("/", TV, **options)
    expect(tv.get_by_role("button", name="Start with sound")).to_be_visible()
    tv.evaluate(OVERHEAR + ";" + HOLD)
    return tv


def caught_up(tv, hub):
    expect(tv.locator("#show")).to_have_attribute("data-so-far", str(hub.ledger.tonight.count))


def test_one_tap_starts_sound_and_full_screen_and_the_caller_is_captioned(
    visit, served, hub, clock
):
    served.do(lambda: seat(hub))
    tv = watch(visit)
    tv.evaluate("delete Navigator.prototype.wakeLock")  # as over plain HTTP
    tv.get_by_role("button", name="Start with sound").click()
    expect(tv.locator("#notice")).to_contain_text("set its sleep timer or screen saver to Never")
    assert tv.evaluate("document.fullscreenElement !== null") and tv.evaluate("tones") == 6
    served.do(lambda: ring(hub, clock))
    expect(tv.locator(".on .caption")).to_have_text("Rolling for ones.")
    assert tv.evaluate("tones") == 12
    tv.wait_for_function("() => said.includes('Rolling for ones.')")
    served.do(lambda: roll(hub, 1, "111"))
    expect(tv.locator(".on .caption")).to_have_text("Bunko for Eve!")
    tv.wait_for_function("() => said.includes('Bunko for Eve!')")
    assert tv.evaluate("tones") > 12
    tv.get_by_role("button", name="Mute").click()
    tv.evaluate("tones = 0; goOn()")
    served.do(lambda: roll(hub, 1, "222"))
    expect(tv.locator(".on .caption")).to_have_text("Eve has Traveling.")
    assert tv.evaluate("tones") == 0


def test_a_fanfare_leaves_the_target_in_sight_and_can_keep_still(visit, served, hub, clock):
    served.do(lambda: start(hub, clock))
    tv = watch(visit, reduced_motion="reduce")
    served.do(lambda: roll(hub, 0, "111"))
    expect(tv.locator(".on .stage")).to_contain_text("Bunko! Ann")
    stage = tv.locator(".on .stage").bounding_box()
    target = tv.locator(".target").bounding_box()
    call = tv.get_by_text("Head Table, ring the bell!").bounding_box()
    assert target["x"] + target["width"] <= stage["x"] and call["y"] + call["height"] <= stage["y"]
    assert tv.evaluate("document.getAnimations().length") == 0 and faults(tv) == []


def test_no_reload_undo_correction_or_reconnection_replays_anything(
    visit, served, hub, clock, console_errors
):
    def quiet_after(change):
        served.do(change)
        caught_up(tv, hub)
        expect(tv.locator(".on")).to_have_count(0)

    def correct(kind, **fields):
        return lambda: hub.act(kind(round=1, table=1, **fields))

    served.do(lambda: (start(hub, clock), roll(hub, 1, "111", "134", "235")))
    tv = watch(visit)
    quiet_after(lambda: roll(hub, 0, "345"))
    served.do(lambda: roll(hub, 1, "111"))
    expect(tv.locator(".on .stage")).to_contain_text("Fay")
    quiet_after(lambda: hub.act(ev.Undone(**saw(hub.night, 1))))
    bunco, hit, _ = (each.n for each in hub.night.game(1, 1).score.rolls)
    quiet_after(correct(ev.Struck, roll=bunco))
    quiet_after(correct(ev.Struck, roll=bunco, struck=False))
    quiet_after(correct(ev.Credited, roll=bunco, chair=1))
    quiet_after(correct(ev.Changed, roll=hit, dice=(1, 1, 1)))
    quiet_after(correct(ev.Inserted, before=None, dice=(1, 1, 1)))
    served.stop()
    expect(tv.locator("#lost")).to_be_visible()
    served.do(lambda: roll(hub, 1, "111"))
    served.start()
    quiet_after(lambda: None)
    console_errors.clear()


def test_no_guests_screen_names_a_winner_until_her_drum_roll_ends(visit, served, hub, clock, guest):
    def play():
        start(hub, clock, prizes=("buncos", "traveling"))
        roll(hub, 1, "111", "345", "222")
        finish_round(hub, clock)
        hub.act(ev.LengthSet(rounds=1))

    served.do(play)
    tv, eve = watch(visit), visit("/player/card/p4")
    served.do(lambda: hub.act(ev.TokenConfirmed(player="p5")))
    caught_up(tv, hub)
    served.do(lambda: hub.act(ev.Revealed(prizes=("buncos", "traveling"))))
    expect(tv.locator(".on .drum")).to_contain_text("Traveling")
    assert "Fay" not in guest.get("/player/results").text
    clock.advance(6)
    expect(tv.locator(".on .stage")).to_have_text("Prize: Traveling Fay")
    clock.advance(6)
    expect(tv.locator(".on .drum")).to_contain_text("Bunkos")
    assert "Eve" not in tv.locator(".prizes").inner_text() and not tv.locator(".standings").count()
    assert "You won" not in guest.get("/player/card/p4").text
    assert guest.get("/player/night.png").status_code == 404
    clock.advance(6)
    expect(tv.locator(".on .stage")).to_have_text("Prize: Bunkos Eve")
    expect(eve.get_by_text("You won Bunkos")).to_be_visible()
    with eve.expect_download() as saving:
        eve.get_by_role("link", name="Save my picture").click()
    assert saving.value.suggested_filename == "Bunko - Eve.png" and faults(eve) == []


def test_the_start_button_fits_beside_the_codes_for_the_kits_own_wifi(visit, served, hub, clock):
    wifi = {"version": 2, "ssid": "Bunco-2345", "password": "three-sixes"}
    (hub.folder / "wifi.json").write_text(json.dumps(wifi))
    tv = visit("/", {"width": 1280, "height": 720})
    for change, box in (
        (lambda: check_in(hub, 16), ".welcome"),
        (lambda: start(hub, clock), ".now"),
    ):
        served.do(change)
        tv.reload()
        expect(tv.get_by_role("button", name="Start with sound")).to_be_in_viewport(ratio=1)
        assert tv.locator(box).evaluate("(box) => box.scrollHeight - box.clientHeight") <= 2
