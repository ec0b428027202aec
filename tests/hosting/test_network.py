import ifaddr
import pytest

from puzzlesite.environment import SetupError
from puzzlesite.server import network


def test_the_addresses_to_share_are_those_that_another_computer_can_reach_likeliest_first(
    monkeypatch, settings, tmp_path
):
    settings.DATA_DIR = tmp_path
    addresses = ["127.0.0.1", "169.254.3.4", "192.168.56.1", "10.0.0.5", ("fe80::1", 0, 0), "192.168.1.23"]
    adapters = [ifaddr.Adapter("eth", "eth", [ifaddr.IP(address, 24, "eth")]) for address in addresses]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert network.lan_urls(8000) == ["http://192.168.1.23:8000/", "http://10.0.0.5:8000/", "http://192.168.56.1:8000/"]


def test_a_host_that_is_no_address_names_the_option():
    with pytest.raises(SetupError, match="give --host an address of this machine"):
        network.listen("http://localhost", 0)


@pytest.mark.parametrize("port", [-1, 65536])
def test_a_port_that_cannot_be_names_the_option(port):
    with pytest.raises(SetupError, match="give --port a number"):
        network.listen("127.0.0.1", port)
