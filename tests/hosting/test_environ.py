"""Whose word is taken for a request's address, host and scheme."""

import pytest

from puzzlesite.server.environ import environ_of

CLAIMS = {"x-forwarded-for": "192.0.2.9, 192.0.2.1", "x-forwarded-host": "club.lan", "x-forwarded-proto": "https"}


def seen(peer, headers):
    environ = environ_of(
        {
            **{"raw_path": b"/", "query_string": b"", "http_version": "1.1", "server": None, "client": (peer, 1)},
            "headers": [(name.encode(), value.encode()) for name, value in {"host": "node", **headers}.items()],
        }
    )
    assert not any("FORWARDED" in key for key in environ)
    return environ["REMOTE_ADDR"], environ["HTTP_HOST"], environ["wsgi.url_scheme"]


@pytest.mark.parametrize(
    ("trusted", "peer"), [("127.0.0.1", "127.0.0.1"), ("127.0.0.1", "::ffff:127.0.0.1"), ("*", "::1")]
)
def test_the_trusted_proxys_own_values_count(settings, trusted, peer):
    settings.TRUSTED_PROXY = trusted
    assert seen(peer, CLAIMS) == ("192.0.2.1", "club.lan", "https")


@pytest.mark.parametrize("trusted", [None, "127.0.0.2"])
def test_nobody_elses_do(settings, trusted):
    settings.TRUSTED_PROXY = trusted
    assert seen("127.0.0.1", CLAIMS) == ("127.0.0.1", "node", "http")


@pytest.mark.parametrize(
    ("headers", "address"),
    [
        ({"x-forwarded-for": "192.0.2.1:4711"}, "192.0.2.1"),
        ({"x-forwarded-for": "[2001:DB8::1]:4711"}, "2001:db8::1"),
        ({"x-forwarded-for": "unknown"}, "127.0.0.1"),
        ({"x-forwarded-for": "["}, "127.0.0.1"),
        ({"x_forwarded_for": "192.0.2.1"}, "127.0.0.1"),
    ],
)
def test_an_address_is_read_as_proxies_write_it_or_not_at_all(settings, headers, address):
    settings.TRUSTED_PROXY = "127.0.0.1"
    assert seen("127.0.0.1", headers)[0] == address
