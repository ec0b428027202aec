"""Reading and importing the largest replay files, and measuring a finished game."""

import asyncio
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from random import Random
from statistics import median

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from benchmarks.players import Player, seeded
from benchmarks.report import cpu, figure, heading, timed
from benchmarks.server import scratch_server
from benchmarks.stalls import slowest_move
from games.mines.files.replays.reader import MAX_BYTES, read_replay
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.levels import SIZES
from games.mines.rules import MAX_MOVES, Position
from games.mines.stats import measure
from tests.games.mines.files.replays.makers import MAKERS, Game

SPARSE = Layout.from_mines(Grid(24, 30), [0])  # as large as every format holds
LARGEST = Layout.from_mines(Grid(50, 50), range(0, 2500, 7))


def run() -> None:
    heading("Replay files of 2 MB: 10,000 flags, then the pointer wanders (CPU time, best of five)")
    for name in ("arbiter.avf", "2.rmv", "3.evf", "4.evf", "2005.mvf", "2007.mvf", "0.96.mvf"):
        reads = [partial(read_replay, name, _file(name, MAX_BYTES // part, MAX_MOVES // part)) for part in (1, 2)]
        rounds = [[cpu(read) for read in reads] for _ in range(5)]
        whole, half = map(min, zip(*rounds, strict=True))
        figure(name, whole, "ms", at_most=2000)
        figure("  against half the file", whole / half, "×", at_most=2.5)

    heading("Importing such a file of a 50×50 board, five times over, on a real server (wall time)")
    with scratch_server() as server:
        mover, uploader = seeded(server, 2)
        files = [_file("3.evf", MAX_BYTES, MAX_MOVES - less, LARGEST) for less in range(6)]
        _upload(uploader, files.pop())  # not timed, because it starts a solver process
        times: list[float] = []
        uploads = asyncio.to_thread(lambda: times.extend(timed(partial(_upload, uploader, file)) for file in files))
        figure("The slowest of another player's moves", asyncio.run(slowest_move(mover, uploads)), "ms", at_most=300)
        figure("The slowest import", max(times), "ms", at_most=2000)

    heading("A board's statistics, as when a game ends and for each game in the upgrade (median CPU time)")
    for level, (grid, mines, _) in SIZES.items():
        layouts = [Layout.from_mines(grid, Random(seed).sample(range(grid.size), mines)) for seed in range(50)]
        blank = Position.untouched(grid, mines)
        # Each board is measured only once, because its ZiNi is cached.
        costs = [cpu(partial(measure, layout, blank, blank, None)) for layout in layouts]
        figure(level, median(costs), "ms")


def _upload(player: Player, data: bytes) -> None:
    body = encode_multipart(BOUNDARY, {"replay_file": SimpleUploadedFile("a.evf", data)})
    headers = {"Cookie": player.cookies, "X-CSRFToken": player.csrf_secret, "Content-Type": MULTIPART_CONTENT}
    with closing(HTTPConnection(player.address.netloc)) as line:
        line.request("POST", "/mines/replays/", body, headers)
        if "/review/" not in line.getresponse().getheader("Location", ""):
            raise RuntimeError("The file was not imported.")


def _file(name: str, size: int, moves: int, layout: Layout = SPARSE) -> bytes:
    def make(wandering: int) -> bytes:
        game = Game(layout).do("lc lr", 1, 1).do("rc rr " * (moves - 2), 5, 5)
        return MAKERS[name](game.do("mv " * wandering, 9, 9).do("lc lr", 0, 0))

    least = len(make(0))
    return make((size - least) // (len(make(1)) - least))
