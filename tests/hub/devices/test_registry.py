import asyncio
from base64 import b64encode

import pytest

from bunco_hub.devices.registry import PAIRING_S
from bunco_hub.rules import Refused
from bunco_protocol import Ask, Channel, Knock, Picture, topic
from bunco_sim.trials.backups import backup_of
from tests.hub.wire import SECRET, Device

NEW = Knock(tray="new", secret="a" * 32)


def test_a_new_pi_shows_a_code_and_the_hostess_picks_it(room):
    devices = room[0].hub.devices
    assert devices.knock(NEW).status == "closed"
    devices.open_pairing()
    code = devices.knock(NEW).code
    assert devices.codes == [code] == [devices.knock(NEW).code]
    devices.pair(code)
    assert devices.get(NEW.tray).table == 2
    assert devices.knock(NEW).status == "paired"


def test_pairing_closes_after_two_minutes(room):
    party = room[0]
    party.hub.devices.open_pairing()
    code = party.hub.devices.knock(NEW).code
    party.wait(PAIRING_S + 1)
    with pytest.raises(Refused, match="Add table"):
        party.hub.devices.pair(code)


def test_a_paired_id_with_another_secret_is_a_stranger_and_secrets_are_not_stored(room):
    party = room[0]
    assert party.hub.devices.knock(Knock(tray="head", secret="b" * 32)).status == "closed"
    party.restart()
    assert party.hub.devices.knock(Knock(tray="head", secret=SECRET)).status == "paired"
    assert SECRET.encode() not in backup_of(party.store)


def test_a_pi_is_replaced_in_mid_round(room):
    party, wire, _, low = room
    low.do("roll", dice=[1, 1, 3])
    party.hub.devices.open_pairing()
    party.hub.devices.pair(party.hub.devices.knock(NEW).code, table=1)
    new = Device(wire, "new")
    low.events.append(low.events[0])
    low.report()
    new.report()
    assert (new.view.points, low.view.label) == ((2, 0), None)


def test_devices_on_the_wrong_tables_trade_numbers_and_the_bell_follows(room):
    party, _, head, low = room
    party.hub.devices.assign("low", 0)
    assert (low.view.label, low.view.has_bell, head.view.label) == ("H", True, "1")


def test_an_offline_device_cannot_take_its_unsent_rolls_to_another_table(room):
    party, _, head, low = room
    low.note("roll", dice=[1, 1, 3])
    party.wait(10)
    head.report()
    with pytest.raises(Refused, match="offline"):
        party.hub.devices.assign("low", 0)
    low.resend()
    assert (head.view.points, low.view.points) == ((0, 0), (2, 0))


def test_an_offline_device_whose_table_is_taken_becomes_a_spare(room):
    party, _, head, low = room
    head.note("roll", dice=[1, 1, 3])
    party.wait(10)
    low.report()
    party.hub.devices.assign("low", 0)
    head.resend()
    assert (low.view.label, head.view.label) == ("H", None)
    assert [game.points for game in party.hub.night.round.games] == [(0, 0), (0, 0)]


def test_a_removed_pi_does_not_let_itself_back_in(room):
    devices = room[0].hub.devices
    devices.remove("low")
    assert devices.knock(Knock(tray="low", secret=SECRET), local=True).status == "closed"


def test_a_silent_device_is_offline(room):
    party, _, head, _ = room
    party.wait(10)
    head.report()
    assert [party.hub.devices.online(table) for table in (0, 1)] == [True, False]


def test_brightness_and_volume_reach_the_tables_and_are_kept(room):
    party, _, _, low = room
    party.hub.set_levels(10, 0)
    assert (low.view.brightness, low.view.volume) == (10, 0)
    party.restart()
    assert party.hub.levels == {"brightness": 10, "volume": 0}


@pytest.mark.parametrize(("sent", "got"), [(b"\xff\xd8pip", b"\xff\xd8pip"), (b"<html>", None)])
def test_a_picture_comes_when_asked_for_and_only_if_it_is_one(room, sent, got):
    party, wire, _, low = room

    async def ask():
        fetching = asyncio.create_task(party.hub.pictures.fetch("low", "p1"))
        await asyncio.sleep(0)
        request = Ask.decode(wire.views[topic("low", Channel.ASK)]).request
        answer = Picture(request=request, jpeg=b64encode(sent).decode())
        low.publish(answer.encode(), Channel.PICTURE)
        return await fetching

    assert asyncio.run(ask()) == got
