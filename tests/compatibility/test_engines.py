"""Both games, played in Firefox and in WebKit. The rest of the browser tests use Chromium."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from games.models import GameSession

POSTED_MOVES = "return performance.getEntriesByType('resource').filter(each => each.name.endsWith('/move/')).length"


class Page:
    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, timeout=30, poll_frequency=0.05).until

    def find(self, selector):
        return self.until(lambda driver: driver.find_element(By.CSS_SELECTOR, selector))

    def start(self, game_key):
        self.find(f"#play-{game_key}").click()
        self.find(f".{game_key}-game")
        self.until(lambda driver: driver.execute_script("return document.readyState") == "complete")
        self.driver.execute_script("window.notReloaded = true")

    @property
    def game(self):
        return GameSession.objects.get(public_id=self.driver.current_url.split("/")[4])

    def wait_for_turn(self, turn):
        self.until(lambda _: self.find("[name=turn]").get_property("value") == str(turn))

    def cell(self, cell):
        return self.find('#board [value="{},{}"]'.format(*self.game.board.grid.place(cell)))

    def restart(self):
        url = self.driver.current_url
        ActionChains(self.driver).send_keys(Keys.F2).perform()
        self.until(lambda driver: driver.current_url != url)


@pytest.fixture
def page(driver, live_server):
    driver.get(live_server.url)
    yield Page(driver)
    driver.delete_all_cookies()
    driver.get("about:blank")


def test_minesweeper_is_won_by_mouse_over_a_socket_and_restarted(page):
    page.start("mines")
    page.cell(0).send_keys("ff")
    page.wait_for_turn(2)
    while not (game := page.game).over:
        board = game.board
        safe = (cell for cell, mark in enumerate(board.view) if mark == "#" and board.mines[cell : cell + 1] != "*")
        page.cell(next(safe)).click()
        page.wait_for_turn(game.turn + 1)
    assert "Cleared" in page.find("#outcome h2").text
    assert page.driver.execute_script(POSTED_MOVES) < game.turn

    page.restart()
    page.cell(40).click()
    page.wait_for_turn(1)
    # Last, because WebKit's driver never lets go of the right button.
    ActionChains(page.driver).context_click(page.cell(page.game.board.view.index("#"))).perform()
    page.wait_for_turn(2)
    assert (page.game.board.view.count("F"), page.driver.execute_script("return window.notReloaded")) == (1, True)


def test_bulls_is_won_by_keyboard_and_keypad(page):
    page.start("bulls")
    secret = page.game.code.secret
    page.find("#guess").send_keys(secret[::-1], Keys.ENTER)
    page.wait_for_turn(1)
    assert page.find("#clues .score").text.replace("\n", "") == "0A4B"
    for digit in secret:
        page.find(f'.keypad [value="{digit}"]').click()
    page.find(".entry button").click()
    assert "Congratulations" in page.find("#outcome h2").text
    assert (page.game.won, page.driver.execute_script("return window.notReloaded")) == (True, True)
