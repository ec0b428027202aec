import socket
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

from puzzlesite.server import http_connection, pages
from tests.hosting.server import PATIENCE


@pytest.mark.parametrize(
    ("sent", "answer"),
    [(b"", b""), (b"GET / HTTP/1.1\r\nHo", b""), (b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\na", b"HTTP/1.1 408")],
    ids=["nothing", "half the headers", "half the body"],
)
def test_a_request_that_never_ends_is_hung_up_on(live_server, monkeypatch, sent, answer):
    monkeypatch.setattr(*((pages, "BODY_SECONDS") if answer else (http_connection, "QUIET_SECONDS")), 0.2)
    with socket.create_connection(("127.0.0.1", urlsplit(live_server.url).port), PATIENCE) as line:
        received = b""
        with suppress(ConnectionError):
            line.sendall(sent)
            received = line.makefile("rb").read()
    assert received[:12] == answer
