"""Reading a path as its player does, and winning well enough for the solver."""

import re
from html import unescape

from accounts.models import User
from accounts.visitors import GUEST_KEY, Visitor
from games.bulls.solver.hint import hint
from moderation import rulings
from tests.support import age
from training.path.suggestion import suggest


def done(browser, game_key="bulls"):
    return {step["key"] for step in browser.get("/learn/path.json").json()[game_key] if step["done"]}


def visitor_of(browser):
    return Visitor(browser.player, browser.session.get(GUEST_KEY, ""))


def suggested(browser):
    suggestion = suggest(visitor_of(browser))
    return suggestion and (suggestion.game_type.key, suggestion.step.key)


def main_button(html):
    """The words of the one main button."""
    (found,) = re.findall(r'class="button primary"[^>]*>(.*?)</(?:a|button)>', html, re.DOTALL)
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", found)).split())


def win_by_best_guesses(browser):
    """A Classic game, on a secret that takes the best guesses five turns to find."""
    game = browser.start("bulls", "classic")
    game.code.secret = "5083"
    game.code.save()
    age(game, 90)
    while not game.over:
        browser.move(game, guess=hint(game.code.setup, game.code.clues()).guess)
    assert game.won
    assert game.turn >= 5
    return game


def void(game):
    rulings.void(moderator=User.objects.create_superuser("mod"), game=game, reason="Too fast")
