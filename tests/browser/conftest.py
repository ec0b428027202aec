"""Real Chromium against the live site. Any script error or breach of the CSP fails the test that met it."""

import pytest
from django.conf import settings
from django.db import connections
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import HOW_TO_GET, find_chromium, launch
from tests.browser.faults import watch
from tests.browser.pages import DESKTOP, LAYOUT, SECRET, BullsPage, MinesPage
from tests.hosting.programs import cannot_run

# Only a failing test waits this long, so a busy machine can be given plenty.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def playwright():
    """For this package only: while Playwright's event loop runs, Django takes every query for an async one."""
    if not find_chromium():
        cannot_run(HOW_TO_GET)
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield playwright
        connections.close_all()  # those opened under the loop are out of reach once it stops


@pytest.fixture(scope="package")
def browser(playwright, browser_type_launch_args):
    with launch(playwright, **browser_type_launch_args) as browser:
        yield browser


@pytest.fixture(scope="package")
def browser_context_args(live_server):
    return {"base_url": live_server.url}


@pytest.fixture
def faults():
    found = []
    yield found
    assert not found


@pytest.fixture
def visit(faults, new_context, live_server):
    """Opens a page in a browser of its own, as a new guest or in the session of a test `client`."""

    def visit(path, client=None, **options):
        context = new_context(**{"locale": "en-GB", **DESKTOP, **options})
        watch(context, faults)
        if client:
            for name in {settings.SESSION_COOKIE_NAME, settings.LANGUAGE_COOKIE_NAME} & set(client.cookies):
                context.add_cookies([{"name": name, "value": client.cookies[name].value, "url": live_server.url}])
        page = context.new_page()
        page.goto(path)
        return page

    return visit


@pytest.fixture
def mines(visit, ada):
    def mines(device=DESKTOP, **settings):
        stored = ada.start("mines", **(settings or {"layout": LAYOUT}))
        return MinesPage(visit(stored.get_absolute_url(), ada, **device))

    return mines


@pytest.fixture
def bulls(visit, ada):
    def bulls(device=DESKTOP, secret=SECRET):
        stored = ada.start("bulls", secret=secret, length=len(secret), max_guesses=10, leading_zero="on")
        game = BullsPage(visit(stored.get_absolute_url(), ada, **device))
        expect(game.field).to_be_focused()  # Autofocus comes with the first frame, which can be after the load event.
        return game

    return bulls
