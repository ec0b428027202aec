"""Using a room through its own routes."""

from datetime import timedelta

from games.models import GameSession
from rooms.models import COUNTDOWN, Room
from tests.support import Browser, alert, wrong_guesses
from tests.training.support import DRILL_ANSWERS
from training.registry import TRAINERS
from training.solver_results import Drill


def open_room(browser, room_format="race", game="bulls", **fields):
    response = browser.post("/rooms/new/", {"format": room_format, "game": game, **fields})
    assert response.status_code == 302, alert(response)
    return Room.objects.get(code=response.url.split("/")[2])


def post(browser, room, action, **fields):
    return browser.post(f"/rooms/{room.code}/{action}/", fields)


def act(browser, room, action, **fields):
    """Press a button that must work."""
    response = post(browser, room, action, **fields)
    assert response.status_code == 302, alert(response)
    return browser


def join(room, nickname):
    return act(Browser(), room, "join", nickname=nickname)


def look(browser, room, part=""):
    return browser.get(f"/rooms/{room.code}/{part}")


def state(browser, room):
    return look(browser, room, "state.json").json()


def column(browser, room, field):
    """One field of each player, by name."""
    return {player["name"]: player[field] for player in state(browser, room)["players"]}


def game_of(browser, room):
    return GameSession.objects.get(public_id=state(browser, room)["my_game"].split("/")[2])


def miss(browser, game):
    """One more wrong guess."""
    game.refresh_from_db()
    return browser.move(game, guess=wrong_guesses(game, game.turn + 1)[-1])


def solve(browser, game):
    return browser.move(game, guess=game.code.secret)


def latest(room):
    return room.rounds.latest("number")


def an_answer(room, *, right):
    """The fields of an answer to the room's latest question."""
    played = latest(room)
    return {TRAINERS[played.game_key].field: DRILL_ANSWERS[played.game_key](Drill(**played.spec), right)}


def reply(browser, room, *, right, follow=False, headers=None, **fields):
    path = f"/rooms/{room.code}/answer/"
    return browser.post(path, an_answer(room, right=right) | fields, follow=follow, headers=headers)


class Clock:
    def __init__(self, traveller):
        self.traveller = traveller

    def wait(self, span=timedelta(), **units):
        self.traveller.shift(span + timedelta(**units))

    def start(self, host, room):
        act(host, room, "start")
        self.wait(COUNTDOWN)

    def all_ready(self, room, *browsers):
        for browser in browsers:
            act(browser, room, "ready")
        self.wait(COUNTDOWN)
