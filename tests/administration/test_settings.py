import asyncio
from datetime import UTC, date, datetime

import pytest
import time_machine
from django.db import OperationalError
from django.http import QueryDict
from django.utils import timezone

from accounts.models import User
from common.threads import DatabaseThreads
from puzzlesite.housekeeping import clear_old
from puzzlesite.server.dispatch import Dispatcher
from siteconfig import current
from siteconfig.current import change_settings, site_settings
from siteconfig.forms import FirstSettingsForm
from siteconfig.models import SiteSettings
from tests.classes.support import make_class
from tests.support import PASSWORD, Browser, alert, text
from tests.test_query_counts import move, queries

PAGE = "/admin/settings/"
USUAL = {"name": "puzzlesite", "registration_open": "True", "anyone_may_teach": "True"}
NEW_ACCOUNT = {"username": "cy", "password1": PASSWORD, "password2": PASSWORD}


def save(root, **fields):
    response = root.post(PAGE, USUAL | fields)
    assert response.status_code == 302, alert(response)


@pytest.mark.parametrize("page", ["settings", "status", "backups", "new-account"])
def test_only_an_administrator_gets_in(root, guest, page):
    path, moderator = f"/admin/{page}/", Browser.of("mod", is_staff=True)
    assert guest.get(path).url == f"/accounts/login/?next={path}"
    assert (moderator.get(path).status_code, root.get(path).status_code) == (403, 200)
    assert moderator.post(path, USUAL | NEW_ACCOUNT | {"file": "new", "password": PASSWORD}).status_code in (403, 405)


def test_the_site_goes_by_its_name_everywhere(root, guest, settings, mailoutbox):
    school_class = make_class(root, "Mia")
    pages = ["/", "/nowhere/", "/admin/", f"{school_class.get_absolute_url()}cards/"]
    for page in pages:
        root.get(page)  # which fills the caches
    save(root, name=" Oak  & <Ash> ")
    for page in pages:
        assert "· Oak &amp; &lt;Ash&gt;</title>" in root.get(page).text
        assert "puzzlesite" not in text(root.get(page))
    assert "Oak &amp; &lt;Ash&gt;" in root.get(pages[-1]).text.partition("sign-in-card")[2]
    assert guest.get("/manifest.webmanifest").json()["name"] == "Oak & <Ash>"

    settings.EMAIL_HOST = "localhost"
    User.objects.update(email="root@example.org")
    guest.post("/accounts/reset/", {"email": "root@example.org"})
    assert mailoutbox[0].subject == "Reset your Oak & <Ash> password"


def test_the_notice_is_on_the_home_page_as_text(root, guest):
    guest.get("/")
    save(root, notice="Club is <b>on</b>\r\nin room 4")
    assert "Club is &lt;b&gt;on&lt;/b&gt;<br>in room 4" in guest.get("/").text
    save(root, notice="x\r\n" * 249 + "xx")  # 500 characters, as a browser counts them
    save(root, notice="")
    assert 'class="notice' not in guest.get("/").text


@pytest.mark.parametrize(
    "wrong",
    [
        {"name": ""},
        {"name": "x" * 41},
        {"name": "\u200b"},
        {"notice": "x" * 501},
        {"time_zone": "../UTC"},
        {"language": "fr"},
    ],
)
def test_a_wrong_value_changes_nothing(root, wrong):
    assert root.post(PAGE, USUAL | wrong).status_code == 400
    assert not SiteSettings.objects.exists()


def test_the_default_language_replaces_the_browsers_but_not_the_visitors_choice(root, guest):
    def language(wanted):
        return guest.get("/", headers={"Accept-Language": wanted})["Content-Language"]

    assert (language("en"), language("zh-CN")) == ("en", "zh-hans")
    save(root, language="zh-hans")
    assert language("en") == "zh-hans"
    guest.post("/language/", {"language": "en"})
    assert language("zh-CN") == "en"


@time_machine.travel(datetime(2031, 3, 1, 20, tzinfo=UTC))
def test_days_begin_in_the_sites_time_zone(root):
    root.force_login(root.player)
    assert root.win(root.start("bulls", "classic")).ended_on == date(2031, 3, 1)
    save(root, time_zone="Asia/Shanghai")
    assert root.win(root.start("bulls", "classic")).ended_on == date(2031, 3, 2)
    timezone.deactivate()
    clear_old()
    assert timezone.localdate() == date(2031, 3, 2)


def test_a_socket_message_is_handled_in_the_sites_time_zone(transactional_db, settings):
    async def zone():
        threads = DatabaseThreads("socket", 1)
        name = await Dispatcher(threads).run(timezone.get_current_timezone_name, [])
        await threads.close()
        return name

    settings.TIME_ZONE_IS_GIVEN = False
    change_settings(time_zone="Asia/Shanghai")
    assert asyncio.run(zone()) == "Asia/Shanghai"


def test_a_zone_that_this_machine_lacks_breaks_no_page(root):
    change_settings(time_zone="Mars/Olympus")
    assert "does not know the time zone Mars/Olympus" in text(root.get("/admin/status/"))
    assert (root.get(PAGE).status_code, site_settings().time_zone) == (200, "UTC")


def test_closed_registration_makes_no_account_but_a_card_still_signs_in(root, guest):
    code = make_class(root, "Mia").pupils.get().code
    save(root, registration_open="False")
    assert "/accounts/register/" not in guest.get("/").text
    assert guest.get("/accounts/register/?next=/daily/").url == "/accounts/login/?next=%2Fdaily%2F"
    assert "Registration is closed" in text(guest.get("/accounts/login/"))
    assert guest.post("/accounts/register/", NEW_ACCOUNT).status_code == 403
    assert not User.objects.named("cy").exists()
    guest.post("/classes/sign-in/", {"code": code})
    assert "Mia" in text(guest.get("/"))


def test_in_a_school_the_administrator_makes_the_teachers_accounts(root, ada, guest):
    form = FirstSettingsForm(QueryDict("name=Oak&audience=school"))
    assert form.is_valid()
    form.save()
    assert (site_settings().registration_open, ada.get("/classes/new/").status_code) == (False, 403)
    root.post("/admin/new-account/", NEW_ACCOUNT | {"teaches": "on"})
    assert "root" in text(root.get("/"))
    guest.post("/accounts/login/", {"username": "cy", "password": PASSWORD})
    assert guest.get("/classes/new/").status_code == 200


def test_the_environment_wins_and_the_page_says_so(root, ada, settings):
    save(root, time_zone="Asia/Shanghai", anyone_may_teach="False")
    settings.TIME_ZONE_IS_GIVEN = settings.ANYONE_MAY_TEACH = True
    page = text(root.get(PAGE))
    assert "PUZZLESITE_TIME_ZONE sets this" in page
    assert "PUZZLESITE_TEACHERS sets this" in page
    assert root.post(PAGE, {"name": "Oak", "registration_open": "True", "time_zone": "Europe/Oslo"}).status_code == 302
    assert (site_settings().time_zone, ada.get("/classes/new/").status_code) == ("UTC", 200)

    settings.TIME_ZONE_IS_GIVEN, settings.ANYONE_MAY_TEACH = False, None
    assert (site_settings().time_zone, ada.get("/classes/new/").status_code) == ("Asia/Shanghai", 403)


def test_a_page_learns_of_another_nodes_change_and_a_move_makes_no_query_for_it(ada, monkeypatch):
    game = ada.start("bulls", length=4, max_guesses=10, secret="1234")
    monkeypatch.setattr(current, "REFRESH_SECONDS", 0)
    SiteSettings.objects.create(name="Oak")
    assert not any("siteconfig" in sql for sql in queries(move(ada, game, guess="5678")))
    assert "Oak" in text(ada.get("/"))


def test_in_an_outage_the_last_copy_is_used(db, monkeypatch):
    def down():
        raise OperationalError

    change_settings(name="Oak")
    monkeypatch.setattr(current, "REFRESH_SECONDS", 0)
    monkeypatch.setattr(SiteSettings.objects, "first", down)
    assert "Oak" in text(Browser().get("/accounts/login/"))
