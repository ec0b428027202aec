"""`python seed.py KIND COUNT` makes signed-in players, each with a game of Minesweeper, and prints them as JSON.

It runs under the build that is measured, so it uses only what every release has.
"""

import json
import secrets
import sys
from random import Random
from typing import Any

import django
from django.apps import apps
from django.contrib.auth import get_user_model
from django.test import Client

KINDS: dict[str, dict[str, str | int]] = {
    "expert": {"level": "expert"},
    "hard": {"level": "custom", "rows": 50, "cols": 50, "mines": 700},  # lost, with 700 scattered numbers open
}


def seed(kind: str, rng: Random) -> dict[str, Any]:
    browser = Client()
    browser.force_login(get_user_model().objects.create_user(secrets.token_hex(8)), "accounts.backends.PlayerBackend")
    path = browser.post("/mines/new/", KINDS[kind])["Location"]
    games = apps.get_model("games", "GameSession").objects

    def click(*cells: int) -> Any:
        game = games.get(public_id=path.split("/")[2])
        places = ["{},{}".format(*divmod(cell, game.board.cols)) for cell in cells]
        browser.post(f"{path}move/", {"turn": game.turn, "cell": places, "action": ["open"] * len(cells)})
        return games.get(pk=game.pk).board

    board = click(255)
    if kind == "hard":
        cells = rng.sample([cell for cell, mark in enumerate(board.mines) if mark == "."], 700)
        for start in range(0, len(cells), 100):
            click(*cells[start : start + 100])
        board = click(board.mines.index("*"))
    cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in browser.cookies.items())
    return {"cookies": cookies, "path": path, "mines": board.mines, "view": board.view}


if __name__ == "__main__":
    django.setup()
    random = Random(1)
    print(json.dumps([seed(sys.argv[1], random) for _ in range(int(sys.argv[2]))]))
