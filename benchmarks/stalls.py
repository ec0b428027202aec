"""Whether one player's moves wait for other people's slow work, and what idle sockets cost."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack, ExitStack, closing
from typing import Any

import psutil
from django.db import connection

from benchmarks.builds import THIS, builds
from benchmarks.players import Player, seeded
from benchmarks.report import figure, heading
from benchmarks.server import Server, scratch_server

PASSWORD = "correct horse 42"
PAUSE_SECONDS = 0.1
MOST_MOVES = 80  # every expert board has more

Work = Coroutine[Any, Any, None]


def run() -> None:
    heading(f"The slowest of one player's moves on {connection.vendor}")
    kinds: dict[str, Callable[[Server], Work]] = {
        "while 30 register": _register,
        "beside 8 hard reviews": lambda server: _review(seeded(server, 8, "hard")),
        "beside 200 half-sent requests": _half_send,
    }
    for build in builds():
        with scratch_server(build) as server:
            for (name, work), player in zip(kinds.items(), seeded(server, len(kinds)), strict=True):
                slowest = asyncio.run(slowest_move(player, work(server)))
                figure(f"{build.name}, {name}", slowest, "ms", at_most=300 if build == THIS else None)
    with scratch_server() as server:
        slowest = asyncio.run(slowest_move(seeded(server, 1)[0], _race_rivals(server)))
        figure(f"{THIS.name}, while 30 rivals are planned", slowest, "ms", at_most=300)
    heading("1,000 idle sockets")
    with scratch_server() as server:
        asyncio.run(_idle(server, seeded(server, 100)))


async def slowest_move(player: Player, work: Work) -> float:
    times: list[float] = []
    async with player.connected():
        working = asyncio.create_task(work)
        while not working.done() and len(times) < MOST_MOVES:
            [ms] = await player.move_at([time.perf_counter() + PAUSE_SECONDS])
            if ms is None:
                raise RuntimeError("A move did not count.")
            times.append(ms)
        await working
    return max(times)


async def _register(server: Server) -> None:
    forms = [{"username": f"pupil{number}", "password1": PASSWORD, "password2": PASSWORD} for number in range(30)]
    _expect(302, await asyncio.gather(*(Player(server).request("/accounts/register/", form) for form in forms)))


async def _race_rivals(server: Server) -> None:
    form = {"level": "expert", "rival": "best"}
    taps = [Player(server).request(f"/{key}/rival/", form) for key in ["bulls", "mines"] * 15]
    _expect(302, await asyncio.gather(*taps))


async def _review(readers: list[Player]) -> None:
    _expect(200, await asyncio.gather(*(reader.request(f"{reader.path}review/") for reader in readers)))


async def _half_send(server: Server) -> None:
    with ExitStack() as stack:
        for half in (b"GET / HTTP/1.1\r\nHo", b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\na") * 100:
            _, writer = await Player(server).stream()
            stack.enter_context(closing(writer)).write(half)
        await asyncio.sleep(3)


async def _idle(server: Server, players: list[Player]) -> None:
    process = psutil.Process(server.pid)
    async with players[0].connected():  # the first socket makes the server import its code
        await players[0].move()
    before = process.memory_info().rss
    async with AsyncExitStack() as stack:
        for player in players * 10:
            await stack.enter_async_context(player.socket())
        start = server.cpu_seconds()
        await asyncio.sleep(10)
        figure("More memory", (process.memory_info().rss - before) / 1e6, "MB", at_most=100)
        figure("Share of a core", (server.cpu_seconds() - start) / 10 * 100, "%")
        figure("Database connections", _connections(process), "", at_most=8)


def _connections(process: psutil.Process) -> int:
    if connection.vendor == "sqlite":
        return sum(file.path.endswith(".sqlite3-wal") for file in process.open_files())
    port = int(connection.settings_dict["PORT"] or 5432)
    return sum(port in line.raddr[1:] for line in process.net_connections())


def _expect(status: int, statuses: list[int]) -> None:
    if set(statuses) != {status}:
        raise RuntimeError(f"The server answered {sorted(set(statuses))}, not {status}.")
