"""A first visit on a slow line: the home page with an empty cache, and from there a Minesweeper board."""

from contextlib import ExitStack
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.builds import builds
from benchmarks.report import figure, heading
from benchmarks.server import scratch_server
from tests.browser.chromium import HOW_TO_GET, find_chromium, launch
from tests.browser.proxy import proxy_to

ROUND_TRIP_MS = 400
VISITS = 5
MOST_TRIPS = {"Home page": 2.5, "Board": 4}

# The page's own record, up to the end of its load event. A file from the cache has no transfer size.
MEASURE = """async () => {
  const [page] = performance.getEntriesByType("navigation");
  while (!page.loadEventEnd) await new Promise((resolve) => setTimeout(resolve, 10));
  const files = performance.getEntriesByType("resource").filter((file) => file.transferSize);
  const bytes = [page, ...files].reduce((total, entry) => total + entry.transferSize, 0);
  return [page.loadEventEnd, 1 + page.redirectCount + files.length, bytes];
}"""


class Load(NamedTuple):
    trips: float
    requests: int
    kilobytes: float


def measure(page: Page) -> Load:
    ms, requests, size = page.evaluate(MEASURE)
    return Load(ms / ROUND_TRIP_MS, requests, size / 1000)


def visit(browser: Browser, url: str) -> dict[str, Load]:
    with browser.new_context(locale="en-GB") as context:
        page = context.new_page()
        page.goto(url)
        home = measure(page)
        page.wait_for_timeout(1000)  # A visitor looks at the page first, and its icon arrives meanwhile.
        with page.expect_navigation(url="**/games/*/"):
            page.locator("#play-mines").click()
        return {"Home page": home, "Board": measure(page)}


def run() -> None:
    heading(f"A first visit in Chromium, with a round trip of {ROUND_TRIP_MS} ms (median of {VISITS})")
    if not find_chromium():
        print(f"  Skipped. {HOW_TO_GET}")
        return
    with ExitStack() as stack:
        servers = [stack.enter_context(scratch_server(build)) for build in builds()]
        proxies = [stack.enter_context(proxy_to(server.url, ROUND_TRIP_MS)) for server in servers]
        browser = stack.enter_context(launch(stack.enter_context(sync_playwright())))
        for server in servers:
            visit(browser, server.url)  # The server compiles its templates at the first request.
        # The builds take turns, so that both meet the same machine.
        rounds = [[visit(browser, proxy.url) for proxy in proxies] for _ in range(VISITS)]
    for name, most in MOST_TRIPS.items():
        for server, visits in zip(servers, zip(*rounds, strict=True), strict=True):
            trips, requests, kilobytes = map(median, zip(*(loads[name] for loads in visits), strict=True))
            label = f"{name}, {requests:.0f} requests and {kilobytes:.0f} KB: {server.build.name}"
            figure(label, trips, "trips", at_most=most if server is servers[-1] else None)
