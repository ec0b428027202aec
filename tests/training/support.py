"""Drills through the site's own routes."""

from tests.support import alert
from training.models import Attempt
from training.registry import TRAINERS

NEEDLESS = "*....\n.....\n...*.\n....."


def start_drill(browser, game_key, **fields):
    response = browser.post(f"/drills/{game_key}/", fields)
    assert response.status_code == 302, alert(response)
    return Attempt.objects.get(public_id=response.url.split("/")[3])


def _guess(attempt, right):
    return attempt.solution["secret"] if right else attempt.position["guesses"][0]["guess"]


def _cell(attempt, right):
    view, good = attempt.position["view"], attempt.solution.get("safe") or attempt.solution["good"]
    closed = [[row, col] for row, marks in enumerate(view) for col, mark in enumerate(marks) if mark == "#"]
    return "{},{}".format(*next(cell for cell in closed if (cell in good) == right))


# How to answer each game's drills, rightly or wrongly.
DRILL_ANSWERS = {"bulls": _guess, "mines": _cell}


def answer_fields(attempt, *, right):
    game_key = attempt.learner.game_key
    return {TRAINERS[game_key].field: DRILL_ANSWERS[game_key](attempt, right)}


def send(browser, attempt, **fields):
    response = browser.post(f"{attempt.get_absolute_url()}answer/", fields, follow=True)
    attempt.refresh_from_db()
    attempt.learner.refresh_from_db()
    return response


def answer(browser, attempt, *, right):
    return send(browser, attempt, **answer_fields(attempt, right=right))


def export(browser, attempt):
    return browser.get(f"{attempt.get_absolute_url()}export.json").json()


def guess_needlessly(browser):
    """Lose a board at a mine in the top row, while the 1s below show a safe cell."""
    game = browser.start("mines", layout=NEEDLESS)
    browser.click(game, "3,0")
    browser.click(game, "0,0")
    assert game.status == "lost"
    return game


def miss_the_secret(browser):
    """Guess 321 when only 123 fits, and so run out of guesses."""
    game = browser.start("bulls", length=3, max_guesses=5, leading_zero="on", secret="123")
    for guess in ("456", "789", "231", "145", "321"):
        browser.move(game, guess=guess)
    return game
