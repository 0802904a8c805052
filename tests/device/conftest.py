import pytest

from tests.device.room import Room
from tests.device.stage import Stage


@pytest.fixture
def stage():
    """A table that has found the hub, with no night."""
    return Stage()


@pytest.fixture
def game(stage):
    """Table 2 in round 1, on threes, with A to roll."""
    return stage.play()


@pytest.fixture
def head(stage):
    return stage.play(label="H", has_bell=True)


@pytest.fixture
def on_disk(tmp_path):
    stage = Stage(tmp_path).play()
    yield stage
    stage.outbox.close()


@pytest.fixture
def room(tmp_path):
    room = Room(tmp_path)
    yield room
    room.close()
