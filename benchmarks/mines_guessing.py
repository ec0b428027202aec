"""Games won by following the hint, beside always taking the lowest risk, on the same boards."""

import os
import time
from collections.abc import Callable, Mapping
from math import dist, sqrt
from random import Random
from statistics import fmean, stdev

from benchmarks.report import figure, heading
from games.mines.generator import deal
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import HIDDEN, Position
from games.mines.solver.budget import Budget
from games.mines.solver.guess import GUESS_STATES, Guesses
from games.mines.solver.hint import opening_cell
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.risk import LayoutCount

GAMES = int(os.environ.get("GAMES", "10000"))
LEVELS = {"beginner": (Grid(9, 9), 10), "intermediate": (Grid(16, 16), 40), "expert": (Grid(16, 30), 99)}

# Takes what is known, the risks and the last cell opened. Gives a cell, and the chance of winning if that is known.
Strategy = Callable[[Knowledge, Mapping[int, float], int], tuple[int, float | None]]


def run() -> None:
    for name, (grid, mines) in LEVELS.items():
        heading(f"Minesweeper: {GAMES:,} {name} games won, with 95% intervals")
        layouts = [deal(grid, mines, opening_cell(grid), Random(seed)) for seed in range(GAMES)]
        results = {}
        for title, strategy in ("the lowest risk", lowest_risk), ("the hint", follow_the_hint):
            started = time.process_time()
            results[title] = [play_out(layout, strategy) for layout in layouts]
            _rate(f"by {title}", results[title])
            figure(f"by {title}, CPU for a game", (time.process_time() - started) * 1000 / GAMES, "ms")
        _rate("the hint's gain", [new - old for old, new in zip(*results.values(), strict=True)])


def lowest_risk(known: Knowledge, risks: Mapping[int, float], last: int) -> tuple[int, None]:
    grid = known.position.grid
    return min(known.unknown, key=lambda cell: (risks[cell], dist(grid.place(cell), grid.place(last)), cell)), None


def follow_the_hint(known: Knowledge, risks: Mapping[int, float], last: int) -> tuple[int, float | None]:
    guess = Guesses(known, risks, Budget(GUESS_STATES)).best()
    return guess.cell, guess.win_chance


def play_out(layout: Layout, strategy: Strategy) -> float:
    """1 for a win and 0 for a loss. An exact ending scores its chance of winning, which takes out some of the luck."""
    grid, view = layout.grid, [HIDDEN] * layout.grid.size
    cells = {opening_cell(grid)}
    while not any(map(layout.is_mine, cells)):
        for cell in cells:
            view[cell] = str(layout.number(cell))
        position = Position(grid, layout.mine_count, "".join(view))
        if position.won:
            return 1
        known = Knowledge(position)
        if not known.safe:
            risks = LayoutCount(known, Budget()).risks()
            known.learn(risks)
        if known.safe:
            cells = known.safe
            continue
        cell, win_chance = strategy(known, risks, max(cells))
        if win_chance is not None:
            return win_chance
        cells = {cell}
    return 0


def _rate(name: str, results: list[float]) -> None:
    figure(name, 100 * fmean(results), f"% ± {196 * stdev(results) / sqrt(len(results)):.2f}")
