from types import SimpleNamespace

import pytest

from tests.hub.web.hostess.screen import Screen
from tests.hub.wire import Wire


@pytest.fixture
def she(hostess):
    return Screen(hostess)


@pytest.fixture
def helper(phone, access):
    """A volunteer who has signed in on her own phone."""
    client = phone("192.168.1.11")
    client.get(access.sign_in_path, follow_redirects=False)
    return Screen(client)


@pytest.fixture
def plug_in(hub):
    """Gives a device at the next free table."""
    return Wire(SimpleNamespace(hub=hub)).device
