import json
from base64 import b64encode

from bunco_protocol import Channel, Knock, topic
from tests.hub.web.nights import roll, seat, start

TRAYS = "/hostess/trays"
NEW = Knock(tray="new", secret="ab" * 16)


def test_a_table_is_added_by_the_code_on_its_signs(she, hub):
    assert "Plug in the new tray" in she.open(TRAYS).tap("Add table").text
    code = hub.devices.knock(NEW).code
    assert "A tray is added, at Head Table." in she.open(TRAYS).tap(code).text
    assert hub.devices.knock(NEW).status == "paired"


def test_a_tray_that_replaced_the_wrong_one_is_undone(she, hub, plug_in):
    plug_in("head")
    she.open(f"{TRAYS}/head").tap("Replace it")
    code = hub.devices.knock(NEW).code
    she.open(she.page.url).tap_twice(code)
    assert she.page.status_code == 200 and hub.devices.at(0).id == "new"
    assert "Undo that?" in she.tap("Undo that").text
    she.agree()
    assert [(device.id, device.table) for device in hub.devices.all()] == [("head", 0)]


def test_a_code_that_has_run_out_says_what_to_do(she, hub, clock):
    she.open(TRAYS).tap("Add table")
    code = hub.devices.knock(NEW).code
    she.open(TRAYS)
    clock.advance(600)
    assert "Tap Add table again" in she.tap(code).text


def test_any_device_can_be_the_head_table(she, hub, plug_in):
    seat(hub)
    one, other = plug_in("one"), plug_in("other")
    she.open(TRAYS).tap("Open the tray: Table 1").tap("Head Table")
    she.agree()
    assert (other.view.label, other.view.has_bell, one.view.label) == ("H", True, "1")
    she.tap("Open the tray: Table 1").tap("Spare")
    assert hub.devices.at(1) is None and "1 table has no tray tonight" in she.text


def test_a_device_is_replaced_in_mid_round_and_the_score_stays(she, hub, clock, plug_in):
    start(hub, clock)
    plug_in("head"), plug_in("broken")
    roll(hub, 1, "114")
    she.open(f"{TRAYS}/broken").tap("Replace it")
    code = hub.devices.knock(NEW).code
    assert "A new tray for Table 1" in she.open(she.page.url).text
    assert "The tray that was at Table 1 is now a spare." in she.tap(code).text
    she.tap("Open the tray: Spare").tap("Remove it").agree()
    assert [device.id for device in hub.devices.all()] == ["head", "new"]
    assert hub.night.round.games[1].points == (2, 0)
    assert she.open(f"{TRAYS}/broken").page.status_code == 404


def test_the_camera_view_comes_from_the_device(she, hub, clock, plug_in):
    head, jpeg = plug_in("head"), b"\xff\xd8 a tray"

    def answer(name, ask):
        assert name == topic("head", Channel.ASK)
        picture = {"request": json.loads(ask)["request"], "jpeg": b64encode(jpeg).decode()}
        head.publish(json.dumps(picture).encode(), Channel.PICTURE)

    hub.send = answer
    assert she.open(f"{TRAYS}/head/camera").page.content == jpeg
    clock.advance(10)
    assert she.open(f"{TRAYS}/head/camera").text == "No picture"
