"""One `PUZZLESITE_URL` with https, an unusual port and a sub-path, reached as a proxy would reach it."""

import json
import re
from html import unescape
from urllib.parse import urlencode, urlsplit

import pytest

from tests.hosting.client import PASSWORD, Client
from tests.hosting.server import Site

ORIGIN = "https://example.org:8443"
URL = f"{ORIGIN}/school/puzzles"
HOME = "/school/puzzles/"
ELSEWHERE = [
    *("https://evil.example/", "//evil.example/", "/\\evil.example/", "https://example.org/school/puzzles/"),
    *("/", "/school/puzzles-2/", f"{HOME}../mail/", f"{HOME}%2e%2e/mail/", f"{ORIGIN}/mail/"),
]


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), PUZZLESITE_URL=URL, PUZZLESITE_TRUSTED_PROXY="127.0.0.1") as site:
        yield site


@pytest.fixture(scope="module")
def ada(server):
    return server.client().register("ada")


def test_the_deployment_check_is_clean(shared_site):
    output = shared_site.run("check", "--deploy", "--fail-level", "WARNING").stdout
    assert output == "System check identified no issues (2 silenced).\n"


def test_the_start_prints_the_public_address(server):
    assert server.output.startswith(f"Serving at {URL}/ (listening on {server.url}/)\n")


def test_every_link_form_and_file_stays_under_the_sub_path(ada):
    finished = ada.play()
    challenge = ada.start("mines", "beginner", challenge="on")
    pages = ["/", "/daily/", "/challenges/", "/leaderboard/bulls/easy/", "/players/ada/", "/accounts/", "/mines/new/"]
    pages += ["/admin/login/", "/nowhere/", "/bulls/reverse/", challenge, finished, f"{finished}review/"]
    pages += [ada.start("mines", "beginner"), ada.start("bulls", "easy")]
    links = set()
    for page in pages:
        found = re.findall(r'(?:href|src|action)="([^"#?][^"]*)"', ada.get(page).text)
        assert found, page
        links.update(unescape(link).removeprefix(ORIGIN) for link in found)
    assert [link for link in links if not link.startswith(HOME)] == []
    files = [link.removeprefix(HOME[:-1]) for link in links if "/static/" in link]
    assert {ada.get(file).status for file in files} == {200}


def test_the_manifest_opens_the_site_under_the_sub_path(ada):
    manifest = json.loads(ada.get("/manifest.webmanifest").text)
    assert (manifest["start_url"], manifest["scope"]) == (HOME, HOME)
    assert all(icon["src"].startswith(f"{HOME}static/") for icon in manifest["icons"])


def test_every_cookie_is_secure_and_stays_under_the_sub_path(server):
    guest = server.client()
    guest.start("bulls", "easy")
    guest.submit("/language/", language="en")
    guest.submit("/games/forget/")
    guest.submit("/controls/", sound="off")
    assert {name.split("_")[0] for name in guest.cookies} == {"csrftoken", "puzzlesite", "django", "messages"}
    assert {(cookie["path"], cookie["secure"]) for cookie in guest.cookies.values()} == {(HOME[:-1], True)}


@pytest.mark.parametrize(
    ("path", "target"),
    [("/daily", "daily/"), ("/accounts/", "accounts/login/"), ("/admin/", "admin/login/")],
)
def test_djangos_own_redirects_keep_the_sub_path(server, path, target):
    assert urlsplit(server.client().get(path).location).path == HOME + target


@pytest.mark.parametrize("route", ["/language/", "/accounts/logout/"])
def test_next_leads_within_the_site_and_nowhere_else(server, route):
    guest = server.client()
    assert guest.post(route, {"next": f"{HOME}daily/?page=2"}).location == f"{HOME}daily/?page=2"
    assert {target: guest.post(route, {"next": target}).location for target in ELSEWHERE} == dict.fromkeys(
        ELSEWHERE, HOME
    )


def test_signing_in_leads_nowhere_else(server, ada):
    route = f"/accounts/login/?{urlencode({'next': '/mail/'})}"
    assert server.client().post(route, {"username": "ada", "password": PASSWORD}).location == HOME


def test_a_shared_link_has_the_public_port_even_if_the_proxy_drops_it(ada):
    challenge = ada.start("bulls", "easy", challenge="on")
    assert URL + challenge in ada.get(challenge, {"Host": "example.org"}).text


def test_https_is_required_and_remembered(ada):
    assert ada.get("/").headers["Strict-Transport-Security"] == "max-age=15552000"
    reply = ada.get("/daily/", {"X-Forwarded-Proto": "http"})
    assert (reply.status, reply.location) == (301, f"{URL}/daily/")


def test_another_host_name_gets_one_line_but_may_ask_for_health(server):
    direct = Client(server.url)
    assert direct.get("/healthz").status == direct.get(f"{HOME}healthz").status == 200
    reply = direct.get(HOME)
    assert reply.status == 400
    assert f"'127.0.0.1:{server.port}': open {URL}/, or mend PUZZLESITE_URL" in reply.text
    assert server.output.endswith(reply.text)


def test_plain_http_works_on_an_unusual_port(site):
    bo = site.serve(PUZZLESITE_URL="http://club.example:8123/").client().register("bo")
    assert bo.export(bo.play())["turn"] == 1
    assert not any(cookie["secure"] for cookie in bo.cookies.values())
