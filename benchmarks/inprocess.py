"""The whole site behind its WSGI application, with no server or network in the way."""

import time
import uuid
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command
from django.db import connection
from django.test import Client, RequestFactory

from accounts.models import User
from games.models import GameSession

CSRF_SECRET = "x" * 32
Fields = Mapping[str, Any]


@contextmanager
def scratch_site() -> Iterator[None]:
    """An empty database: a file, or a new one on the server that DATABASE_URL names."""
    name = f"scratch_{uuid.uuid4().hex}"
    connection.settings_dict["TEST"]["NAME"] = str(settings.DATA_DIR / name) if connection.vendor == "sqlite" else name
    real_name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
    call_command("collectstatic", interactive=False, verbosity=0)
    try:
        yield
    finally:
        connection.creation.destroy_test_db(real_name, verbosity=0)


@cache
def application() -> WSGIHandler:
    return WSGIHandler()


@dataclass(frozen=True)
class Reply:
    ms: float
    body: bytes
    location: str


class Caller:
    """A signed-in browser. Only the application's own work is timed."""

    def __init__(self, player: User, clock: Callable[[], float] = time.perf_counter) -> None:
        client = Client()
        client.force_login(player, "accounts.backends.PlayerBackend")
        self.clock = clock
        self.requests = RequestFactory(headers={"Accept-Language": "en", "Accept-Encoding": "gzip"})
        self.requests.cookies = client.cookies
        self.requests.cookies[settings.CSRF_COOKIE_NAME] = CSRF_SECRET

    def get(self, path: str) -> Reply:
        return self._call(self.requests.get(path).environ)

    def post(self, path: str, fields: Fields, accept: str = "application/json") -> Reply:
        body = urlencode({"csrfmiddlewaretoken": CSRF_SECRET, **fields}, doseq=True)
        request = self.requests.post(path, body, "application/x-www-form-urlencoded", headers={"Accept": accept})
        return self._call(request.environ)

    def start(self, game: str, **fields: object) -> GameSession:
        return GameSession.objects.get(public_id=self.post(f"/{game}/new/", fields).location.split("/")[2])

    def move(self, game: GameSession, **fields: object) -> Reply:
        reply = self.post(f"{game.get_absolute_url()}move/", {"turn": game.turn, **fields})
        game.refresh_from_db()
        return reply

    def click(self, game: GameSession, *cells: int, action: str = "open") -> Reply:
        places = ["{},{}".format(*game.board.grid.place(cell)) for cell in cells]
        return self.move(game, cell=places, action=[action] * len(cells))

    def _call(self, environ: dict[str, Any]) -> Reply:
        handler = application()
        start = self.clock()
        response = handler(environ, lambda status, headers: None)  # type: ignore[arg-type]  # needs no `write`
        body = b"".join(response)
        response.close()
        ms = (self.clock() - start) * 1000
        if response.status_code >= 400:
            raise RuntimeError(f"{environ['PATH_INFO']} answered {response.status_code}")
        return Reply(ms, body, response.headers.get("Location", ""))


def safe_cells(game: GameSession) -> Iterator[int]:
    """Each cell that is still to be opened, as the game goes on."""
    for cell, secret in enumerate(game.board.mines):
        if secret == "." and game.board.view[cell] == "#":
            yield cell


def opened_game(caller: Caller) -> GameSession:
    game = caller.start("mines", level="expert")
    caller.click(game, game.board.grid.centre)
    return game


def won_game(caller: Caller) -> GameSession:
    game = opened_game(caller)
    while not game.over:
        caller.click(game, *list(safe_cells(game))[:100])
    return game


def scattered_game(caller: Caller, rng: Random) -> GameSession:
    """The solver's worst kind of position: 700 numbers strewn over 50×50."""
    game = caller.start("mines", level="custom", rows=50, cols=50, mines=700)
    caller.click(game, game.board.grid.centre)
    cells = rng.sample(list(safe_cells(game)), 700)
    for start in range(0, len(cells), 100):
        caller.click(game, *cells[start : start + 100])
    return game
