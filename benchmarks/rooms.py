"""A race of 100 with a screen, against the same 100 playing alone. Each player does what the pages' scripts do."""

import asyncio
import json
import time
from bisect import bisect_left
from collections import defaultdict
from contextlib import AsyncExitStack
from random import Random
from statistics import median
from typing import NamedTuple

from django.db import connection
from websockets import ClientConnection

from benchmarks.boards import EXPERT, winning_clicks
from benchmarks.players import Player, safe_cells, seeded
from benchmarks.report import figure, heading, percentile
from benchmarks.server import Server, scratch_server
from games.mines.layout import Layout
from games.mines.rules import HIDDEN

PLAYERS = 100
RATE = 2
SECONDS = 15

now = time.perf_counter
Heard = list[tuple[float, str | bytes]]  # parsed afterwards, to spare the cores


class Run(NamedTuple):
    schedules: list[list[float]]  # when each player's clicks were due
    times: list[float]
    cpu_ms: float  # the server's, for each move


def run() -> None:
    heading(f"{PLAYERS} players at expert on {connection.vendor}, {RATE} clicks a second for {SECONDS} s")
    with scratch_server() as server:
        host, *players = seeded(server, PLAYERS + 1)
        solo = asyncio.run(_alone(server, players))
        figure("Alone: a move, median", median(solo.times), "ms")
        figure("  99th percentile", percentile(solo.times, 99), "ms")
        figure("  server CPU for a move", solo.cpu_ms, "ms")
        asyncio.run(_race(server, host, players, solo))


async def _alone(server: Server, players: list[Player]) -> Run:
    async with AsyncExitStack() as stack:
        for player in players:
            await stack.enter_async_context(player.connected())
        return await _play(server, players)


async def _race(server: Server, host: Player, players: list[Player], solo: Run) -> None:
    await host.request("/rooms/new/", {"game": "mines", "level": "expert", "watch_only": "on"})
    room = f"/rooms/{server.ask('Room.objects.get().code')}/"
    for player in players:
        await player.request(f"{room}join/", {"nickname": ""})
    heard: list[Heard] = [[] for _ in range(PLAYERS + 1)]
    async with AsyncExitStack() as stack:
        _listen(stack, await host.socket(f"{room}socket/"), heard[-1])
        lobbies = [await player.socket(f"{room}socket/") for player in players]
        boards = asyncio.gather(
            *(_await_board(stack, room, *each) for each in zip(players, lobbies, heard, strict=False))
        )
        await host.request(f"{room}start/", {"round": 0})
        appeared, views = zip(*await boards, strict=True)

        mines = await asyncio.to_thread(server.ask, "Round.objects.get().spec['mines']")
        for player in players:
            player.cells, player.moves_made, player.first_turn = safe_cells(mines, views[0]), 0, 0
        race = await _play(server, players)
        await asyncio.sleep(1)  # the last pushes are still on their way
        before = now()
        await host.request(f"{room}end/", {"round": 1})
        ending = now() - before

    delays = _delays(heard, race.schedules, _percents(mines, views[0], players[0].cells))
    figure("In a room with a screen: a move, median", median(race.times), "ms")
    figure("  99th percentile", percentile(race.times, 99), "ms", at_most=100)
    figure("  server CPU for a move, with the pushes", race.cpu_ms, "ms")
    figure("  that, against playing alone", race.cpu_ms / solo.cpu_ms, "×", at_most=2)
    figure(f"From a click to another's tile, median of {len(delays):,}", median(delays), "ms")
    figure("  the slowest", max(delays), "ms", at_most=500)
    figure("From the first board to the last", (max(appeared) - min(appeared)) * 1000, "ms", at_most=300)
    figure(f"Ending the round with all {PLAYERS} in play", ending * 1000, "ms")


def _listen(stack: AsyncExitStack, socket: ClientConnection, heard: Heard) -> None:
    async def listen() -> None:
        async for message in socket:
            heard.append((now(), message))

    stack.push_async_callback(asyncio.wait, [asyncio.create_task(listen())])
    stack.push_async_callback(socket.close)


async def _await_board(
    stack: AsyncExitStack, room: str, player: Player, lobby: ClientConnection, heard: Heard
) -> tuple[float, str]:
    """Goes from the lobby to the game's page during the countdown. Gives the board, and the moment when it came."""
    while not (path := json.loads(await lobby.recv()).get("game")):
        pass
    await lobby.close()
    player.path = path
    await player.request(path)
    await stack.enter_async_context(player.connected())
    socket = await player.socket(f"{room}socket/")
    starts_in = json.loads(await socket.recv())["starts_in"]
    _listen(stack, socket, heard)
    await asyncio.sleep(starts_in / 1000)
    view = await player.refresh()
    if "0" not in view:
        raise RuntimeError("The board was still covered after the countdown.")
    return now(), view


async def _play(server: Server, players: list[Player]) -> Run:
    start, rng = now(), Random(1)
    # Each click falls anywhere in its own slot of time, so that some come in bursts.
    schedules = [[start + (slot + rng.random()) / RATE for slot in range(RATE * SECONDS)] for _ in players]
    before = server.cpu_seconds()
    results = await asyncio.gather(*map(Player.move_at, players, schedules))
    cpu = server.cpu_seconds() - before
    times = [ms for each in results for ms in each if ms is not None]
    if len(times) < PLAYERS * RATE * SECONDS:
        raise RuntimeError("A move did not count.")
    return Run(schedules, times, 1000 * cpu / len(times))


def _percents(mines: str, view: str, cells: list[int]) -> list[int]:
    """What a tile shows after each click."""
    layout, closed = Layout(EXPERT, mines), view.count(HIDDEN)
    positions = (position for _, position in winning_clicks(layout, cells, view))
    return [100 * (closed - position.closed_count) // (closed - layout.mine_count) for position in positions]


def _delays(heard: list[Heard], schedules: list[list[float]], percents: list[int]) -> list[float]:
    """Milliseconds from each click that moved a tile until each watcher had it."""
    seats = list(json.loads(heard[-1][0][1])["tiles"])  # in the order of joining
    moving = [click for click in range(RATE * SECONDS) if percents[click] > [0, *percents][click]]
    delays = []
    for messages in heard:
        shown = defaultdict(list)
        for at, message in messages:
            for seat, tile in json.loads(message).get("tiles", {}).items():
                if tile.get("percent"):  # it goes back to 0 when the round ends
                    shown[seat].append((tile["percent"], at))
        for seat, due in zip(seats, schedules, strict=True):
            arrivals = shown[seat]
            delays += [(arrivals[bisect_left(arrivals, (percents[n], 0))][1] - due[n]) * 1000 for n in moving]
    return delays
