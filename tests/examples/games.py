"""Games played alone, the reverse game, analysis, and imported replays."""

import json

from games.mines.grid import Grid
from games.models import GameSession
from tests.examples import mines_analysis
from tests.examples.example import OWN_BOARD, OWN_CODE, get, post
from tests.games.mines.files.replays.makers import avf, random_game
from tests.games.mines.test_imports import imported
from tests.support import Browser


def examples(clock):
    ada = Browser.of("ada")
    yield get(ada, "/games/socket/")
    yield from _bulls(ada)
    yield from _mines(ada)
    yield from mines_analysis.examples()

    for fields in ({}, {"length": 10, "answers": "3A7B"}, {"answers": "4A0B"}):
        yield get(ada, "/bulls/reverse/", **fields)
    yield get(ada, "/bulls/reverse/", length=3, answers="0A1B", answer="1a")
    yield get(ada, "/bulls/reverse/", status=400, answers="0A0B,0A0B", secret="0925")
    yield get(ada, "/bulls/reverse.json", length=3, answers="0A1B")

    yield get(ada, "/bulls/analysis/")
    position = {"length": 3, "leading_zero": "on", "max_guesses": 10, "guesses": "456:0A0B,123:1A1B"}
    yield get(ada, "/bulls/analysis/", **position)
    yield get(ada, "/bulls/analysis/", **position, guess="178", answer="1A0B")
    yield get(ada, "/bulls/analysis/", status=400, guesses="1234:0A0B,5678:0A0B")
    yield get(ada, "/bulls/analysis.json", **position, strict="on")

    replay = avf(random_game(3, Grid(9, 9), 10))
    yield post(ada, "/mines/replays/", replay_file=("a.avf", replay))
    path = imported(ada, "a.avf", replay).get_absolute_url()
    for each in ("/mines/replays/", path, f"{path}review/"):
        yield get(ada, each)


def _bulls(ada):
    game = ada.reach(GameSession, "/bulls/new/", OWN_CODE)
    path = game.get_absolute_url()
    yield get(ada, path)
    yield post(ada, f"{path}move/", turn=0, guess="1234")
    yield post(ada, f"{path}keypad/", key="1", note="1x", guess="2")
    ada.move(game, guess="1234")
    yield post(ada, f"{path}hint/")
    ada.act(game, "hint")
    yield get(ada, f"{path}hint.json")
    yield post(ada, f"{path}give-up/")
    ada.win(game)
    for part in ("", "export.json", "review/", "review.json"):
        yield get(ada, path + part)


def _mines(ada):
    yield get(ada, ada.start("mines", "beginner").get_absolute_url())
    game = ada.start("mines", **OWN_BOARD)
    path = game.get_absolute_url()
    yield post(ada, f"{path}move/", turn=0, cell="3,0", action="open", at_ms=5)
    message = {"game": game.public_id, "sender": "a", "number": 0, "turn": 0, "moves": [{"cell": "3,0"}]}
    yield post(ada, f"{path}move/", message=json.dumps(message))
    ada.click(game, "3,0")
    yield post(ada, f"{path}pause/")
    ada.act(game, "pause")
    yield get(ada, path)
    yield post(ada, f"{path}resume/")
    ada.act(game, "resume")
    ada.lose(game)
    for part in ("", "board.txt", "board.mbf", "replay.evf"):
        yield get(ada, path + part)
    yield get(ada, f"{path}review/", step=1)
    yield get(ada, f"{path}review/frame/", step=1)
