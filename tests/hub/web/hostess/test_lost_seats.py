from bunco_hub.rules import events as ev
from bunco_hub.rules.room.seating import draw
from tests.hub.web.nights import check_in, ring


def test_tonight_stops_and_asks_who_sat_where(she, hub, clock, plug_in):
    check_in(hub, 4)
    head = plug_in("head")
    backup = hub.store.export()
    hub.act(draw(hub.night, hub.night.here), ev.Opened())
    ring(hub, clock)
    head.do("roll", dice=[1, 1, 4])
    hub.restore(backup)
    head.resend()
    hub.act(draw(hub.night, hub.night.here[::-1]), ev.Opened())
    assert "Play has stopped" in she.open("/hostess").text
    assert "The trays have 1 roll that" in she.tap("Sort it out").text
    assert "Play has stopped" not in she.tap("The seats are right: count the rolls").agree().text
    assert head.view.points == (2, 0)
