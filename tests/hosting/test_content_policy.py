import pytest


def sockets(client, host):
    policy = client.get("/healthz", headers={"Host": host}).headers["Content-Security-Policy"]
    return next(part for part in policy.split("; ") if part.startswith("connect-src"))


def test_the_policy_names_the_sites_own_sockets_for_old_safari(guest):
    assert sockets(guest, "localhost:8000") == "connect-src 'self' ws://localhost:8000 wss://localhost:8000"


@pytest.mark.parametrize("host", ["[::1]:8000", "localhost; script-src *"])
def test_a_host_that_a_policy_cannot_hold_is_left_out(guest, host):
    assert sockets(guest, host) == "connect-src 'self'"
