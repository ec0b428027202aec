"""Dealing boards for games, challenges and assignments, with the slow ones in the solvers' queue."""

from dataclasses import replace
from functools import partial

from common import queues
from games.mines import generator, levels
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.puzzles import Puzzle


def deal(grid: Grid, mine_count: int, first: int, *, no_guess: bool, min_bbbv: int = 0) -> Layout:
    """A level's board takes milliseconds, and waits for nobody. A custom no-guess one can take a second."""
    work = partial(generator.deal, grid, mine_count, first, no_guess=no_guess, min_bbbv=min_bbbv)
    if no_guess and not levels.name_of(grid, mine_count):
        return queues.SOLVING.run(generator.at_random, work)
    return generator.at_random(work)


def for_event(puzzle: Puzzle) -> Puzzle:
    """A random challenge or assignment is no-guess, and stores the 3BV that each player's board must come close to."""
    if puzzle.chosen:
        return draw(puzzle)
    grid, mine_count = _size(puzzle)
    event = levels.random_puzzle(grid, mine_count, no_guess=True)
    work = partial(generator.typical_bbbv, grid, mine_count, grid.centre, min_bbbv=_min_bbbv(event))
    return replace(event, spec=event.spec | {"bbbv": queues.SOLVING.run(generator.at_random, work)})


def draw(puzzle: Puzzle) -> Puzzle:
    """A board with its mines laid and one safe cell chosen, which is opened before the player's first move."""
    grid, mine_count = _size(puzzle)
    if marks := puzzle.spec.get("mines"):
        return replace(puzzle, spec={"start": generator.fair_start(Layout(grid, marks))} | puzzle.spec)
    drawn = levels.random_puzzle(grid, mine_count, no_guess=True)
    if bbbv := puzzle.spec.get("bbbv"):
        work = partial(generator.deal_near, grid, mine_count, grid.centre, min_bbbv=_min_bbbv(drawn), bbbv=bbbv)
        layout = queues.SOLVING.run(generator.at_random, work)
    else:
        layout = deal(grid, mine_count, grid.centre, no_guess=True, min_bbbv=_min_bbbv(drawn))
    return replace(drawn, spec=drawn.spec | {"mines": layout.marks, "start": grid.centre})


def _size(puzzle: Puzzle) -> tuple[Grid, int]:
    return Grid(puzzle.spec["rows"], puzzle.spec["cols"]), puzzle.spec["mine_count"]


def _min_bbbv(puzzle: Puzzle) -> int:
    """At least 2, so that the cell which is opened for the player does not win the game by itself."""
    return max(levels.min_bbbv(puzzle.level), 2)
