"""A hundred pupils answer a room's question in front of a screen. Each page does what its script does."""

import asyncio
import json
import re
import time
from contextlib import AsyncExitStack
from random import Random
from statistics import median

from django.db import connection
from websockets import ClientConnection

from benchmarks.players import PATIENCE, Player, seeded
from benchmarks.report import figure, heading
from benchmarks.server import Server, scratch_server

PUPILS = 100
SPREADS = (5, 0)  # the seconds within which all answer, for each question
COUNT = re.compile(r'class="answer-count">[^<]*<strong>(\d+) /')

now = time.perf_counter


class Page:
    """An open page of the room, which fetches itself again whenever its socket says that the stage has changed."""

    def __init__(self, player: Player, path: str, *, is_screen: bool) -> None:
        self.player, self.path, self.is_screen = player, path, is_screen
        self.shown: list[tuple[float, str]] = []
        self.news: dict[str, object] = {}
        self.changed = asyncio.Event()

    async def listen(self, socket: ClientConnection) -> None:
        async for message in socket:
            if (news := json.loads(message)).get("stage", self.news.get("stage")) != self.news.get("stage"):
                self.news = news
                self.changed.set()

    async def refresh(self, rng: Random) -> None:
        while await self.changed.wait():
            self.changed.clear()
            if self.news["status"] == "finished" and not self.is_screen:
                await asyncio.sleep(PUPILS * (5 + 20 * rng.random()) / 1000)  # as `waitForScreen` in room.js
            html = await self.player.page(f"{self.path}?parts={self.news['stage']}")
            self.shown.append((now(), html))

    async def shows(self, words: str) -> float:
        """The moment since which the page has had these words."""
        async with asyncio.timeout(PATIENCE):
            while not (self.shown and words in self.shown[-1][1]):
                await asyncio.sleep(0.1)
        return next(at for at, html in self.shown if words in html)


def run() -> None:
    with scratch_server() as server:
        asyncio.run(_lesson(server, *seeded(server, PUPILS + 1)))


async def _lesson(server: Server, host: Player, *pupils: Player) -> None:
    await host.request("/rooms/new/", {"format": "questions", "game": "mines", "watch_only": "on"})
    room, rng = f"/rooms/{server.ask('Room.objects.get().code')}/", Random(1)
    for pupil in pupils:
        await pupil.request(f"{room}join/", {"nickname": ""})
    screen = Page(host, f"{room}screen/", is_screen=True)
    devices = [Page(pupil, room, is_screen=False) for pupil in pupils]
    async with AsyncExitStack() as stack:
        for page in (screen, *devices):
            socket = await stack.enter_async_context(page.player.socket(f"{room}socket/"))
            for task in map(asyncio.create_task, (page.listen(socket), page.refresh(rng))):
                stack.callback(task.cancel)
        for device in devices:
            await device.shows("Waiting to start")
        for number, spread in enumerate(SPREADS):
            heading(f"{PUPILS} pupils on {connection.vendor} answer " + (f"within {spread} s" if spread else "at once"))
            for page in (screen, *devices):
                page.shown.clear()
            started = now()
            await host.request(f"{room}start/", {"round": number})
            asked = max([await device.shows('name="cell"') for device in devices])
            figure("From the host's press to the question on the last device", (asked - started) * 1000, "ms")
            await _answer(server, screen, devices, [rng.random() * spread for _ in devices])


async def _answer(server: Server, screen: Page, devices: list[Page], delays: list[float]) -> None:
    async def answer(device: Page, delay: float) -> tuple[float, float]:
        cell = Random(delay).choice(re.findall(r'name="cell" value="(.*?)"', device.shown[-1][1]))
        await asyncio.sleep(delay)
        sent = now()
        if await device.player.request(f"{device.path}answer/", {"cell": cell}) != 200:
            raise RuntimeError("An answer did not count.")
        return sent, now()

    before = server.cpu_seconds()
    sent, stored = map(sorted, zip(*await asyncio.gather(*map(answer, devices, delays)), strict=True))
    result = await screen.shows("Right answers")
    cpu = server.cpu_seconds() - before
    counts = [(at, int(found[1])) for at, html in screen.shown if (found := COUNT.search(html))] + [(result, PUPILS)]
    waits = [(next(at for at, count in counts if count > index) - each) * 1000 for index, each in enumerate(sent)]
    told = max([await device.shows("Right answers") for device in devices])

    figure("From sending an answer to the screen's count, median", median(waits), "ms")
    figure("  the slowest", max(waits), "ms", at_most=500)
    figure("From the last answer's receipt to the screen's result", (result - stored[-1]) * 1000, "ms", at_most=500)
    figure("  to the result on the last device", (told - stored[-1]) * 1000, "ms")
    figure("Server CPU for an answer, with the screen and the pushes", cpu * 1000 / PUPILS, "ms")
