"""Minesweeper's levels, and the puzzles that its new-game form asks for."""

from dataclasses import replace
from typing import NamedTuple

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.mines.grid import Grid
from games.mines.layout import Layout
from games.puzzles import CUSTOM, Level, Puzzle, Variant

NO_GUESS = Variant("no-guess", "no_guess", _("No-guess"), _("Play no-guess"))


class BoardSize(NamedTuple):
    grid: Grid
    mine_count: int
    min_bbbv: int  # the least that the world rankings accept


def _no_guess(level: Level) -> Level:
    return replace(level, title=format_lazy("{} · {}", level.title, _("no-guess")), variant=NO_GUESS)


BEGINNER = Level("beginner", _("Beginner"), _("9×9, 10 mines"))
INTERMEDIATE = Level("intermediate", _("Intermediate"), _("16×16, 40 mines"))
EXPERT = Level("expert", _("Expert"), _("16×30, 99 mines"))

SIZES = {
    BEGINNER.name: BoardSize(Grid(9, 9), 10, 2),
    INTERMEDIATE.name: BoardSize(Grid(16, 16), 40, 30),
    EXPERT.name: BoardSize(Grid(16, 30), 99, 100),
}
PLAIN = (BEGINNER, INTERMEDIATE, EXPERT)
LEVELS = {level.key: level for level in (*PLAIN, *map(_no_guess, PLAIN), CUSTOM)}


def name_of(grid: Grid, mine_count: int) -> str | None:
    """The name of the standard level with this size and mine count, if there is one."""
    return next((name for name, size in SIZES.items() if size[:2] == (grid, mine_count)), None)


def random_puzzle(grid: Grid, mine_count: int, *, no_guess: bool) -> Puzzle:
    """A random game with exactly a level's settings is that level."""
    name = name_of(grid, mine_count)
    variant = NO_GUESS if no_guess else None
    level = next((level for level in LEVELS.values() if (level.name, level.variant) == (name, variant)), CUSTOM)
    return Puzzle(level, {"rows": grid.rows, "cols": grid.cols, "mine_count": mine_count, "no_guess": no_guess})


def given_puzzle(layout: Layout) -> Puzzle:
    spec = {"rows": layout.grid.rows, "cols": layout.grid.cols, "mine_count": layout.mine_count}
    return Puzzle(CUSTOM, spec | {"mines": layout.marks, "given": True}, chosen=True)


def min_bbbv(level: Level) -> int:
    return SIZES[level.name].min_bbbv if level.ranked else 0
