from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, NO_SCRIPT, PHONE, button, follow, link

EMPTY = "/mines/analysis/?position=HHHHH/HHHHH/HHHHH&mines=2"


def cell(page, row, col):
    return page.locator(f'[name=cell][value="{row},{col}"]')


def expect_position(page, position):
    page.wait_for_url(lambda url: parse_qs(urlsplit(url).query)["position"] == [position])


@pytest.mark.parametrize("device", [DESKTOP, PHONE, NO_SCRIPT], ids=["mouse", "touch", "no-script"])
def test_paint_ask_say_what_it_showed_and_take_it_back(visit, device):
    page = visit(EMPTY, **device)

    def press(target):
        target.tap() if device is PHONE else target.click()

    press(page.get_by_role("radio", name="4"))
    press(cell(page, 0, 0))
    expect(page.locator("#caption")).to_contain_text("The 4 at row 1, column 1 is too high")
    press(page.get_by_role("radio", name="0"))
    press(cell(page, 0, 0))
    expect(page.locator("#caption")).to_contain_text("which is safe")
    press(page.get_by_role("radio", name="Just look"))
    press(cell(page, 2, 4))
    expect(page.locator("#caption")).to_contain_text("The cell at row 3, column 5 has a risk of 18.2%.")
    press(link(page, "1"))
    expect_position(page, "0####/#####/####1")
    press(link(page, "Take back"))
    expect_position(page, "0####/#####/#####")
    expect(cell(page, 2, 4)).to_have_accessible_name("row 3, column 5: hidden, 18.2%, chance of winning: 81.8%")


def test_a_drag_is_one_step_and_a_right_click_flags(visit):
    page = visit(EMPTY)
    page.get_by_role("radio", name="0").check()
    cell(page, 2, 0).hover()
    page.mouse.down()
    for col in (1, 2):
        cell(page, 2, col).hover()
    page.mouse.up()
    expect_position(page, "#####/#####/000##")
    link(page, "Take back").click()
    expect_position(page, "#####/#####/#####")
    cell(page, 0, 0).click(button="right")
    expect_position(page, "F####/#####/#####")


def test_keys_paint_while_the_site_does_not_answer_and_nothing_is_lost(visit):
    page = visit(EMPTY)
    page.route("**/analysis/*", lambda route: route.abort(), times=1)
    cell(page, 0, 0).focus()
    for key in ["1", "ArrowRight", "f", "ArrowDown", "3", "Delete", "ArrowRight", "2"]:
        page.keyboard.press(key)
    expect_position(page, "1F###/##2##/#####")
    expect(cell(page, 1, 2)).to_be_focused()
    page.reload()
    expect(cell(page, 1, 2)).to_have_accessible_name("row 2, column 3: 2")


def test_a_pasted_position_is_analysed(visit):
    page = visit("/mines/analysis/")
    page.get_by_text("Paste a position, or change").click()
    page.get_by_label("Position").fill("# # # # #\n１ １ ２ １ １\n0 0 0 0 0\n")
    page.locator("#id_mines").fill("2")
    follow(button(page, "Analyse"))
    expect_position(page, "#####/11211/00000")
    expect(page.locator(".panels")).to_be_visible()
