"""MBF, the board file of other Minesweeper programs."""

import struct

from common.refusal import Refusal, gettext_noop
from common.text_files import cut_short
from games.mines.files.limits import check_mines, check_size
from games.mines.grid import Grid
from games.mines.layout import Layout

HEADER = struct.Struct(">BBH")  # width, height, mine count
PLACE = struct.Struct("BB")  # column, row


def write_mbf(layout: Layout) -> bytes:
    grid = layout.grid
    places = [grid.place(cell) for cell in layout.mines]
    header = HEADER.pack(grid.cols, grid.rows, len(places))
    return header + b"".join(PLACE.pack(col, row) for row, col in places)


def read_mbf(data: bytes) -> Layout:
    if len(data) < HEADER.size:
        raise cut_short()
    cols, rows, count = HEADER.unpack_from(data)
    grid = Grid(rows, cols)
    if count > grid.size:  # true of text and workbooks that were merely renamed
        raise Refusal(gettext_noop("This is not an MBF file. If it holds text, rename it to end in .txt."))
    check_size(grid)
    expected = HEADER.size + count * PLACE.size
    if len(data) < expected:
        raise cut_short()
    if len(data) > expected:
        raise Refusal(
            gettext_noop("This MBF file goes on after its last mine: it has %(found)d bytes instead of %(expected)d."),
            found=len(data),
            expected=expected,
        )
    layout = Layout.from_mines(grid, _mines(grid, data[HEADER.size :]))
    check_mines(layout)
    return layout


def _mines(grid: Grid, places: bytes) -> set[int]:
    mines: set[int] = set()
    for col, row in PLACE.iter_unpack(places):
        if row >= grid.rows or col >= grid.cols:
            raise Refusal(
                gettext_noop(
                    "This MBF file has a mine outside the board, at row %(row)d, column %(col)d (counting from 0)."
                ),
                row=row,
                col=col,
            )
        if grid.cell(row, col) in mines:
            raise Refusal(
                gettext_noop("This MBF file has two mines at row %(row)d, column %(col)d (counting from 0)."),
                row=row,
                col=col,
            )
        mines.add(grid.cell(row, col))
    return mines
