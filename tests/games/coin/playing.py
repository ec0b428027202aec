"""How the tests win and lose it, and answer its drills."""

from tests.games.coin.game_type import SIDES
from tests.support import ENDINGS
from tests.training.support import DRILL_ANSWERS


def win(browser, game, guesses, seconds):
    browser.move(game, call=game.toss.side)


def lose(browser, game):
    browser.move(game, call=next(side for side in SIDES if side != game.toss.side))


def drill_answer(attempt, right):
    return attempt.solution["side"] if right else attempt.position["showing"]


ENDINGS["coin"] = win, lose
DRILL_ANSWERS["coin"] = drill_answer
