"""The CPU time that a real server's process spends on one move, on the game's page and on a pupil's home page."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from statistics import median

import psutil
from django.db import connection

from benchmarks.builds import builds
from benchmarks.players import Player, seeded
from benchmarks.report import figure, heading
from benchmarks.server import Server, scratch_server
from puzzlesite.server.socket_connection import BURST

ROUNDS = 9
PAGES = 50
# Each target is a ratio to release 1.1.0.
TARGETS = {"Move, as the page sends it": 1, "Move by HTTP": 1, "Expert board's page": 0.7, "Pupil's home page": 0.7}


def run() -> None:
    heading(f"Server CPU on {connection.vendor}, median of {ROUNDS} rounds")
    costs = defaultdict(list)
    with ExitStack() as stack:
        servers = [stack.enter_context(scratch_server(build)) for build in builds()]
        players = [seeded(server, 2 * ROUNDS) for server in servers]
        pupils = [seeded(server, 1, "pupil")[0] for server in servers]
        for _ in range(ROUNDS):  # in turn, so that changes in the machine's load fall on all alike
            for server, waiting, pupil in zip(servers, players, pupils, strict=True):
                measured = asyncio.run(_round(server, waiting.pop(), waiting.pop(), pupil))
                for work, ms in zip(TARGETS, measured, strict=True):
                    costs[work, server.build].append(ms)
    for work, target in TARGETS.items():
        medians = [median(costs[work, server.build]) for server in servers]
        for server, ms in zip(servers, medians, strict=True):
            figure(f"{work}: {server.build.name}", ms, "ms")
        if len(servers) > 1:
            figure("  ratio", medians[1] / medians[0], "×", at_most=target)


async def _round(server: Server, first: Player, second: Player, pupil: Player) -> list[float]:
    async def load_page(player: Player) -> bool:
        return await player.request(player.path) == 200

    async with first.connected(), second.connected(by_socket=False):
        moves = [await _cost(server, player.move, min(len(player.cells), BURST)) for player in (first, second)]
    return moves + [await _cost(server, partial(load_page, player), PAGES) for player in (first, pupil)]


async def _cost(server: Server, work: Callable[[], Awaitable[bool]], times: int) -> float:
    process = psutil.Process(server.pid)
    before = sum(process.cpu_times()[:2])
    if not all([await work() for _ in range(times)]):
        raise RuntimeError("A request was refused.")
    return (sum(process.cpu_times()[:2]) - before) * 1000 / times
