"""All that follows from one number at a time, worked out for the whole board at once.

A board is one integer with a byte for each cell. Adding shifted copies of it counts every cell's neighbours in a few
operations, which is several times quicker than visiting the numbers in turn.
"""

from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from games.mines.grid import Grid
from games.mines.layout import MINE
from games.mines.rules import FLAG, HIDDEN, Position
from games.mines.solver.clues import Contradiction

DIGITS = "012345678"


def _table(values: dict[str, int]) -> bytes:
    return bytes(values.get(chr(code), 0) for code in range(256))


NUMBER = _table({digit: int(digit) for digit in DIGITS})
IS_NUMBER = _table(dict.fromkeys(DIGITS, 1))
IS_CLOSED = _table({HIDDEN: 1, FLAG: 1})
IS_MINE = _table({MINE: 1})


class Settled(NamedTuple):
    unknown: set[int]
    safe: set[int]
    mines: set[int]
    undecided_numbers: list[int]  # the numbers that still touch an unknown cell


def settle_singles(position: Position) -> Settled:
    board, view = _byte_board(position.grid), position.view.encode()
    numbers, is_number, closed, mines = (
        int.from_bytes(view.translate(table), "little") for table in (NUMBER, IS_NUMBER, IS_CLOSED, IS_MINE)
    )
    unknown = closed
    while True:
        found, room = board.around(mines), board.around(unknown)
        satisfied = is_number & ~board.greater(numbers, found)
        full = is_number & ~board.greater(found + room, numbers)
        new_safe = unknown & board.greater(board.around(satisfied), 0)
        new_mines = unknown & board.greater(board.around(full), 0)
        if not (new_safe or new_mines):
            if is_number & (board.greater(found, numbers) | board.greater(numbers, found + room)):
                raise Contradiction
            safe = closed & ~unknown & ~mines
            undecided = board.cells(is_number & ~satisfied)
            return Settled(set(board.cells(unknown)), set(board.cells(safe)), set(board.cells(mines)), undecided)
        mines |= new_mines
        unknown &= ~(new_safe | new_mines)


class _ByteBoard:
    def __init__(self, grid: Grid) -> None:
        self.size, self.row_bits = grid.size, 8 * grid.cols
        self.ones = int.from_bytes(b"\1" * grid.size, "little")
        self.sevens = 0x7F * self.ones
        self.everything = 0xFF * self.ones
        self.not_last_column = int.from_bytes((b"\1" * (grid.cols - 1) + b"\0") * grid.rows, "little")

    def around(self, cells: int) -> int:
        """For each cell, how many of `cells` lie in the 3×3 square around it."""
        rows = cells + ((cells & self.not_last_column) << 8) + (cells >> 8 & self.not_last_column)
        return (rows + (rows << self.row_bits) + (rows >> self.row_bits)) & self.everything

    def greater(self, first: int, second: int) -> int:
        """1 in each cell where `first` is greater: only there does adding 127 to the difference reach 128."""
        return (first + self.sevens - second) >> 7 & self.ones

    def cells(self, cells: int) -> list[int]:
        return list(compress(range(self.size), cells.to_bytes(self.size, "little"))) if cells else []


_byte_board = lru_cache(maxsize=32)(_ByteBoard)
