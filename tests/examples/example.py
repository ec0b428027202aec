from typing import NamedTuple

from tests.support import Browser

LONG_NAME, LONG_TITLE = "W" * 30, "W" * 80
OWN_CODE = {"level": "custom", "length": 4, "max_guesses": 10, "leading_zero": "on", "secret": "9071"}
OWN_BOARD = {"level": "custom", "layout": "*..*.\n.....\n.....\n....*"}


class Example(NamedTuple):
    browser: Browser
    method: str
    path: str
    fields: dict  # an upload is a pair of its name and its bytes
    status: int | None = None  # of a page that rightly refuses


def get(browser, path, /, status=None, **fields):
    return Example(browser, "GET", path, fields, status)


def post(browser, path, /, **fields):
    return Example(browser, "POST", path, fields)
