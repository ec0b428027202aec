"""Dealing for a real game."""

from functools import partial

from common import lanes
from games.mines import levels
from games.mines.generator import deal_at_random
from games.mines.grid import Grid
from games.mines.layout import Layout


def deal(grid: Grid, mine_count: int, first: int, *, no_guess: bool, min_bbbv: int = 0) -> Layout:
    """A level's board takes milliseconds, and waits for nobody. A custom no-guess one can take a second."""
    work = partial(deal_at_random, grid, mine_count, first, no_guess=no_guess, min_bbbv=min_bbbv)
    return lanes.SOLVING.run(work) if no_guess and not levels.name_of(grid, mine_count) else work()
