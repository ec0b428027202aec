"""The CPU time that a real server's process spends on the home page, on a site where one player has 10,000 games."""

import asyncio
from collections import defaultdict
from contextlib import ExitStack
from functools import partial

from django.db import connection

from benchmarks.builds import builds
from benchmarks.move_cost import compare, cost, load_page
from benchmarks.players import Player, seeded
from benchmarks.report import heading
from benchmarks.server import scratch_server

ROUNDS = 9
PAGES = 50
# Each target is a ratio to release 1.1.0.
TARGETS = {"A newcomer": 1, "A player with 10,000 games": 1, "A pupil": 0.7}


def run() -> None:
    heading(f"The home page: server CPU on {connection.vendor}, median of {ROUNDS} rounds")
    costs = defaultdict(list)
    with ExitStack() as stack:
        servers = [stack.enter_context(scratch_server(build)) for build in builds()]
        visitors = [
            [Player(server, path="/"), *seeded(server, 1, "regular"), *seeded(server, 1, "pupil")] for server in servers
        ]
        for _ in range(ROUNDS):  # in turn, so that changes in the machine's load fall on all alike
            for index, name in enumerate(TARGETS):
                for server, each in zip(servers, visitors, strict=True):
                    costs[name, server.build].append(asyncio.run(cost(server, partial(load_page, each[index]), PAGES)))
    compare(costs, TARGETS, servers)
