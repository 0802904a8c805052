import pytest

from bunco_hub.club import Roster


@pytest.fixture
def roster(hub):
    return Roster(hub.store)
