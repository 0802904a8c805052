import socket
from pathlib import Path

import pytest

from bunco_hub.mqtt.broker import free_port

LOOPBACK = "127.0.0.1"
LENT = Path("/proc/sys/net/ipv4/ip_local_port_range")


def test_the_port_asked_for_is_given_unless_it_is_taken():
    port = free_port()
    assert free_port(LOOPBACK, port) == port
    with socket.create_server((LOOPBACK, port)):
        assert free_port(LOOPBACK, port) != port


@pytest.mark.skipif(not LENT.exists(), reason="only Linux lists the ports that it lends out")
@pytest.mark.parametrize("preferred", [0, 65_536])
def test_no_passing_connection_can_take_a_port_before_its_server_starts(preferred):
    first, last = map(int, LENT.read_text().split())
    assert not any(first <= free_port(LOOPBACK, preferred) <= last for _ in range(20))
