import pytest

from tests.hub.party import Party
from tests.hub.wire import Wire


@pytest.fixture
def room(tmp_path):
    """Eight players at two devices, with round 1 in play: (party, wire, head, low)."""
    party = Party(8, folder=tmp_path / "hub")
    wire = Wire(party)
    head, low = wire.device("head"), wire.device("low")
    head.do("bell")
    party.wait(4)
    yield party, wire, head, low
    party.store.close()
