"""Many signed-in players at expert Minesweeper, against a real server over loopback."""

import asyncio
import time
from contextlib import AsyncExitStack
from random import Random
from statistics import median

from django.db import connection

from benchmarks.builds import THIS, builds
from benchmarks.players import Player, seeded
from benchmarks.report import figure, heading, percentile
from benchmarks.server import scratch_server

SECONDS = 10
RATE = 2
CROWDS = (50, 250, 500)
TARGET_MS = 100


def run() -> None:
    heading(f"Players at {RATE} clicks a second on {connection.vendor}, for {SECONDS} s")
    for build in builds():
        with scratch_server(build) as server:
            players: list[Player] = []
            for count in CROWDS:
                players += seeded(server, count - len(players))
                results = asyncio.run(_play(players))
                times = [ms for ms in results if ms is not None]
                print(f"  {count} on {build.name}")
                figure(f"  median of {len(times):,}", median(times), "ms")
                figure("  99th percentile", percentile(times, 99), "ms", at_most=TARGET_MS if build == THIS else None)
                figure("  errors", results.count(None), "", at_most=0)
                if median(times) > 10 * TARGET_MS:  # a larger crowd would only take longer to fail
                    break


async def _play(players: list[Player]) -> list[float | None]:
    async with AsyncExitStack() as stack:
        for player in players:
            await stack.enter_async_context(player.connected())
            await player.move()  # not timed: people join one by one, not all in the same half second
        start, rng = time.perf_counter() + 1, Random(1)
        # Each click falls anywhere in its own slot of time, so that some come in bursts.
        plays = [
            player.move_at([start + (slot + rng.random()) / RATE for slot in range(RATE * SECONDS)])
            for player in players
        ]
        return [ms for each in await asyncio.gather(*plays) for ms in each]
