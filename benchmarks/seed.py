"""`python seed.py KIND COUNT` makes signed-in players, and prints them as JSON.

A "pupil" has a card and three assignments. A "regular" has 10,000 games, and has won both dailies on
each day of a year. Each of the other kinds has a game of Minesweeper.
It runs under the build that is measured, so it uses only what every release has.
"""

import json
import secrets
import string
import sys
from copy import copy
from datetime import timedelta
from random import Random
from typing import Any

import django
from django.apps import apps
from django.contrib.auth import get_user_model
from django.db import transaction
from django.test import Client
from django.utils.crypto import get_random_string

KINDS: dict[str, dict[str, str | int]] = {
    "expert": {"level": "expert"},
    "hard": {"level": "custom", "rows": 50, "cols": 50, "mines": 700},  # lost, with 700 scattered numbers open
}
REGULARS_GAMES, REGULARS_DAYS = 10_000, 365
ASSIGNMENTS = [
    {"kind": "puzzle", "game": "bulls", "level": "classic"},
    {"kind": "puzzle", "game": "mines", "level": "beginner"},
    {"kind": "drills", "game": "mines", "count": "10"},
]


def signed_in() -> Client:
    browser = Client()
    browser.force_login(get_user_model().objects.create_user(secrets.token_hex(8)), "accounts.backends.PlayerBackend")
    return browser


def cookies(browser: Client) -> str:
    return "; ".join(f"{name}={cookie.value}" for name, cookie in browser.cookies.items())


def seed_pupil() -> dict[str, Any]:
    teacher, pupil = signed_in(), Client()
    path = teacher.post("/classes/new/", {"name": "Tigers", "pupils": "Li Ming\nMia Chen"})["Location"]
    statuses = {teacher.post(f"{path}assign/", fields).status_code for fields in ASSIGNMENTS}
    card = teacher.get(f"{path}cards.json").json()["cards"][0]
    if statuses | {pupil.post("/classes/sign-in/", {"code": card["code"]}).status_code} != {302}:
        raise RuntimeError("A form was refused.")
    return {"cookies": cookies(pupil), "path": "/"}


def seed_regular() -> dict[str, Any]:
    browser = signed_in()
    for key in ("bulls", "mines"):
        path = browser.post(f"/daily/{key}/")["Location"]
        copy_into_the_past(apps.get_model("games", "GameSession").objects.get(public_id=path.split("/")[2]))
        browser.post(f"{path}give-up/")  # This comes last, so that whatever follows a result counts the copies.
    return {"cookies": cookies(browser), "path": "/"}


def copy_into_the_past(game: Any) -> None:
    """Make half of a regular's games from one attempt at a daily. The copies have no moves, which no list reads."""

    def copied(row: Any, **fields: object) -> Any:
        row = copy(row)
        vars(row).update(fields, id=None, public_id=get_random_string(16, string.ascii_lowercase))
        return row

    entry, daily, games = game.entry, game.entry.challenge, type(game).objects
    game.ended_at, game.ended_on, game.elapsed_ms, game.status = game.created_at, daily.day, 60_000, "won"
    with transaction.atomic():
        for back in (timedelta(days) for days in range(1, REGULARS_DAYS)):
            past = copied(daily, day=daily.day - back, closes_at=daily.closes_at - back)
            attempt = copied(game, ended_at=game.ended_at - back, ended_on=game.ended_on - back)
            past.save(force_insert=True)
            attempt.save(force_insert=True)
            type(entry).objects.create(game_id=attempt.pk, challenge_id=past.pk)
        games.bulk_create(copied(game, mode="solo") for _ in range(REGULARS_GAMES // 2 - REGULARS_DAYS))


def seed(kind: str, rng: Random) -> dict[str, Any]:
    if kind == "regular":
        return seed_regular()
    if kind == "pupil":
        return seed_pupil()
    browser = signed_in()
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
    return {"cookies": cookies(browser), "path": path, "mines": board.mines, "view": board.view}


if __name__ == "__main__":
    django.setup()
    random = Random(1)
    print(json.dumps([seed(sys.argv[1], random) for _ in range(int(sys.argv[2]))]))
