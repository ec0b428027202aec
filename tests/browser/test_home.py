"""A newcomer's first screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, follow


@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_on_a_phone_the_dailies_a_plain_game_and_the_room_code_need_no_scrolling(visit, locale):
    page = visit("/", locale=locale, **PHONE)
    for control in (
        '[action="/daily/bulls/"] button',
        '[action="/daily/mines/"] button',
        "#room-code",
        "#play-bulls",
        "#play-mines",
    ):
        expect(page.locator(control)).to_be_in_viewport(ratio=1)
    follow(page.locator("#play-mines"))
    assert "/games/" in page.url
