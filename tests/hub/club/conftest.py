import pytest

from bunco_hub.club import Roster
from bunco_hub.store import Store


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path)
    yield store
    store.close()


@pytest.fixture
def roster(store):
    return Roster(store)
