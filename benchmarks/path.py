"""What the path and its medals add to a last move and to pages, for a player with 10,000 games."""

import time
from collections.abc import Callable
from datetime import timedelta
from random import Random
from statistics import median
from unittest.mock import patch

from django.db import connection
from django.db.models import F

from accounts.models import User
from accounts.visitors import Visitor
from benchmarks import population
from benchmarks.inprocess import Caller, safe_cells, scratch_site
from benchmarks.report import figure, heading
from games.models import GameSession
from training.path.protocol import PATHS
from training.path.suggestion import suggest

GAMES = 10_000
ROUNDS = 25


def run() -> None:
    with scratch_site():
        heading(f"The path, with {GAMES:,} games: CPU in process on {connection.vendor}, median of {ROUNDS}")
        player = User.objects.create_user("regular")
        population.add_games(player, GAMES, Random(1))
        population.analyse()
        caller = Caller(player, time.process_time)
        figure("Choosing the next step", median(_suggest(player) for _ in range(ROUNDS)), "ms")
        figure("The Learn page", median(caller.get("/learn/").ms for _ in range(ROUNDS)), "ms")
        _compare("The winning click at intermediate", lambda: _last_click(caller, win=True))
        _compare("The losing click", lambda: _last_click(caller, win=False))
        _compare("The player's page", lambda: caller.get(player.get_absolute_url()).ms)


def _compare(name: str, work: Callable[[], float]) -> None:
    """In turn with and without any path, so that changes in the machine's load fall on both alike."""
    with_paths, without = [], []
    for _ in range(ROUNDS):
        with_paths.append(work())
        with patch.dict(PATHS, clear=True):
            without.append(work())
    figure(name, median(with_paths), "ms")
    figure("  against a site with no path", median(with_paths) / median(without), "×")


def _suggest(player: User) -> float:
    start = time.process_time()
    suggest(Visitor(player))
    return (time.process_time() - start) * 1000


def _last_click(caller: Caller, *, win: bool) -> float:
    game = caller.start("mines", level="intermediate")
    caller.click(game, game.board.grid.centre)
    GameSession.objects.filter(pk=game.pk).update(started_at=F("started_at") - timedelta(minutes=2))
    if not win:
        return caller.click(game, game.board.mines.index("*")).ms
    while not game.over:
        cells = list(safe_cells(game))
        reply = caller.click(game, *(cells[:-1][:100] or cells))
    return reply.ms
