"""The CPU time that a real server's process spends on one move and on the game's page."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack
from functools import partial
from statistics import median

from django.db import connection

from benchmarks.builds import Build, builds
from benchmarks.players import Player, seeded
from benchmarks.report import figure, heading
from benchmarks.server import Server, scratch_server
from puzzlesite.server.socket_connection import BURST

ROUNDS = 9
PAGES = 50
# Each target is a ratio to release 1.1.0.
TARGETS = {"Move, as the page sends it": 1, "Move by HTTP": 1, "Expert board's page": 0.7}


def run() -> None:
    heading(f"Server CPU on {connection.vendor}, median of {ROUNDS} rounds")
    costs = defaultdict(list)
    with ExitStack() as stack:
        servers = [stack.enter_context(scratch_server(build)) for build in builds()]
        players = [seeded(server, 2 * ROUNDS) for server in servers]
        for _ in range(ROUNDS):  # in turn, so that changes in the machine's load fall on all alike
            for server, waiting in zip(servers, players, strict=True):
                measured = asyncio.run(_round(server, waiting.pop(), waiting.pop()))
                for work, ms in zip(TARGETS, measured, strict=True):
                    costs[work, server.build].append(ms)
    compare(costs, TARGETS, servers)


def compare(
    costs: Mapping[tuple[str, Build], list[float]], targets: Mapping[str, float], servers: list[Server]
) -> None:
    for work, target in targets.items():
        medians = [median(costs[work, server.build]) for server in servers]
        for server, ms in zip(servers, medians, strict=True):
            figure(f"{work}: {server.build.name}", ms, "ms")
        if len(servers) > 1:
            figure("  ratio", medians[1] / medians[0], "×", at_most=target)


async def _round(server: Server, first: Player, second: Player) -> list[float]:
    async with first.connected(), second.connected(by_socket=False):
        moves = [await cost(server, player.move, min(len(player.cells), BURST)) for player in (first, second)]
    return [*moves, await cost(server, partial(load_page, first), PAGES)]


async def load_page(player: Player) -> bool:
    return await player.request(player.path) == 200


async def cost(server: Server, work: Callable[[], Awaitable[bool]], times: int) -> float:
    before = server.cpu_seconds()
    if not all([await work() for _ in range(times)]):
        raise RuntimeError("A request was refused.")
    return (server.cpu_seconds() - before) * 1000 / times
