"""Many signed-in players at expert Minesweeper, against a real server over loopback."""

import asyncio
import gc
import time
from collections import defaultdict
from contextlib import AsyncExitStack, ExitStack
from itertools import product
from random import Random
from statistics import median

from django.db import connection

from benchmarks.builds import THIS, Build, builds
from benchmarks.players import Player, seeded
from benchmarks.report import figure, heading, percentile
from benchmarks.server import scratch_server

SECONDS = 10
RATE = 2
PLAYERS = 500
RUNS = 3  # an expert board has enough safe cells for these and one more
TARGET_MS = 100


def run() -> None:
    heading(f"Players at {RATE} clicks a second on {connection.vendor}, for {SECONDS} s a run")
    with ExitStack() as stack:
        crowds = {}
        for build, workers in product(builds(), (1, 2)):
            server = stack.enter_context(scratch_server(build, "--workers", str(workers)))
            crowds[build, workers] = seeded(server, PLAYERS)
        for build in builds():
            for smaller in (slice(50), slice(50, 300)):
                _measure(crowds[build, 1][smaller], build, 1)
        tails: dict[tuple[Build, int], list[float]] = defaultdict(list)
        for _ in range(RUNS):  # the servers take turns, so that changes in the machine's speed fall on all alike
            for (build, workers), players in crowds.items():
                tails[build, workers].append(_measure(players, build, workers))
        ratio = median(tails[THIS, 2]) / median(tails[THIS, 1])
        figure("Two workers ÷ one, by the median of the 99th percentiles", ratio, "×", at_most=1)


def _measure(players: list[Player], build: Build, workers: int) -> float:
    """Prints one run, and returns its 99th percentile."""
    results = asyncio.run(_play(players))
    times = [ms for ms in results if ms is not None]
    print(f"  {len(players)} on {build.name}, with --workers {workers}")
    figure(f"  median of {len(times):,}", median(times), "ms")
    figure("  99th percentile", percentile(times, 99), "ms", at_most=TARGET_MS if build == THIS else None)
    figure("  errors", results.count(None), "", at_most=0)
    return percentile(times, 99)


async def _play(players: list[Player]) -> list[float | None]:
    async with AsyncExitStack() as stack:
        for player in players:
            await stack.enter_async_context(player.connected())
            await player.move()  # not timed: people join one by one, not all in the same half second
        gc.collect()
        gc.freeze()  # a pause in this process would be counted against the server
        start, rng = time.perf_counter() + 1, Random(1)
        # Each click falls anywhere in its own slot of time, so that some come in bursts.
        plays = [
            player.move_at([start + (slot + rng.random()) / RATE for slot in range(RATE * SECONDS)])
            for player in players
        ]
        return [ms for each in await asyncio.gather(*plays) for ms in each]
