"""The admin as a moderator uses it."""

import pytest
from playwright.sync_api import expect

from accounts.models import User
from moderation import users
from tests.browser.audit import problems
from tests.browser.pages import NO_SCRIPT, PHONE, follow, is_covered_at_first
from tests.moderation import support
from tests.support import PASSWORD, Browser


@pytest.fixture
def mod(db):
    browser = Browser.of("mod")
    users.appoint(moderator=User.objects.create_superuser("root"), player=browser.player)
    return browser


def test_a_moderator_signs_in_empties_the_queue_and_bans_on_a_phone_without_scripts(visit, mod, ada):
    stored = support.held_win(ada)
    page = visit(support.QUEUE, **PHONE, **NO_SCRIPT)
    page.get_by_label("Username").fill("mod")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_role("button", name="Void").click()
    expect(page.get_by_text("Nothing is waiting.")).to_be_visible()
    stored.refresh_from_db()
    assert stored.ruling == "voided"

    page.get_by_role("link", name="Players").click()
    page.get_by_role("searchbox").fill("AD")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("link", name="ada").click()
    page.get_by_role("link", name="Ban").click()
    page.get_by_label("Reason").fill("a bot")
    page.get_by_role("button", name="Ban").click()
    expect(page.get_by_text("Banned: a bot")).to_be_visible()


def test_the_second_half_of_a_double_click_settles_no_other_report(visit, mod, ada):
    support.held_win(ada)
    assert is_covered_at_first(visit(support.QUEUE, mod).get_by_role("button", name="Void"))


def test_a_moderator_changes_language_and_stays_on_the_page(visit, mod):
    page = visit(f"{support.PLAYERS}?q=mod", mod, **NO_SCRIPT)
    page.get_by_role("button", name="中文").click()
    expect(page.locator("html")).to_have_attribute("lang", "zh-hans")
    expect(page.get_by_role("searchbox")).to_have_value("mod")


def test_a_refused_action_passes_the_audit(visit, ada):
    page = visit(support.action_url(ada.player, "password"), Browser.of("owner", is_staff=True, is_superuser=True))
    for label, value in {"New password": "short", "The same password again": "other", "Reason": "forgot"}.items():
        page.get_by_label(label).fill(value)
    follow(page.get_by_role("button", name="Set password"))
    expect(page.get_by_role("alert")).to_be_visible()
    assert not problems(page)
