from bunco_hub.rules import OVIEDO
from bunco_hub.rules import events as ev
from bunco_hub.rules.room.seating import draw
from bunco_sim.trials.backups import backup_of, restore
from tests.hub.party import Party
from tests.hub.web.nights import check_in
from tests.hub.wire import Wire


def test_tonight_stops_and_asks_who_sat_where(she, hub, clock):
    lost = Party(4, opened=False)
    lost.hub.new_night(OVIEDO)
    check_in(lost.hub, 4)
    head = Wire(lost).device("head")
    backup = backup_of(lost.store)
    lost.do(draw(lost.night, lost.night.here), ev.Opened())
    head.do("bell")
    head.do("roll", dice=[1, 1, 4])
    restore(hub, backup)
    lost.hub = hub
    head.wire.plug_in()
    head.resend()
    hub.act(draw(hub.night, hub.night.here[::-1]), ev.Opened())
    assert "Play has stopped" in she.open("/hostess").text
    assert "The trays have 1 roll that" in she.tap("Sort it out").text
    assert "Play has stopped" not in she.tap("The seats are right: count the rolls").agree().text
    assert head.view.points == (2, 0)
