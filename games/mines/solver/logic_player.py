"""Playing a board by logic alone, to learn whether it needs a guess.

The player is given the mines, but only as a quick way to read the numbers: "this number's mines are all
flagged" is the same as "no unflagged mine lies beside it". It takes no step that a player could not take.
"""

from functools import lru_cache

from games.mines.solver.bitboard import Bitboard
from games.mines.solver.budget import Budget

PAIRS_COST = 25  # in rounds of single numbers


class LogicPlayer:
    def __init__(self, board: Bitboard, mines: int, first: int, budget: Budget) -> None:
        self.board = board
        self.mines = mines
        self.opened = first
        self.flagged = 0
        self._budget = budget
        self._round_cost = 5 + board.grid.size // 250

    @property
    def unflagged(self) -> int:
        return self.mines ^ self.flagged

    @property
    def unopened(self) -> int:
        """The safe cells that are still closed."""
        return self.board.everything ^ self.mines ^ self.opened

    def solve(self) -> bool:
        """Go on until stuck or done. Once every mine is flagged, the mine total clears the rest."""
        while self.unflagged and self.unopened:
            if not (self.read_numbers() or self.compare_pairs()):
                return False
        return True

    def read_numbers(self) -> bool:
        """A number with all its mines flagged opens the rest; one with only mines left flags them."""
        self._budget.spend(self._round_cost)
        grow, before = self.board.grow, (self.opened, self.flagged)
        self.opened |= grow(self.opened & ~grow(self.unflagged)) & ~self.mines
        self.flagged |= grow(self.opened & ~grow(self.unopened)) & self.mines
        return (self.opened, self.flagged) != before

    def compare_pairs(self) -> bool:
        """If one number needs more mines than another by all the cells that only it touches, those are
        mines, and the cells that only the other touches are safe."""
        self._budget.spend(self._round_cost * PAIRS_COST)
        stride = self.board.stride
        unopened, unflagged = self.unopened, self.unflagged
        numbers = self.opened & self.board.grow(unflagged)
        safe_at = {step: _shift(unopened, -step) for step in _steps(stride, 1)}
        mine_at = {step: _shift(unflagged, -step) for step in _steps(stride, 1)}
        decided = 0
        for gap, own_steps in _pairs(stride):
            spoilt = other_spoilt = 0
            for step in own_steps:
                spoilt |= safe_at[step]
                other_spoilt |= mine_at[-step]
            if needy := numbers & ~spoilt & _shift(numbers & ~other_spoilt, -gap):
                for step in own_steps:
                    decided |= _shift(needy, step) | _shift(needy, gap - step)
        self.opened |= decided & unopened
        self.flagged |= decided & unflagged
        return bool(decided & (unopened | unflagged))


def _shift(cells: int, step: int) -> int:
    return cells << step if step > 0 else cells >> -step


@lru_cache
def _steps(stride: int, reach: int) -> frozenset[int]:
    span = range(-reach, reach + 1)
    return frozenset(down * stride + right for down in span for right in span)


@lru_cache
def _pairs(stride: int) -> list[tuple[int, list[int]]]:
    """Each gap at which two numbers share cells, with the steps from the first to its own cells."""
    around = _steps(stride, 1)
    return [(gap, [step for step in around if step - gap not in around]) for gap in _steps(stride, 2) - {0}]
