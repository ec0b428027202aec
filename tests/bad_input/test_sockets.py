"""No value in a message fails, in any kind of game. What is not JSON at all is in tests/hosting/test_sockets.py."""

import json

import pytest

from games.models import GameSession
from tests.bad_input.sweep import undone
from tests.bad_input.values import NASTY_JSON, WORST
from tests.classes.support import assign, make_class, play, pupils_of
from tests.rooms.support import act, game_of, open_room
from tests.sockets import connect
from tests.support import JSON
from tests.training.support import guess_needlessly

MOVE = {"cell": "0,0", "action": "flag", "at_ms": 5, "guess": "1234"}


def messages(game, values):
    """A good one, then each way to spoil it."""
    good = {"game": game.public_id, "sender": "page", "number": 0, "turn": game.turn, "moves": [MOVE]}
    yield good
    for value in values:
        yield from (good | {name: value} for name in good)
        yield from (good | {"moves": [MOVE | {name: value}]} for name in MOVE)


def sweep(browser, game, values):
    line, replies = connect(browser, "/games/socket/"), []
    for message in messages(game, values):
        with undone(browser):
            replies.append(line.ask(message))
    assert all(reply.keys() & {"error", "turn"} for reply in replies)
    assert "error" not in replies[0]


@pytest.mark.parametrize(("game_key", "level"), [("bulls", "classic"), ("mines", "expert")])
def test_in_a_game_played_alone_by_socket_and_by_http(ada, game_key, level):
    game = ada.start(game_key, level)
    sweep(ada, game, NASTY_JSON)
    for message in messages(game, NASTY_JSON):
        with undone(ada):
            response = ada.post(f"{game.get_absolute_url()}move/", {"message": json.dumps(message)}, headers=JSON)
            assert response.status_code in (200, 400)


@pytest.mark.parametrize(("room_format", "game_key"), [("race", "bulls"), ("race", "mines"), ("duel", "bulls")])
def test_in_a_room_during_and_after_a_round(ada, bo, clock, room_format, game_key):
    room = open_room(ada, room_format, game_key)
    act(bo, room, "join")
    if room_format == "race":
        clock.start(ada, room)
    else:
        clock.all_ready(room, ada, bo)
    game, watcher = game_of(ada, room), connect(bo, f"/rooms/{room.code}/socket/")
    sweep(ada, game, NASTY_JSON)
    assert all("error" in watcher.ask(message) for message in messages(game, NASTY_JSON[-12:]))
    act(ada, room, "end")
    sweep(ada, game, WORST)
    watcher.poll()
    assert watcher.sent[-1]["status"] == "finished"


def test_in_a_challenge_an_assignment_and_a_retry(ada, bo):
    tigers = make_class(ada)
    pupil = pupils_of(tigers)[0]
    retry = ada.reach(GameSession, f"{guess_needlessly(ada).get_absolute_url()}retry/", {"turn": 1})
    attempt = bo.attempt(ada.challenge("bulls", "classic"))
    for browser, game in ((bo, attempt), (pupil, play(pupil, assign(ada, tigers))), (ada, retry)):
        sweep(browser, game, [*WORST, 10**30, None])
