"""axe on every page that a request in tests/examples leads to, in both languages."""

from contextlib import closing
from urllib.parse import urlencode

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from django.conf import settings

from tests.browser.audit import LOOK_OF, problems, problems_in
from tests.examples import AREAS, name_of

IDLE = "/healthz"  # about:blank would cost a new process each time


def pages(examples):
    """Each page that is asked for, and the page of each form that is sent, unless one like it has been seen."""
    seen = set()
    for browser, method, path, fields, status in examples:
        url = f"{path}?{urlencode(fields)}" if fields and method == "GET" else path
        response = browser.get(url)
        templates = tuple(template.name for template in response.templates)
        is_page = response.status_code == (status or 200) and b"<html" in response.getvalue()
        if is_page and (method == "GET" or templates not in seen):
            seen.add(templates)
            yield browser, url, response.status_code


@pytest.mark.parametrize("area", AREAS, ids=name_of)
def test_every_page(visit, live_server, clock, area):
    page, found, audited = visit(IDLE), [], 0
    page.add_init_script(f"if (location.pathname !== '{IDLE}') (() => {{ {AXE_SCRIPT} }})()")  # sent only once
    with closing(area(clock)) as examples:
        for browser, url, status in pages(examples):
            page.context.clear_cookies()  # A live page would reload if it polled without them, so none is open now.
            for language in LOOK_OF:
                cookies = {name: cookie.value for name, cookie in browser.cookies.items() if cookie.value}
                cookies[settings.LANGUAGE_COOKIE_NAME] = language
                page.context.add_cookies([{"name": n, "value": v, "url": live_server.url} for n, v in cookies.items()])
                assert page.goto(url).status == status, url
                found += problems_in(language, page)
            page.goto(IDLE)  # or a live page would follow the next step by itself
            audited += 1
    assert audited
    assert not found, "\n\n".join(found)


def test_the_audit_notices_faults(visit):
    page = visit("/accounts/login/")
    page.locator("h1").evaluate("title => Object.assign(title.style, {color: '#eee', width: '500px'})")
    for light, phone in (problems(page), problems_in("en", page)):
        assert "color-contrast" in light
        assert "scrolls sideways" in phone
