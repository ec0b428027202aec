"""The link that makes the first administrator, and the questions after it."""

import gzip
from concurrent.futures import ThreadPoolExecutor

import pytest

from accounts.models import User
from puzzlesite.setup.links import new_link
from siteconfig.current import change_settings, site_settings
from tests.hosting.server import Site
from tests.support import PASSWORD, Browser, alert


def account(name):
    return {"username": name, "password1": PASSWORD, "password2": PASSWORD}


def test_the_link_makes_an_administrator_signs_them_in_and_asks_about_the_site(guest):
    change_settings(registration_open=False)
    assert guest.post(new_link(), account("root")).url == "/setup/"
    assert guest.get("/admin/").status_code == 200
    assert guest.post("/setup/", {"name": "山丘小学", "language": "zh-hans", "audience": "public"}).url == "/"
    assert site_settings()[:3] == ("山丘小学", "", "zh-hans")
    assert site_settings().registration_open


def test_using_one_link_ends_them_all_for_good(guest):
    first, second = new_link(), new_link()
    assert guest.post(first, account("root")).status_code == 302
    assert new_link() is None
    User.objects.all().delete()
    assert [Browser().post(link, account("eve")).status_code for link in (first, second)] == [404, 404]
    assert not User.objects.exists()


def test_a_link_is_dead_once_an_administrator_is_made_in_another_way(guest):
    link = new_link()
    User.objects.create_superuser("root")
    assert (guest.get(link).status_code, guest.post(link, account("eve")).status_code) == (404, 404)


def test_a_wrong_token_and_the_questions_are_not_found(guest, ada):
    wrong = new_link()[:-2] + "/"
    assert (guest.get(wrong).status_code, guest.post(wrong, account("eve")).status_code) == (404, 404)
    moderator = Browser.of("mod", is_staff=True)
    for browser in (guest, ada, moderator):
        assert browser.post("/setup/", {"name": "Mine", "audience": "public"}).status_code == 404


def test_a_refused_form_does_not_use_the_link_up(guest, ada):
    link = new_link()
    assert "taken" in alert(guest.post(link, account("Ada")))
    assert guest.post(link, account("root")).status_code == 302
    assert [*User.objects.filter(is_superuser=True).values_list("username", flat=True)] == ["root"]


def test_the_page_puts_the_token_in_no_link_and_no_referer(guest):
    link = new_link()
    page = guest.get(link)
    assert page["Referrer-Policy"] == "strict-origin"
    [line] = [line for line in page.text.splitlines() if link.split("/")[2] in line]
    assert 'type="hidden"' in line


def test_a_failure_does_not_log_the_token(site):
    server = site.serve()
    link = server.setup_link
    site.sql("ALTER TABLE siteconfig_setuplink RENAME TO gone")
    assert server.client().get(link).status >= 500
    assert server.output.count(link) == 1
    assert "/setup/.../" in server.output


@pytest.mark.parametrize("links", [1, 2], ids=["one link", "two nodes' links"])
def test_of_several_people_at_once_one_becomes_the_administrator(site, links):
    servers = [site.serve("--workers", "2")] if links == 1 else [site.serve(), site.serve()]
    people = [(servers[0].client(), servers[number % links].setup_link, f"root{number}") for number in range(4)]
    for client, link, _ in people:
        assert client.get(link).status == 200
    with ThreadPoolExecutor(4) as pool:
        replies = [pool.submit(client.post, link, account(name)) for client, link, name in people]
    assert sorted(reply.result().status for reply in replies) == [302, 404, 404, 404]
    assert site.sql("SELECT count(*) FROM accounts_user") == [(1,)]


def test_a_backup_neither_holds_the_link_nor_revives_it(site, tmp_path):
    link, backup = site.serve().setup_link, tmp_path / "site.backup"
    site.run("backup", backup)
    assert link.split("/")[2].encode() not in gzip.decompress(backup.read_bytes())
    with Site(tmp_path / "restored") as restored:
        restored.run("restore", backup)
        assert restored.serve().client().get(link).status == 404
