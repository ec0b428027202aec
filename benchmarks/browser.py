"""From a click to the updated board, on expert, in Chromium against real servers."""

import time
from contextlib import ExitStack
from random import Random
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.boards import EXPERT, winning_clicks
from benchmarks.builds import builds
from benchmarks.report import figure, heading, percentile
from benchmarks.server import Server, scratch_server
from games.mines.generator import deal
from games.mines.layout import Layout
from tests.browser.chromium import HOW_TO_GET, find_chromium, launch
from tests.browser.proxy import proxy_to

CLICKS = 200
WARM_UP = 10
BURST_CLICKS = 90
CLICKS_A_SECOND = 9
ROUND_TRIP_MS = 150

# Times each click from the release of the button until its cell is open on the page. Gives the cells' centres.
STOPWATCH = """() => {
  window.laps = [];
  addEventListener("mouseup", ({ target, timeStamp: released }) => laps.push(new Promise((done) => {
    new MutationObserver(() => done(performance.now() - released)).observe(target, { attributeFilter: ["aria-label"] });
  })), true);
  return Array.from(document.querySelectorAll("#board button"), (cell) => {
    const { x, y, width, height } = cell.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}"""
DRAWN = "laps[laps.length - 1].then(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))"


class Player:
    def __init__(self, browser: Browser, url: str, layout: Layout) -> None:
        """The board is pasted, so that the benchmark knows where not to click."""
        self.page: Page = browser.new_page(base_url=url, viewport={"width": 1366, "height": 768})
        self.page.goto("/mines/new/")
        for folded in self.page.locator("#own summary").all():  # older builds do not fold it
            folded.click()
        self.page.locator("[name=layout]").fill("\n".join(layout.rows))
        with self.page.expect_navigation():
            self.page.locator("#own button").click()
        self.page.wait_for_timeout(1500)  # a player looks at the board first, and a socket opens meanwhile
        self._centres = self.page.evaluate(STOPWATCH)

    def click(self, cell: int) -> None:
        self.page.mouse.click(*self._centres[cell])

    def finish(self) -> list[float]:
        laps: list[float] = self.page.evaluate("Promise.all(laps)")
        self.page.close()
        return laps[WARM_UP:]


def one_at_a_time(browser: Browser, servers: list[Server], layout: Layout, cells: list[int]) -> None:
    """The builds take turns click by click, so that both meet the same machine."""
    players = [Player(browser, server.url, layout) for server in servers]
    for cell in cells[: WARM_UP + CLICKS]:
        for player in players:
            player.click(cell)
            player.page.evaluate(DRAWN)
    laps = [player.finish() for player in players]
    for server, times in zip(servers, laps, strict=True):
        figure(f"Click to updated board, median of {len(times)}: {server.build.name}", median(times), "ms")
        figure(f"The same, 95th percentile: {server.build.name}", percentile(times, 95), "ms")
    if len(servers) > 1:
        figure(f"Median ÷ that of {servers[0].build.name}", median(laps[-1]) / median(laps[0]), "×", at_most=1)


def burst(browser: Browser, server: Server, layout: Layout, cells: list[int]) -> float:
    """The 90th percentile of the time that a click takes, in round trips."""
    with proxy_to(server.url, ROUND_TRIP_MS) as proxy:
        player = Player(browser, proxy.url, layout)
        start = time.monotonic()
        for index, cell in enumerate(cells[: WARM_UP + BURST_CLICKS]):
            time.sleep(max(0.0, start + index / CLICKS_A_SECOND - time.monotonic()))
            player.click(cell)
        return percentile(player.finish(), 90) / ROUND_TRIP_MS


def run() -> None:
    heading("Minesweeper in Chromium, on an expert board over loopback")
    if not find_chromium():
        print(f"  Skipped. {HOW_TO_GET}")
        return
    random = Random(1)
    layout = deal(EXPERT, 99, EXPERT.centre, random, no_guess=False, min_bbbv=100)
    cells = [cell for cell, _ in winning_clicks(layout, random.sample(range(EXPERT.size), EXPERT.size))]
    with ExitStack() as stack:
        servers = [stack.enter_context(scratch_server(build)) for build in builds()]
        browser = stack.enter_context(launch(stack.enter_context(sync_playwright())))
        one_at_a_time(browser, servers, layout, cells)
        heading(f"{CLICKS_A_SECOND} clicks a second, through a proxy with a round trip of {ROUND_TRIP_MS} ms")
        for server in servers:
            trips, target = burst(browser, server, layout, cells), 1.2 if server is servers[-1] else None
            figure(f"Release to open, 90th percentile: {server.build.name}", trips, "trips", at_most=target)
