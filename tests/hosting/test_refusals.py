"""What a running server with no setting refuses, and what it logs."""

import json
import socket
from contextlib import closing

import pytest
from django.utils import translation

from puzzlesite.server.http_connection import HEAD_BYTES
from tests.hosting.client import JSON

LIMIT = 256 * 1024
TOO_LARGE = "What you sent is over the limit of 256 KB."


@pytest.fixture
def guest(server):
    guest = server.client()
    guest.get("/")
    return guest


def test_a_body_may_fill_the_limit_but_not_pass_it(guest):
    body = "level=easy&padding=".ljust(LIMIT, "x")
    assert guest.request("POST", "/bulls/new/", body).status == 302
    reply = guest.request("POST", "/bulls/new/", body + "x")
    assert reply.status == 413
    assert f'<p role="alert">{TOO_LARGE}' in reply.text


def test_a_client_still_sending_a_huge_upload_gets_to_read_the_refusal(guest):
    head = b'--x\r\nContent-Disposition: form-data; name="layout_file"; filename="board.txt"\r\n\r\n'
    headers = {"Content-Type": "multipart/form-data; boundary=x"}
    reply = guest.request("POST", "/mines/new/", head + b"." * 20_000_000 + b"\r\n--x--\r\n", headers)
    assert reply.status == 413
    assert TOO_LARGE in reply.text


def test_a_body_of_unstated_length_meets_the_same_limit(guest):
    reply = guest.request("POST", "/bulls/new/", iter([b"x" * 1024] * 300), JSON)
    assert reply.status == 413
    assert reply.json()["error"].startswith(TOO_LARGE)


@pytest.mark.parametrize("expect", [{}, {"Expect": "100-continue"}], ids=["plain", "100-continue"])
def test_the_refusal_does_not_wait_for_the_body(guest, expect):
    with closing(guest.connect()) as connection:
        connection.request("POST", "/mines/new/", headers={"Content-Length": str(10**12), **JSON, **expect})
        assert json.load(connection.getresponse())["error"].startswith(TOO_LARGE)


def test_the_refusal_is_in_the_pages_language(guest):
    guest.submit("/language/", language="zh-hans")
    page = guest.request("POST", "/bulls/new/", "x" * (LIMIT + 1)).text
    assert '<html lang="zh-hans">' in page
    with translation.override("zh-hans"):
        reason = translation.gettext(
            "What you sent is over the limit of {most} KB. Go back and send less, or a smaller file."
        )
    assert reason.format(most=256) in page


def test_a_public_name_needs_the_setting_and_the_log_says_so(server, guest):
    line = (
        "This site does not answer to the host name 'puzzles.example.org': "
        "set PUZZLESITE_URL to the address that players use.\n"
    )
    reply = guest.get("/", {"Host": "puzzles.example.org"})
    assert (reply.status, reply.text) == (400, line)
    assert server.output.endswith(line)


def test_a_form_from_another_origin_is_refused_and_the_log_names_the_cure(server, guest):
    before = server.output
    reply = guest.post("/bulls/new/", {"level": "easy"}, {"Origin": "https://puzzles.example.org"})
    assert reply.status == 403
    assert "check PUZZLESITE_URL" in reply.text
    [line] = server.output.removeprefix(before).splitlines()
    assert line.endswith(
        f"Refused a form from 'https://puzzles.example.org', as this site is at {server.url} (CSRF origin mismatch): "
        "if players use that address, set PUZZLESITE_URL to it."
    )


def test_a_form_without_its_token_says_what_to_do(guest):
    reply = guest.post("/bulls/new/", {"level": "easy"}, {"X-CSRFToken": ""})
    assert reply.status == 403
    assert '<p role="alert">You are not signed in any more, so that page is out of date.' in reply.text


def test_a_form_from_a_browser_that_keeps_no_cookies_says_so(server):
    reply = server.client().request("POST", "/bulls/new/", "level=easy")
    assert reply.status == 403
    assert '<p role="alert">This form has expired, or cookies are off.' in reply.text


def test_too_many_fields_get_one_line_in_the_log(server, guest):
    before = server.output
    assert guest.post("/bulls/new/", {"x": [1] * 5000}).status == 400
    [line] = server.output.removeprefix(before).splitlines()
    assert "The number of GET/POST parameters exceeded" in line


def test_headers_that_never_end_are_refused(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"GET / HTTP/1.1\r\nX: ".ljust(HEAD_BYTES + 1, b"x"))
        assert connection.makefile("rb").readline().split()[1] == b"400"


def test_an_error_is_logged_in_full_and_shown_to_nobody(shared_site, server, guest):
    game = guest.start("bulls", "easy")
    shared_site.sql("UPDATE games_gamesession SET game_key = 'unheard_of'")
    page, export = guest.get(game), guest.get(f"{game}export.json")
    assert (page.status, export.status) == (500, 500)
    assert export.json()["error"].startswith("Something went wrong on the server.")
    assert "Something went wrong on the server." in page.text
    assert "unheard_of" not in page.text
    assert f"ERROR Internal Server Error: {game}\nTraceback" in server.output
    assert "KeyError: 'unheard_of'" in server.output


def test_the_answer_to_head_has_no_body(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        head, _, body = connection.makefile("rb").read().partition(b"\r\n\r\n")
    assert (head.split()[1], body) == (b"200", b"")


def test_pages_allow_no_inline_or_foreign_script(server, guest):
    policy = guest.get("/").headers["Content-Security-Policy"]
    assert guest.request("POST", "/", "x" * (LIMIT + 1)).headers["Content-Security-Policy"] == policy
    assert set(policy.split("; ")) == {
        *("default-src 'self'", "base-uri 'none'", "object-src 'none'", "form-action 'self'", "frame-ancestors 'none'"),
        f"connect-src 'self' ws://127.0.0.1:{server.port} wss://127.0.0.1:{server.port}",
    }
