"""Small games played on the spot by a careful and lucky player, stopped wherever a drill might be made."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from games.mines.grid import Grid
from games.mines.rules import HIDDEN, Position
from games.mines.solver.bitboard import Bitboard, pick
from games.mines.solver.budget import Budget
from games.mines.solver.logic_player import LogicPlayer
from games.mines.solver.steps import Pattern

GRID = Grid(8, 8)
MINE_COUNTS = range(11, 16)  # around the density of expert
BOARD = Bitboard(GRID)
NEAR = {cell: BOARD.grow(cell) for cell in map(BOARD.only, range(GRID.size))}  # in reading order


class Moment(NamedTuple):
    mines: int
    opened: int
    flagged: int

    @property
    def position(self) -> Position:
        marks = (str((near & self.mines).bit_count()) if cell & self.opened else HIDDEN for cell, near in NEAR.items())
        return Position(GRID, self.mines.bit_count(), "".join(marks))

    def may_show(self, pattern: Pattern) -> bool:
        """Whether a rare pattern is likely enough to be worth a hint's work. This misses some, and proves nothing."""
        closed = BOARD.everything ^ self.opened ^ self.flagged
        numbers = self.opened & BOARD.grow(closed)
        match pattern:
            case Pattern.ONE_TWO_TWO_ONE:
                ones, twos = self._needing(1, numbers), self._needing(2, numbers)
                return any(ones & twos >> gap & twos >> 2 * gap & ones >> 3 * gap for gap in (1, BOARD.stride))
            case Pattern.ONE_THREE_ONE:  # a 3 on a corner, which has five closed cells
                threes = self._needing(3, numbers)
                return any(cell & threes and (near & closed).bit_count() == 5 for cell, near in NEAR.items())
            case Pattern.COUNTING | Pattern.COMBINATIONS:  # the total tells little while many cells touch no number
                return closed.bit_count() >= 8 and (closed & ~BOARD.grow(self.opened)).bit_count() <= 3
            case Pattern.CASES:  # with few numbers, a pattern does it or nothing does
                return numbers.bit_count() >= 12
        return True

    def _needing(self, count: int, numbers: int) -> int:
        unflagged = self.mines ^ self.flagged
        return sum(cell for cell, near in NEAR.items() if cell & numbers and (near & unflagged).bit_count() == count)


def moments(rng: Random, *, plain: bool, stuck: bool) -> Iterator[Moment]:
    """Endless moments at which the next step takes two numbers, or if `stuck` more than two.

    If `plain`, also those at which one number may do.
    """
    while True:
        first = BOARD.only(rng.randrange(GRID.size))
        mines = pick(BOARD.everything ^ BOARD.grow(first), rng.choice(MINE_COUNTS), rng)
        yield from _play(LogicPlayer(BOARD, mines, first, Budget()), rng, plain, stuck)


def _play(game: LogicPlayer, rng: Random, plain: bool, stuck: bool) -> Iterator[Moment]:
    grow = BOARD.grow
    while True:
        while more := grow(game.opened & ~grow(game.mines)) & ~game.opened:  # zeros open their neighbours
            game.opened |= more
        if plain and game.unopened:
            yield Moment(game.mines, game.opened, game.flagged)
        while game.read_numbers():
            pass
        if not game.unopened:
            return
        moment = Moment(game.mines, game.opened, game.flagged)
        pairs_help = game.compare_pairs()
        if pairs_help != stuck:
            yield moment
        if not pairs_help:
            game.opened |= pick((game.unopened & grow(game.opened)) or game.unopened, 1, rng)
