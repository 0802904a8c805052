import pytest

from bunco_hub.club import Roster
from tests.hub.web.club.planner import Planner


@pytest.fixture
def roster(hub):
    return Roster(hub.store)


@pytest.fixture
def she(hostess, hub):
    return Planner(hostess, hub.store).on("2027-01-04")


@pytest.fixture
def helper(phone, access, hub):
    """Another phone, signed in too."""
    client = phone("192.168.1.11")
    client.get(access.sign_in_path, follow_redirects=False)
    return Planner(client, hub.store).on("2027-01-04")
