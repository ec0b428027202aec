"""The game pages, as a player's hands and eyes meet them."""

import re
import time
from urllib.parse import urlsplit

from django.utils.translation import gettext as _
from playwright.sync_api import expect

from games.models import GameSession
from tests.hosting.server import PATIENCE

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
NO_SCRIPT = {"java_script_enabled": False}

SECRET = "5083"
LAYOUT = """\
.*.......
.........
.........
.........
....*....
.........
.........
**.......
.....*.*.
"""


def follow(target):
    """Click something that leads to another page, and wait until that page's scripts have run."""
    with target.page.expect_navigation():
        target.click()


def button(page, name):
    """By the start of its name, as some buttons carry a warning too."""
    return page.get_by_role("button", name=re.compile(rf"^\s*{re.escape(name)}"))


def link(page, name):
    return page.get_by_role("main").get_by_role("link", name=name, exact=True)


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def wait_until(page, condition):
    """For what `expect` cannot see. Playwright runs a test's handlers only while the test waits through it."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "Gave up waiting"
        page.wait_for_timeout(20)


def stop_time(page):
    """From here on the page's timers run only by `page.clock.run_for`, however busy the machine is."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.reload()


class GamePage:
    def __init__(self, page):
        self.page = page
        self.outcome = page.locator("#outcome")
        self.announcer = page.locator("#announcer")
        self.connection = page.locator("#connection")
        self.refusal = page.locator("#refusal")
        self.hint = page.locator("#hint")
        self.clock = page.get_by_role("timer")

    @property
    def stored(self):
        """The game as the server has it now."""
        return GameSession.objects.get(public_id=urlsplit(self.page.url).path.split("/")[2])

    def expect_turn(self, turn):
        expect(self.page.locator("[name=turn]")).to_have_value(str(turn))

    def expect_status(self, status):
        expect(self.page.locator("#game")).to_have_attribute("data-status", status)
        assert self.stored.status == status

    def take_hint(self):
        if self.stored.hinted:
            follow(button(self.page, _("Hint")))
        else:
            follow(self.ask(_("Hint")))

    def restart(self, press):
        """Waits until the new game has its address."""
        path = urlsplit(self.page.url).path  # the query goes sooner, as the board is blanked
        press()
        expect(self.page).not_to_have_url(re.compile(re.escape(path)))

    def give_up(self):
        follow(self.ask(_("Give up")))

    def ask(self, name):
        """Presses a button that asks first, and gives the button that says yes."""
        self.page.locator(".ask > summary", has_text=name).click()
        return self.page.locator(".ask[open] [type=submit]")

    def in_another_tab(self):
        tab = self.page.context.new_page()
        tab.goto(self.page.url)
        return type(self)(tab)


class MinesPage(GamePage):
    def __init__(self, page):
        super().__init__(page)
        self.board = page.locator("#board")
        self.pressed = self.board.locator(".pressed")
        self.flags = self.board.locator(".flag")
        self.mines_left = page.locator("#mines-left")

    def cell(self, row, col):
        return self.board.locator(f'[value="{row},{col}"]')

    def open(self, row, col):
        self.cell(row, col).click()

    def flag(self, row, col):
        self.cell(row, col).click(button="right")

    def mode(self, name):
        return self.page.get_by_role("radio", name=name)

    def set_controls(self, **values):
        """By the link beside the board, which comes back to it."""
        follow(link(self.page, "Controls"))
        for name, value in values.items():
            self.page.locator(f'[name={name}][value="{value}"]').check()
        follow(button(self.page, "Save"))
        return self

    def expect_cell(self, row, col, state):
        expect(self.cell(row, col)).to_have_accessible_name(f"row {row + 1}, column {col + 1}: {state}")

    def expect_moves(self, *moves):
        """The server's whole log, as (action, row, column)."""
        self.expect_turn(len(moves))
        stored = self.stored
        log = stored.moves.order_by("number")
        assert [(move.action, *stored.board.grid.place(move.cell)) for move in log] == list(moves)

    def sweep(self, open_cell):
        """Win by `open_cell(row, col)`, knowing where the mines are."""
        while not (stored := self.stored).over:
            board = stored.board
            safe = (cell for cell, mark in enumerate(board.view) if mark == "#" and board.mines[cell : cell + 1] != "*")
            open_cell(*board.grid.place(next(safe)))
            self.expect_turn(stored.turn + 1)
        self.expect_status("won")


class BullsPage(GamePage):
    def __init__(self, page):
        super().__init__(page)
        self.field = page.locator("#guess")
        self.submit = page.locator("#move .entry button")
        self.keypad = page.locator(".keypad")
        self.clues = page.locator("#clues > li")

    def key(self, key):
        return self.keypad.locator(f'[value="{key}"]')

    def note(self, digit):
        return self.page.locator(f'[name=note][value^="{digit}"]')

    def type(self, guess):
        self.page.keyboard.type(f"{guess}\n")

    def expect_guesses(self, *guesses):
        """On the page, and in the server's log."""
        expect(self.clues.locator(".digits")).to_have_text(list(guesses))
        assert [clue.guess for clue in self.stored.code.clues()] == list(guesses)


def is_covered_at_first(target):
    """Whether a click would miss it just after its page appears. Its guard is wound back, so no clock is raced."""
    return target.evaluate(
        """(element) => {
            const guard = element.closest(".guarded");
            guard.replaceWith(guard);
            guard.getAnimations({ subtree: true }).forEach((animation) => animation.pause());
            element.scrollIntoView();
            const { x, y, width, height } = element.getBoundingClientRect();
            return document.elementFromPoint(x + width / 2, y + height / 2) === guard;
        }"""
    )
