import pytest

from common import addresses
from common.addresses import shared_url
from common.templatetags.qr import qr_code

LOCAL = ["127.0.0.1:8000", "localhost:8000", "[::1]:8000", "0.0.0.0:8000"]


@pytest.fixture
def on_the_network(monkeypatch):
    monkeypatch.setattr(addresses, "network_urls", lambda: ["http://192.168.1.5:8000/", "http://172.17.0.1:8000/"])


@pytest.mark.parametrize("host", LOCAL)
def test_a_link_made_at_the_server_itself_has_the_networks_address(rf, on_the_network, host):
    assert shared_url(rf.get("/", headers={"Host": host}), "/a/") == ("http://192.168.1.5:8000/a/", True)


@pytest.mark.parametrize("host", LOCAL)
def test_a_server_that_listens_on_no_network_cannot_be_reached(rf, host):
    assert shared_url(rf.get("/", headers={"Host": host}), "/a/") == (f"http://{host}/a/", False)


def test_an_address_that_already_works_is_kept(rf, on_the_network):
    assert shared_url(rf.get("/", headers={"Host": "lab.local"}), "/a/") == ("http://lab.local/a/", True)


def test_a_containers_own_address_is_not_offered(rf, on_the_network):
    request = rf.get("/", headers={"Host": "localhost:8000"}, REMOTE_ADDR="172.17.0.1")
    assert not shared_url(request, "/a/").reachable


def test_a_qr_code_holds_no_style_and_none_of_its_text():
    svg = qr_code("http://lab.local/<b>/")
    assert svg.startswith('<svg aria-hidden="true" viewBox=')
    assert "style" not in svg
    assert "<b>" not in svg
