import gc
import random
import secrets

import pytest
from hypothesis import HealthCheck, settings

# Seeded, so that a failure repeats; no deadline, so that a busy machine fails nothing.
settings.register_profile(
    "kit", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("kit")


def pytest_collection_finish():
    gc.freeze()  # or every full collection walks through all the modules and tests again


@pytest.fixture(autouse=True)
def seeded_ids(request, monkeypatch):
    """Ids decide sort orders and lucky draws, so they too are the same in every run of a test."""
    chance = random.Random(request.node.nodeid)
    monkeypatch.setattr(secrets, "token_bytes", chance.randbytes)
    monkeypatch.setattr(secrets, "randbelow", chance.randrange)
