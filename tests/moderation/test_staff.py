"""Who gets in, and what a moderator may not do."""

import pytest
from django.conf import settings
from django.contrib import admin
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.core.management import call_command
from django.test.utils import override_script_prefix

from accounts.models import User
from moderation import users
from moderation.admin.base import page_url
from moderation.site import MODERATORS_MAY
from tests.moderation.support import (
    CHALLENGES,
    GAMES,
    LOG,
    PLAYERS,
    QUEUE,
    action_url,
    classic_win,
    do,
    last_logged,
    offered,
    report_result,
    settle,
)
from tests.support import PASSWORD, Browser, alert, form_of, text

SECTIONS = [QUEUE, PLAYERS, GAMES, CHALLENGES, LOG]
FIELDS = {"username": "other", "password": "another horse 43", "again": "another horse 43"}


def account(browser):
    return User.objects.values().get(pk=browser.player.pk)


def test_migrating_makes_the_moderators_group(db):
    Group.objects.all().delete()
    call_command("migrate", verbosity=0)
    granted = Group.objects.get(name="Moderators").permissions.values_list("content_type__app_label", "codename")
    assert set(granted) == {(app, codename) for app, codenames in MODERATORS_MAY.items() for codename in codenames}


def test_an_administrator_makes_and_unmakes_a_moderator_in_one_step(root, ada):
    assert "appoint" in offered(root, ada.player)
    do(root, "appoint", ada.player)
    assert [ada.get(url).status_code for url in SECTIONS] == [200] * 5
    assert last_logged() == ("root", "Made a moderator")
    do(root, "dismiss", ada.player)
    assert ada.get(PLAYERS, follow=True).status_code == 403
    assert not ada.player.groups.exists()


@pytest.mark.parametrize("action", ["rename", "password", "unlock", "ban", "unban", "delete", "appoint", "dismiss"])
def test_a_moderator_cannot_touch_a_staff_account(root, mod, action):
    for target in (root, mod, Browser.of("peer", is_staff=True), Browser.of("retired", is_superuser=True)):
        before = account(target)
        assert offered(mod, target.player) == []
        assert do(mod, action, target.player, **FIELDS).status_code == 403
        assert account(target) == before


def test_a_player_who_has_just_joined_the_staff_cannot_be_banned_by_a_moderator(mod, ada):
    User.objects.filter(pk=ada.player.pk).update(is_staff=True)
    with pytest.raises(PermissionDenied):
        users.ban(moderator=mod.player, player=ada.player, reason="late")


def test_a_moderator_cannot_appoint_another(mod, ada):
    assert do(mod, "appoint", ada.player).status_code == 403
    with pytest.raises(PermissionDenied):
        users.appoint(moderator=mod.player, player=ada.player)


def test_a_moderator_cannot_edit_flags_groups_or_addresses(mod, ada):
    before = account(ada)
    fields = {"is_staff": "on", "is_superuser": "on", "email": "me@example.org", "groups": Group.objects.get().pk}
    assert mod.post(page_url(ada.player), fields).status_code == 403
    do(mod, "rename", ada.player, username="ada", **fields)
    assert account(ada) == before
    assert not ada.player.groups.exists()
    assert mod.get("/admin/auth/group/").status_code == 404


@pytest.mark.parametrize("deleter", ["root", "themselves"])
def test_a_former_moderators_log_entries_outlive_their_account(root, mod, ada, deleter):
    do(mod, "ban", ada.player, reason="spam")
    do(root, "dismiss", mod.player)
    do(root, "delete", mod.player) if deleter == "root" else mod.post("/accounts/delete/", {"password": PASSWORD})
    assert not User.objects.named("mod").exists()
    assert "ada Banned: spam mod" in text(root.get(LOG))


def test_staff_cannot_delete_their_own_account(mod):
    refusal = "An account on the staff cannot delete itself. Ask an administrator."
    assert alert(mod.post("/accounts/delete/", {"password": PASSWORD})) == refusal


def test_an_administrator_can_ban_a_moderator_but_not_themselves(root, mod):
    assert do(root, "ban", root.player).status_code == 403
    do(root, "ban", mod.player)
    assert mod.get(PLAYERS).status_code == 302


def test_staff_outside_the_group_can_do_nothing(ada, bo):
    staff, game = Browser.of("staff", is_staff=True), classic_win(ada)
    answers = [staff.get(url) for url in (*SECTIONS, page_url(game))]
    answers += [do(staff, "void", game), do(staff, "ban", ada.player)]
    answers += [settle(staff, report_result(bo, game), "void")]
    assert {answer.status_code for answer in answers} == {403}


def test_the_admin_signs_in_through_the_sites_own_page(mod, guest):
    page = guest.get(PLAYERS, follow=True)
    assert page.request["PATH_INFO"] == "/accounts/login/"
    fields = {"username": "mod", "password": PASSWORD, "next": page.context["next"]}
    assert guest.post("/accounts/login/", fields).url == PLAYERS
    assert guest.session.get_expire_at_browser_close()


def test_the_admins_own_sign_in_takes_no_password(mod, guest):
    assert guest.post("/admin/login/", {"username": "mod", "password": PASSWORD}).url.startswith("/accounts/login/")
    assert guest.get(PLAYERS).status_code == 302


def test_a_player_is_told_that_the_admin_is_for_moderators(ada):
    response = ada.get("/admin/", follow=True)
    assert response.status_code == 403
    assert "for moderators" in response.text


def test_the_admin_works_under_a_sub_path(mod, ada, guest):
    url = page_url(ada.player)
    with override_script_prefix("/fun/"):
        assert guest.get("/admin/login/", SCRIPT_NAME="/fun").url == "/fun/accounts/login/?next=%2Ffun%2Fadmin%2F"
        page = mod.get(url, SCRIPT_NAME="/fun").text
    assert f'href="/fun{PLAYERS}{ada.player.pk}/ban/"' in page
    assert '="/admin/' not in page
    assert '="/accounts/' not in page


@pytest.mark.parametrize(
    "query", ["email__startswith=a", "password__gt=a", "spec__secret=1234", "guest_key__gt=a", "_to_field=email"]
)
def test_a_url_cannot_filter_on_a_hidden_column(mod, query):
    assert {mod.get(f"{url}?{query}").status_code for url in SECTIONS} == {400}


@pytest.mark.parametrize(
    "tail",
    [
        *("?q=%00", "?q=%ff", "?q=" + "x" * 5000, "?p=0", "?p=x", "?p=" + "9" * 30, "?o=9.-1.x", "?all=", "?_popup=1"),
        *("?_facets=1", "?role=%00", "%00/change/", "9" * 30 + "/change/", "9" * 30 + "/delete/", "add/", "1/history/"),
    ],
    ids=lambda tail: tail[:20],
)
def test_no_odd_url_breaks_a_section(mod, ada, tail):
    classic_win(ada)
    assert {mod.get(url + tail, follow=True).status_code for url in SECTIONS} <= {200, 400, 404}


def test_the_menu_and_the_overview_lead_to_every_list(mod):
    page = mod.get("/admin/").text
    for model in admin.site._registry:
        assert page.count(f'href="/admin/{model._meta.app_label}/{model._meta.model_name}/"') == 2


def test_a_reason_outlasts_the_sign_in(mod, ada):
    url, fields = form_of(mod.get(action_url(ada.player, "ban")), "Reason")
    del mod.cookies[settings.SESSION_COOKIE_NAME]
    assert ">a long story</textarea>" in mod.post(url, fields | {"reason": "a long story"}).text
