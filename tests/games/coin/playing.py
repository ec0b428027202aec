"""How the tests win and lose it."""

from tests.games.coin.game_type import SIDES
from tests.support import ENDINGS


def win(browser, game, guesses, seconds):
    browser.move(game, call=game.toss.side)


def lose(browser, game):
    browser.move(game, call=next(side for side in SIDES if side != game.toss.side))


ENDINGS["coin"] = win, lose
