import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError

from tests.support import alert


@pytest.mark.parametrize("host", ["192.168.1.23:8000", "[fe80::1]:8000", "localhost", "room-12:8000", "mac.local"])
def test_with_no_setting_the_names_of_a_local_network_are_served(guest, host):
    assert guest.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["evil.example", "192.168.1.23.evil.example", "local.example", "a b", "", "a:b"])
def test_with_no_setting_other_names_are_refused(guest, host):
    assert guest.get("/", headers={"Host": host}).status_code == 400


def test_the_machines_own_name_is_served(guest, monkeypatch):
    monkeypatch.setattr("socket.gethostname", lambda: "Room-12.school.example")
    assert guest.get("/", headers={"Host": "room-12.school.example:8000"}).status_code == 200


def test_a_session_that_cannot_be_saved_is_an_outage_and_not_a_bad_request(guest, monkeypatch):
    def full_disk(*args, **kwargs):
        raise OperationalError("database or disk is full")

    guest.start("bulls", "easy")
    monkeypatch.setattr(Session, "save", full_disk)
    response = guest.post("/bulls/new/", {"level": "easy"})
    assert response.status_code == 503
    assert alert(response).startswith("The site cannot use its database just now.")
