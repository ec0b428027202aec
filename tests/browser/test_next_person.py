"""Someone signs out, and the next person at that computer presses Back."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.chromium import launch
from tests.browser.pages import button, follow
from tests.classes.support import at, make_class
from tests.support import PASSWORD

NOTE_RESTORED = "addEventListener('pageshow', (event) => event.persisted && (sessionStorage.restored = 'yes'))"


@pytest.fixture(scope="module")
def caching_browser(playwright):
    """Playwright turns off the back-forward cache, which every real browser has."""
    with launch(playwright, ignore_default_args=["--disable-back-forward-cache"]) as browser:
        yield browser


@pytest.fixture
def open_tab(caching_browser, live_server):
    def open_tab(**options):
        return caching_browser.new_page(base_url=live_server.url, locale="en-GB", **options)

    yield open_tab
    for context in caching_browser.contexts:
        context.close()


def everything_behind(page):
    """The address, title and markup of every history entry. A form that the browser offers to send again is sent."""
    tools, seen = page.context.new_cdp_session(page), []

    def read():
        markup = tools.send("Runtime.evaluate", {"expression": "document.documentElement?.outerHTML"})
        return markup["result"].get("value", "")

    def loaded(marker):
        state = f"document.readyState == 'complete' && document.title != '{marker}'"
        for _ in range(3000):
            try:
                if tools.send("Runtime.evaluate", {"expression": state})["result"].get("value"):
                    return read()
            except Error:
                pass  # between two pages
            page.wait_for_timeout(20)
        pytest.fail("The page did not load.")

    def leave_by(command, arguments):
        tools.send("Runtime.evaluate", {"expression": "document.title = 'left'"})
        tools.send(command, arguments)
        return loaded("left")

    entries = tools.send("Page.getNavigationHistory")["entries"]
    page.on("dialog", lambda dialog: dialog.accept())
    for entry in reversed(entries[1:-1]):
        seen += [
            entry["url"],
            entry["title"],
            markup := leave_by("Page.navigateToHistoryEntry", {"entryId": entry["id"]}),
        ]
        if "ERR_CACHE_MISS" in markup:
            seen.append(leave_by("Page.reload", {}))
    assert seen
    return "\n".join(seen)


def test_this_browser_does_restore_pages_from_its_cache(open_tab, db):
    page = open_tab()
    page.add_init_script(NOTE_RESTORED)
    page.goto("/players/")
    page.goto("/leaderboard/")
    page.evaluate("history.back()")
    tools = page.context.new_cdp_session(page)
    for _ in range(200):
        page.wait_for_timeout(50)
        with suppress(Error):  # between two pages
            if tools.send("Runtime.evaluate", {"expression": "sessionStorage.restored"})["result"].get("value"):
                return
    pytest.fail("The back-forward cache is off.")


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
@pytest.mark.parametrize("way_in", ["/card/?code={}", "/rooms/?code={}"])
def test_back_finds_neither_a_pupils_name_nor_their_code(open_tab, ada, scripts, way_in):
    tigers = make_class(ada)
    pupil = tigers.pupils.get(name="Li Ming")
    page = open_tab(java_script_enabled=scripts)
    page.goto(way_in.format(pupil.code))
    follow(button(page, "Yes, sign me in"))
    for path in (at(tigers, ""), pupil.player.get_absolute_url(), "/leaderboard/", "/players/", "/nowhere/", "/learn/"):
        page.goto(path)
    expect(page.locator("header")).to_contain_text("Li Ming")
    follow(button(page, "Sign out"))

    seen = everything_behind(page)

    assert "Sign in with a card" in seen
    assert ("Li Ming" in seen, pupil.code in seen) == (False, False)


def sign_in(page):
    page.goto("/accounts/login/")
    page.locator("[name=username]").fill("ada")
    page.locator("[name=password]").fill(PASSWORD)
    follow(button(page, "Sign in"))


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts", "no scripts"])
def test_back_finds_no_class_list_even_in_a_form_that_was_refused(open_tab, ada, scripts):
    tigers = make_class(ada)
    page = open_tab(java_script_enabled=scripts)
    sign_in(page)
    for path in ("cards/", "marks/", f"pupils/{tigers.pupils.get(name='Li Ming').pk}/"):
        page.goto(at(tigers, path))
    page.goto("/classes/new/")
    page.locator("[name=name]").fill(" ")
    page.locator("[name=pupils]").fill("Li Ming")
    follow(page.locator("main [type=submit]"))
    page.locator("[name=name]").fill(" ")
    follow(page.locator("[name=confirm]"))
    expect(page.get_by_role("alert")).to_be_visible()
    follow(button(page, "Sign out"))

    assert "Li Ming" not in everything_behind(page)


def test_after_sign_out_an_old_tab_shows_its_text_even_without_scripts(visit, ada):
    page = visit("/classes/new/", ada, java_script_enabled=False)
    page.locator("[name=name]").fill("Tigers")
    page.locator("[name=pupils]").fill("Li Ming")
    other = page.context.new_page()
    other.goto("/")
    follow(button(other, "Sign out"))

    follow(page.locator("main [type=submit]"))

    expect(page.get_by_role("alert")).to_contain_text("You are not signed in")
    expect(page.get_by_label("Pupils")).to_have_value("Li Ming")
