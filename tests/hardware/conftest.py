import pytest

from bunco_hardware.mock import MockRig
from bunco_hardware.parts import Parts


class Bench:
    """One table's parts on mock pins, with a clock that is moved by hand."""

    def __init__(self):
        self.now = 0.0
        self.edges = []
        self.rig = MockRig()
        self.parts = self.open()

    def open(self, **mounting):
        return Parts(lambda *edge: self.edges.append(edge), lambda: self.now, self.rig, **mounting)

    def restart(self, **mounting):
        self.parts.close()
        self.parts = self.open(**mounting)


@pytest.fixture
def bench():
    bench = Bench()
    yield bench
    bench.parts.close()
