"""Playing through the site's own routes, as a browser would."""

import json
import re
from datetime import timedelta
from html import unescape
from itertools import permutations

from django.conf import settings
from django.contrib import auth
from django.db.models import F
from django.test import Client
from django.utils import timezone

from accounts.models import User
from accounts.sessions import SessionStore
from challenges.models import Challenge
from games.models import GameSession
from games.services.moves import make_move

PASSWORD = "correct horse 42"
JSON = {"Accept": "application/json"}


def alert(response):
    """The text of the page's alerts."""
    found = re.findall(r'role="alert">(.*?)</p>', response.text, re.DOTALL)
    return " ".join(unescape(" ".join(found)).split())


def text(response):
    """The page's words, without its markup."""
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", response.text)).split())


def form_of(response, words):
    """The action and hidden fields of the page's first form whose markup has these words."""
    form = next(form for form in re.findall(r"<form.*?</form>", response.text, re.DOTALL) if words in form)
    action = re.match(r'<form[^>]* action="([^"#]+)', form)
    hidden = {}
    for name, value in re.findall(r'<input type="hidden" name="([^"]+)" value="([^"]*)"', form):
        hidden.setdefault(name, []).append(unescape(value))
    return action[1] if action else response.request["PATH_INFO"], hidden


def sign_in(browser):
    return browser.post("/accounts/login/", {"username": "ada", "password": PASSWORD})


def wrong_guesses(game, count):
    code = game.code
    codes = ("".join(digits) for digits in permutations("1234567890", code.length))
    wrong = (guess for guess in codes if guess != code.secret)
    return [next(wrong) for _ in range(count)]


def age(game, seconds):
    """Make a game's clock read so many seconds more."""
    GameSession.objects.filter(pk=game.pk).update(started_at=F("started_at") - timedelta(seconds=seconds))


class Browser(Client):
    player = None

    @classmethod
    def of(cls, username, **fields):
        """A new player, signed in. This writes the session once, where `force_login` makes a dozen queries."""
        browser, session = cls(), SessionStore()
        browser.player = User.objects.create_user(username, password=PASSWORD, last_login=timezone.now(), **fields)
        session[auth.SESSION_KEY] = str(browser.player.pk)
        session[auth.BACKEND_SESSION_KEY] = "accounts.backends.PlayerBackend"
        session[auth.HASH_SESSION_KEY] = browser.player.get_session_auth_hash()
        session.create()
        browser.cookies[settings.SESSION_COOKIE_NAME] = session.session_key
        return browser

    def reach(self, model, url, fields=None):
        """Post, and fetch the object that the redirect names."""
        response = self.post(url, fields or {})
        assert response.status_code == 302, alert(response)
        return model.objects.get(public_id=response.url.split("/")[2])

    def start(self, game_key, level="custom", **fields):
        return self.reach(GameSession, f"/{game_key}/new/", {"level": level, **fields})

    def challenge(self, game_key, level="custom", **fields):
        return self.reach(Challenge, f"/{game_key}/new/", {"level": level, "challenge": "on", **fields})

    def attempt(self, challenge):
        return self.reach(GameSession, f"/challenges/{challenge.public_id}/play/")

    def move(self, game, headers=None, **fields):
        game.refresh_from_db()
        response = self.post(f"/games/{game.public_id}/move/", {"turn": game.turn, **fields}, headers=headers)
        game.refresh_from_db()
        return response

    def click(self, game, *cells, action="open", headers=None):
        return self.move(game, headers, cell=list(cells), action=[action] * len(cells))

    def send(self, game, number, *moves, sender="page", turn=0):
        """Numbered moves, as a page's script sends them where it has no socket."""
        message = {"game": game.public_id, "sender": sender, "number": number, "turn": turn, "moves": moves}
        response = self.post(f"/games/{game.public_id}/move/", {"message": json.dumps(message)}, headers=JSON)
        game.refresh_from_db()
        return response.json()

    def act(self, game, action):
        response = self.post(f"/games/{game.public_id}/{action}/")
        game.refresh_from_db()
        return response

    def see(self, game, part=""):
        return self.get(f"/games/{game.public_id}/{part}")

    def export(self, game):
        return self.see(game, "export.json").json()

    def win(self, game, guesses=5, seconds=60):
        """Win at a pace and with a luck that nobody would question."""
        ENDINGS[game.game_key][0](self, game, guesses, seconds)
        assert game.won
        return game

    def lose(self, game):
        ENDINGS[game.game_key][1](self, game)
        assert game.status == "lost"
        return game


def _crack(browser, game, guesses, seconds):
    age(game, seconds)
    _guess(browser, game, *wrong_guesses(game, guesses - 1), game.code.secret)


def _run_out(browser, game):
    _guess(browser, game, *wrong_guesses(game, game.code.max_guesses))


def _guess(browser, game, *guesses):
    """Only the last guess needs a request. The others go straight to the service, which is much cheaper."""
    game.refresh_from_db()
    made = {clue.guess for clue in game.code.clues()}
    for guess in (guess for guess in guesses[:-1] if guess not in made):
        make_move(visitor=game.owner, game=game, turn=game.turn, moves=[guess])
    browser.move(game, guess=guesses[-1])


def _deal(browser, game):
    if not game.board.mines:
        browser.click(game, "0,0")


def _sweep(browser, game, guesses, seconds):
    _deal(browser, game)
    age(game, seconds)
    while not game.over:
        board = game.board
        shut = [cell for cell, mark in enumerate(board.view) if mark == "#" and board.mines[cell] == "."]
        assert browser.click(game, *("{},{}".format(*board.grid.place(c)) for c in shut[:100])).status_code == 302


def _hit_a_mine(browser, game):
    _deal(browser, game)
    browser.click(game, "{},{}".format(*game.board.grid.place(game.board.mines.index("*"))))


# How to win, and how to lose, each type of game.
ENDINGS = {"bulls": (_crack, _run_out), "mines": (_sweep, _hit_a_mine)}
