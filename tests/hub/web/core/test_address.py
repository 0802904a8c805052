import socket

import pytest

from bunco_hub.web.core.address import name_for_phones


@pytest.mark.parametrize(
    ("networks", "named"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlp2s0": "192.168.1.7"}, "192.168.1.7"),
        ({"Ethernet 2": "192.168.56.1", "Wi-Fi": "10.0.0.8"}, "10.0.0.8"),
        ({"Wi-Fi": "169.254.9.9", "vEthernet": "172.20.0.1", "Ethernet": "10.0.0.9"}, "10.0.0.9"),
        ({"utun3": "10.8.0.2", "en0": "192.168.0.5"}, "192.168.0.5"),
    ],
)
def test_phones_are_sent_to_the_network_that_they_can_reach(mocker, networks, named):
    found = {n: [mocker.Mock(family=socket.AF_INET, address=a)] for n, a in networks.items()}
    mocker.patch("psutil.net_if_addrs", return_value=found)
    mocker.patch("psutil.net_if_stats", return_value={n: mocker.Mock(isup=True) for n in networks})
    assert name_for_phones("0.0.0.0") == named
