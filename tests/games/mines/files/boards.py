"""Boards, and the ways in which people spell them."""

from dataclasses import dataclass

import pytest
from hypothesis import strategies as st

from common.refusal import Refusal
from games.mines.grid import MAX_SIDE, MIN_SIDE, Grid
from games.mines.layout import Layout

TITLES = ["Minesweeper", "Homework for class 3B", "三年级扫雷练习", "Week 12: a hard one, good luck!"]


def refusal(read, *args):
    with pytest.raises(Refusal) as caught:
        read(*args)
    return str(caught.value)


@st.composite
def layouts(draw):
    sides = st.integers(MIN_SIDE, 12) | st.sampled_from([MIN_SIDE, 30, MAX_SIDE])
    grid = Grid(draw(sides), draw(sides))
    mines = draw(st.integers(1, 2**grid.size - 2))  # a bit for each cell, never all alike
    return Layout.from_mines(grid, [cell for cell in range(grid.size) if mines >> cell & 1])


@dataclass
class Spelling:
    marks: str
    separator: str
    quote: str
    title: str | None
    first_row: int | None
    first_column: int | None
    padding: int
    line_end: str

    def cells(self, layout):
        return [list(row.translate(str.maketrans("*.", self.marks))) for row in layout.rows]

    def write(self, cells, width):
        lines = [self.line([self.title])] if self.title else []
        if self.first_column is not None:
            numbers = [str(self.first_column + column) for column in range(width)]
            corner = [] if self.first_row is None else [""]
            lines.append(self.line(corner + numbers))
        for index, row in enumerate(cells):
            number = [] if self.first_row is None else [str(self.first_row + index)]
            lines.append(self.line(number + (row if self.separator else ["".join(row)])))
        return self.line_end.join(lines + [self.line([""])] * self.padding)

    def line(self, fields):
        quoted = [self.quote + field + self.quote for field in fields + [""] * self.padding]
        return (self.separator or " ").join(quoted)


@st.composite
def spellings(draw):
    marks = draw(st.sampled_from(["*.", "OP", "op", "x.", "X.", "10", "＊。", "ＯＰ"]))
    first = st.none() if marks == "10" else st.sampled_from([None, 0, 1])
    return Spelling(
        marks=marks,
        separator=draw(st.sampled_from(["", " ", "  ", "\t", ",", ", ", ";", "，"])),
        quote=draw(st.sampled_from(["", '"'])),
        title=draw(st.none() | st.sampled_from(TITLES)),
        first_row=draw(first),
        first_column=draw(first),
        padding=draw(st.integers(0, 2)),
        line_end=draw(st.sampled_from(["\n", "\r\n", "\r", "\n\n"])),
    )
