"""Dealing, probabilities, hints and reviews of Minesweeper, beside ms-toollib where it does the same work."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import dist
from random import Random, SystemRandom
from statistics import median

import ms_toollib

from benchmarks.boards import EXPERT
from benchmarks.report import cpu, figure, heading, megabytes, percentile
from common.refusal import Refusal
from games.mines.generator import deal
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import HIDDEN, MAX_MOVES, Action, Click, Position, play, targets
from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.hint import hint
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.review import ClickVerdict, review
from games.mines.solver.risk import LayoutCount, risks

LARGEST = Grid(50, 50)
TOOLLIB_HIDDEN = 10

Game = tuple[Layout, tuple[Click, ...]]


def run() -> None:
    rng = Random(1)
    games = [_won_game(EXPERT, 99, rng) for _ in range(20)]
    positions = [position for game in games for position in _positions(*game)[:-1]]
    _dealing()
    _probabilities(positions[::4])
    _hints_and_reviews(positions[::4], games)
    _worst_cases(rng)


def _dealing() -> None:
    heading("Minesweeper: a no-guess expert board, from a random first cell (CPU time)")
    rng = SystemRandom()
    ours, theirs = [], []
    for first in rng.choices(range(EXPERT.size), k=600):
        ours.append(_cpu(partial(deal, EXPERT, 99, first, rng, no_guess=True, min_bbbv=100)))
        theirs.append(_cpu(partial(ms_toollib.laymine_solvable, 16, 30, 99, *EXPERT.place(first))))
    _compare("median", median(ours), median(theirs), "laymine_solvable", at_most=0.5)
    _compare("99th percentile", percentile(ours, 99), percentile(theirs, 99), "laymine_solvable", at_most=1)
    for grid, mines in (EXPERT, 140), (EXPERT, 170), (LARGEST, 500):
        firsts = rng.choices(range(grid.size), k=100)
        times = [_cpu(partial(deal, grid, mines, first, rng, no_guess=True)) for first in firsts]
        figure(f"{grid.rows}×{grid.cols} with {mines} mines, median", median(times), "ms")


def _probabilities(positions: list[Position]) -> None:
    heading(f"Minesweeper: probabilities in {len(positions)} positions of expert play (CPU time)")
    ours, theirs = [], []
    for position in positions:
        rows = EXPERT.split(position.view)
        board = [[TOOLLIB_HIDDEN if mark == HIDDEN else int(mark) for mark in row] for row in rows]
        ours.append(_cpu(partial(risks, position)))
        theirs.append(_cpu(partial(ms_toollib.cal_probability_onboard, board, 99)))
    _compare("median", median(ours), median(theirs), "cal_probability_onboard", at_most=0.8)
    figure("slowest", max(ours), "ms")


def _hints_and_reviews(positions: list[Position], games: list[Game]) -> None:
    heading("Minesweeper: hints and reviews in expert play (CPU time)")
    hints = [_cpu(partial(hint, position)) for position in positions]
    figure("hint, median", median(hints), "ms")
    figure("hint, slowest", max(hints), "ms", at_most=150)
    reviews = [_cpu(partial(_review, game)) for game in games]
    figure("review of a won game, median", median(reviews), "ms")
    figure("review of a won game, slowest", max(reviews), "ms", at_most=1000)


def _worst_cases(rng: Random) -> None:
    heading("Minesweeper: the worst of boards made to be hard (CPU time)")
    shapes = [
        (EXPERT, 99, 90),
        (EXPERT, 99, 150),
        (LARGEST, 700, 200),
        (LARGEST, 700, 400),
        (LARGEST, 900, 900),
    ]
    scattered = [_scattered_game(grid, mines, opens, rng) for grid, mines, opens in shapes]
    positions = [_positions(*game)[-1] for game in scattered]
    for name, solver, limit in ("probabilities", risks, 700), ("hint", hint, 1000):
        works = [partial(solver, position) for position in positions]
        figure(f"{name} among scattered numbers", max(map(_cpu, works)), "ms", at_most=limit)
        memory = max(megabytes(partial(_cpu, work)) for work in works)
        figure(f"{name} among scattered numbers, memory", memory, "MB", at_most=50)
    slowest = max(_cpu(partial(_review, game)) for game in scattered)
    figure("review of scattered clicks", slowest, "ms", at_most=1500)

    layout, clicks = _won_game(LARGEST, 500, rng)
    flags = (Click(Action.FLAG, layout.marks.index("*")),) * (MAX_MOVES - len(clicks))
    longest = layout, flags + clicks
    figure("review of 10,000 moves that win on 50×50", _cpu(partial(_review, longest)), "ms", at_most=1500)
    figure("its clicks left without a verdict", _review(longest).count(ClickVerdict.UNKNOWN), "clicks")

    crowded = [(LARGEST, 2495), (LARGEST, 2000), (EXPERT, 475), (Grid(2, 50), 21), (Grid(3, 3), 7)]
    deals = [partial(deal, grid, mines, grid.cols + 1, SystemRandom(), no_guess=True) for grid, mines in crowded]
    figure("a no-guess board or its refusal", max(map(_cpu, deals)), "ms", at_most=1500)


def _won_game(grid: Grid, mines: int, rng: Random) -> Game:
    """A careful and lucky player: the nearest safe cell, or else the least risky one that has no mine."""
    cell = rng.randrange(grid.size)
    layout = deal(grid, mines, cell, rng)
    position = Position.untouched(grid, mines)
    known, clicks = Knowledge(position), []
    while True:
        clicks.append(Click(Action.OPEN, cell))
        before, position = position, play(layout, position, clicks[-1])
        if position.won:
            return layout, tuple(clicks)
        known.advance(position, targets(before, cell))
        odds = dict.fromkeys(known.safe, 0.0) or LayoutCount(known, Budget()).risks()
        _, _, cell = min(
            (risk, dist(grid.place(other), grid.place(cell)), other)
            for other, risk in odds.items()
            if not layout.is_mine(other)
        )


def _scattered_game(grid: Grid, mines: int, opens: int, rng: Random) -> Game:
    layout = deal(grid, mines, 0, rng)
    numbers = [cell for cell in range(grid.size) if not layout.is_mine(cell) and layout.number(cell)]
    return layout, tuple(Click(Action.OPEN, cell) for cell in rng.sample(numbers, opens))


def _positions(layout: Layout, clicks: tuple[Click, ...]) -> list[Position]:
    positions = [Position.untouched(layout.grid, layout.mine_count)]
    for click in clicks:
        positions.append(play(layout, positions[-1], click))
    return positions[1:]


def _review(game: Game) -> list[ClickVerdict]:
    layout, clicks = game
    start = Position.untouched(layout.grid, layout.mine_count)
    return [judgement.verdict for judgement in review(layout, start, clicks, dealt=True)]


def _cpu(work: Callable[[], object]) -> float:
    """Milliseconds until an answer, or until the solver says that it has none."""

    def attempt() -> None:
        with suppress(OverBudget, Refusal):
            work()

    return cpu(attempt)


def _compare(name: str, ours: float, theirs: float, rival: str, *, at_most: float) -> None:
    figure(f"{name}, ours", ours, "ms")
    figure(f"{name}, {rival}", theirs, "ms")
    figure(f"{name}, ours ÷ {rival}", ours / theirs, "×", at_most=at_most)
