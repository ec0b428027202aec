"""Reading the largest replay files, and measuring a finished game."""

import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from benchmarks.report import figure, heading, timed
from games.mines.files.replays.reading import MAX_BYTES, read_replay
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.levels import FIELDS
from games.mines.rules import MAX_MOVES, Position
from games.mines.stats import measure
from tests.games.mines.files.replays.makers import MAKERS, Game

LARGEST = Grid(24, 30)  # that every format holds


def run() -> None:
    heading("Replay files of 2 MB: 10,000 flags, then the pointer wanders (CPU time, best of five)")
    for name in ("arbiter.avf", "2.rmv", "3.evf", "4.evf", "2005.mvf", "2007.mvf", "0.96.mvf"):
        reads = [partial(read_replay, name, _file(name, MAX_BYTES // part, MAX_MOVES // part)) for part in (1, 2)]
        rounds = [[timed(read, time.process_time) for read in reads] for _ in range(5)]
        whole, half = map(min, zip(*rounds, strict=True))
        figure(name, whole, "ms", at_most=2000)
        figure("  against half the file", whole / half, "×", at_most=2.5)

    heading("A board's statistics, as when a game ends and for each game in the upgrade (median CPU time)")
    for level, (grid, mines, _) in FIELDS.items():
        layouts = [Layout.from_mines(grid, Random(seed).sample(range(grid.size), mines)) for seed in range(50)]
        blank = Position.untouched(grid, mines)
        figure(level, median(_cpu(partial(measure, layout, blank, blank, None)) for layout in layouts), "ms")


def _cpu(work: Callable[[], object]) -> float:
    return min(timed(work, time.process_time) for _ in range(3))


def _file(name: str, size: int, moves: int) -> bytes:
    def make(wandering: int) -> bytes:
        game = Game(Layout.from_mines(LARGEST, [0])).do("lc lr", 1, 1).do("rc rr " * (moves - 2), 5, 5)
        return MAKERS[name](game.do("mv " * wandering, 9, 9).do("lc lr", 0, 0))

    least = len(make(0))
    return make((size - least) // (len(make(1)) - least))
