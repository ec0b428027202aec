"""Whether moves wait for a backup of a large site. The server makes it as it does a daily one, and then sends it."""

import asyncio
import gc
import subprocess
import sys
import time
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from itertools import islice, takewhile
from random import Random
from statistics import median
from typing import Any

from django.db import connection, transaction
from django.test import Client

from accounts.models import User
from benchmarks import population
from benchmarks.builds import ROOT
from benchmarks.players import Player, seeded
from benchmarks.report import figure, heading, percentile
from benchmarks.seed import cookies
from benchmarks.server import Server, scratch_server
from games.mines.models import Move
from games.models import GameSession

GAMES = 100_000
MOVES = 30  # for each game of Minesweeper
PLAYERS = 100
RATE = 2
QUIET_SECONDS = 5
MOST_CLICKS = 70  # every expert board has enough safe cells for these and the quiet run's
TARGET_MS = 100
PASSWORD = "correct horse 42"


def run(games: int = GAMES) -> None:
    heading(f"{PLAYERS} players at {RATE} clicks a second, on a site of {games:,} games on {connection.vendor}")
    with scratch_server() as server:
        administrator = _populated(server, games)
        players = seeded(server, PLAYERS)
        quiet = asyncio.run(_play_during(asyncio.sleep(QUIET_SECONDS), players))
        beside = asyncio.run(_play_during(_back_up(administrator), players))
    tails = []
    for name, results in ("With no backup", quiet), ("During the backup", beside):
        times = [ms for ms in results if ms is not None]
        tails.append(percentile(times, 99))
        figure(f"{name}: median of {len(times):,}", median(times), "ms")
        figure("  99th percentile", tails[-1], "ms", at_most=TARGET_MS)
        figure("  errors", results.count(None), "", at_most=0)
    figure("During ÷ without, by the 99th percentile", tails[1] / tails[0], "×")


def populate(games: int) -> None:
    """Runs with the server's settings, and prints an administrator's cookies as its last line."""
    population.add_players(games // 10, games, Random(1))
    boards = iter(list(GameSession.objects.filter(game_key="mines").values_list("pk", flat=True)))
    while batch := list(islice(boards, 1000)):
        moves = [{"number": n, "action": "open", "cell": n, "at_ms": 1000 * n} for n in range(1, MOVES + 1)]
        with transaction.atomic():
            population.insert(Move, [{"game_id": pk, **move} for pk in batch for move in moves])
    browser = Client()
    browser.force_login(User.objects.create_superuser("root", password=PASSWORD), "accounts.backends.PlayerBackend")
    print(f"\n{cookies(browser)}")


def _populated(server: Server, games: int) -> Player:
    code = f"import django; django.setup(); from benchmarks.backup import populate; populate({games})"
    env = server.env | {"DJANGO_SETTINGS_MODULE": "puzzlesite.settings"}
    output = subprocess.check_output([sys.executable, "-c", code], env=env, cwd=ROOT, text=True)
    return Player(server, output.splitlines()[-1])


async def _back_up(administrator: Player) -> None:
    start = time.perf_counter()
    status = await administrator.request("/admin/backups/", {"file": "new", "password": PASSWORD})
    if status != 200:
        raise RuntimeError(f"The server answered {status} to the request for a backup.")
    figure("The backup", time.perf_counter() - start, "s")


async def _play_during(work: Coroutine[Any, Any, None], players: list[Player]) -> list[float | None]:
    """Each click falls anywhere in its own slot of time, so that some come in bursts."""

    async def play(player: Player) -> list[float | None]:
        slots = takewhile(lambda slot: not working.done(), range(MOST_CLICKS))
        return await player.move_at(start + (slot + rng.random()) / RATE for slot in slots)

    async with AsyncExitStack() as stack:
        for player in players:
            await stack.enter_async_context(player.connected())
            await player.move()  # not timed: people join one by one, not all in the same half second
        gc.collect()
        gc.freeze()  # a pause in this process would be counted against the server
        start, rng, working = time.perf_counter(), Random(1), asyncio.create_task(work)
        results = await asyncio.gather(*map(play, players))
        await working
        return [ms for each in results for ms in each]
