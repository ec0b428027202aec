"""The page with the pupils' address, on a computer whose networks come and go."""

import socket
from functools import partial

import ifaddr
import pytest

from common import addresses
from common.templatetags.qr import qr_code
from puzzlesite.classroom.middleware import ClassroomMiddleware
from puzzlesite.server import network
from tests.support import Browser, alert, text

HERE = {"Host": "127.0.0.1"}


@pytest.fixture
def adapters(monkeypatch, settings, tmp_path):
    """Each adapter's address by its name, under `classroom`."""
    found = {"lo": "127.0.0.1", "Wi-Fi": "192.168.1.23"}
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(
        ifaddr, "get_adapters", lambda: [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in found.items()]
    )
    monkeypatch.setattr(addresses, "network_urls", partial(network.urls_to_share, 80))
    monkeypatch.setattr(ClassroomMiddleware, "enabled", True)
    monkeypatch.setattr(ClassroomMiddleware, "reached", set())
    return found


def from_a_phone(address, path="/"):
    return Browser().get(path, REMOTE_ADDR="192.168.1.77", SERVER_NAME=address)


def cards_of(teacher):
    return teacher.post("/classes/new/", {"name": "Tigers", "pupils": "Li Ming"}).url + "cards/"


def test_only_classroom_has_the_page_and_only_on_its_own_computer(adapters, guest):
    assert 'href="/classroom/"' in guest.get("/").text
    assert 'href="/classroom/"' not in from_a_phone("192.168.1.23").text
    assert from_a_phone("192.168.1.23", "/classroom/").url == "/"
    ClassroomMiddleware.enabled = False
    assert guest.get("/classroom/").status_code == 404


def test_it_says_what_to_check_until_another_device_gets_through(adapters, guest):
    guest.get("/", REMOTE_ADDR="192.168.1.23", SERVER_NAME="192.168.1.23")  # the teacher tries the address
    page = guest.get("/classroom/")
    assert qr_code("http://192.168.1.23:80/") in page.text
    assert "No other device" in text(page)
    assert "firewall" in text(page)
    assert "Which network" not in text(page)

    from_a_phone("192.168.1.23")
    assert "It works" in text(page := guest.get("/classroom/"))
    assert "firewall" not in text(page)

    adapters["Wi-Fi"] = "192.168.7.7"
    assert "No other device" in text(guest.get("/classroom/"))


def test_cards_follow_the_chosen_network_also_when_its_address_changes(adapters, ada):
    adapters |= {"VirtualBox": "192.168.56.1", "Ethernet": "10.0.0.5"}
    cards = cards_of(ada)
    assert "192.168.1.23:80/card" in text(ada.get(cards, headers=HERE))
    assert ada.post("/classroom/", {"address": "10.0.0.5"}).status_code == 302
    assert "10.0.0.5:80/card" in text(ada.get(cards, headers=HERE))
    adapters["Ethernet"] = "10.0.0.6"
    assert "10.0.0.6:80/card" in text(ada.get(cards, headers=HERE))
    assert "no longer on that network" in alert(ada.post("/classroom/", {"address": "10.0.0.5"}))
    del adapters["Ethernet"]
    assert "192.168.1.23:80/card" in text(ada.get(cards, headers=HERE))


def test_another_device_cannot_choose(adapters, guest):
    adapters["Ethernet"] = "10.0.0.5"
    guest.post("/classroom/", {"address": "10.0.0.5"}, REMOTE_ADDR="10.0.0.9", SERVER_NAME="10.0.0.5")
    assert network.networks()[0].name == "Wi-Fi"


def test_with_no_network_the_page_says_so_and_cards_carry_the_computers_name(adapters, ada, monkeypatch):
    del adapters["Wi-Fi"]
    monkeypatch.setattr(socket, "gethostname", lambda: "Laptop.school.example")
    assert "on no network" in text(ada.get("/classroom/"))
    assert "laptop.local:80/card" in text(ada.get(cards_of(ada), headers=HERE))
