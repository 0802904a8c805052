import pytest

from tests.hub.rules.room import Room


@pytest.fixture
def room():
    return Room()
