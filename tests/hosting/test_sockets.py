"""What the server does for every kind of socket."""

from contextlib import ExitStack

import pytest
from django.utils import translation
from websockets import InvalidStatus

from puzzlesite.server import socket_connection, sockets
from tests.hosting.client import Client
from tests.hosting.server import wait_for

pytestmark = pytest.mark.urls("tests.hosting.echo")

UNREADABLE = "That message could not be read."


@pytest.fixture
def ada(live_server):
    return Client(live_server.url).register("ada")


def refusal(client, path, **options):
    with pytest.raises(InvalidStatus) as refused:
        client.socket(path, **options)
    return refused.value.response.status_code


def test_messages_are_answered_in_the_order_sent(ada):
    with ada.socket("/echo/") as socket:
        for number in range(100):
            socket.send({"number": number})
        assert [socket.receive()["echo"]["number"] for _ in range(100)] == list(range(100))


def test_a_ping_is_answered(ada):
    with ada.socket("/echo/") as socket:
        assert socket.ask({"ping": 7}) == {"pong": 7}


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null"])
def test_another_sites_page_is_refused(ada, origin):
    assert refusal(ada, "/echo/", origin=origin) == 403


@pytest.mark.parametrize(("path", "status"), [("/", 403), ("/accounts/logout/", 405), ("/nowhere/", 404)])
def test_a_page_is_no_socket(ada, path, status):
    assert refusal(ada, path) == status


def test_a_socket_is_no_page(ada):
    assert ada.get("/echo/").status == 400


@pytest.mark.parametrize("text", ["", "{", "[]", "7", '{"x": NaN}', '{"x": 1e999}', "[" * 20_000, b"{}"], ids=len)
def test_an_unreadable_message_is_refused_and_the_next_is_heard(ada, text):
    with ada.socket("/echo/") as socket:
        socket.connection.send(text)
        assert socket.receive() == {"error": UNREADABLE}
        assert socket.ask({}) == {"echo": {}}


def test_a_refusal_is_in_the_pages_language(ada):
    ada.submit("/language/", language="zh-hans")
    with ada.socket("/echo/") as socket, translation.override("zh-hans"):
        assert socket.ask({"fail": "refusal"}) == socket.ask([]) == {"error": translation.gettext(UNREADABLE)}
        assert translation.gettext(UNREADABLE) != UNREADABLE


@pytest.mark.parametrize(
    ("failure", "words", "retry", "code"),
    [("busy", "is busy", True, 1013), ("outage", "its database", True, 1013), ("bug", "went wrong", None, 1011)],
)
def test_after_a_failure_no_later_message_is_handled(ada, failure, words, retry, code):
    with ada.socket("/echo/") as other, ada.socket("/echo/") as socket:
        with socket.connection.send_context():  # both leave before the close can come
            socket.connection.protocol.send_text(f'{{"fail": "{failure}"}}'.encode())
            socket.connection.protocol.send_text(b"{}")
        reply = socket.receive()
        assert (words in reply["error"], reply.get("retry"), socket.close_code()) == (True, retry, code)
        assert other.ask({}) == {"echo": {}}


def test_a_message_that_is_too_long_closes_the_socket(ada):
    with ada.socket("/echo/") as socket:
        assert socket.ask({"x": "x" * (socket_connection.MESSAGE_BYTES - 9)})["echo"]
        socket.send({"x": "x" * (socket_connection.MESSAGE_BYTES - 8)})
        assert socket.close_code() == 1009


def test_too_many_messages_close_the_socket(ada, monkeypatch):
    monkeypatch.setattr(socket_connection, "PER_SECOND", 0)
    with ada.socket("/echo/") as socket:
        assert all("pong" in socket.ask({"ping": 0}) for _ in range(socket_connection.BURST))
        assert socket.ask({}) == {"error": "Too many messages at once. Try again in a moment.", "retry": True}
        assert socket.close_code() == 4429


def test_one_sign_in_has_only_so_many_sockets(live_server, ada):
    def reconnected():
        try:
            with ada.socket("/echo/"):
                return True
        except InvalidStatus:
            return False

    with ExitStack() as stack:
        for _ in range(sockets.PER_OWNER):
            stack.enter_context(ada.socket("/echo/"))
        assert refusal(ada, "/echo/") == 429
        with Client(live_server.url).register("bo").socket("/echo/") as socket:
            assert socket.ask({}) == {"echo": {}}
    wait_for(reconnected, "the closed sockets to be forgotten")


def test_so_has_one_address(live_server, monkeypatch):
    monkeypatch.setattr(sockets, "PER_ADDRESS", 0)
    assert refusal(Client(live_server.url), "/echo/") == 429


def test_an_idle_socket_closes_when_its_sign_in_ends(ada):
    with ada.socket("/echo/") as socket:
        ada.submit("/accounts/logout/")
        assert socket.close_code() == 4401


def test_a_poll_has_all_the_open_sockets_of_its_kind(ada):
    with ada.socket("/counting/") as first, ada.socket("/echo/"):
        assert first.receive() == {"open": 1}
        with ada.socket("/counting/") as second:
            assert second.receive() == {"open": 2}


@pytest.mark.parametrize(("size", "status", "words"), [(10**6, 200, "1000000"), (2**20, 413, "limit of 1024 KB")])
def test_one_route_may_take_a_larger_upload(ada, size, status, words):
    head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
    upload = (head + b"." * size + b"\r\n--x--\r\n", {"Content-Type": "multipart/form-data; boundary=x"})
    reply = ada.request("POST", "/upload/", *upload)
    assert (reply.status, words in reply.text) == (status, True)
    assert ada.request("POST", "/mines/new/", *upload).status == 413
