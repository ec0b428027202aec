"""A position as text: a row for each line, with `#` for a closed cell, `F` for a flag, and the open numbers."""

import re
from collections.abc import Sequence

from common.refusal import Refusal, gettext_noop
from common.typed import excerpt
from games.mines.files.limits import check_size
from games.mines.files.lines import TextLine, split_lines
from games.mines.grid import Grid
from games.mines.rules import FLAG, HIDDEN, Position

MARKS = f"{HIDDEN}{FLAG}012345678"
ROW_END = re.compile("[/／]")
# Other programs write H for a hidden cell, and a question mark is only a note. Brackets come with a list from JSON.
SPELLINGS = str.maketrans({"H": HIDDEN, "h": HIDDEN, "?": HIDDEN, "f": FLAG, "[": "", "]": ""})


def write_view(position: Position, row_end: str) -> str:
    return row_end.join(position.grid.split(position.view))


def read_view(text: str) -> tuple[Grid, str]:
    """The grid and the marks of a typed or pasted position, or raise `Refusal`."""
    lines = split_lines(ROW_END.sub("\n", text))
    _check_no_gaps(lines)
    # A one-line field or a chat turns line breaks into spaces.
    one_line = len(lines) == 1 and max(map(len, lines[0].words)) > 1
    written = lines[0].words if one_line else ["".join(line.words) for line in lines]
    rows = [row for each in written if (row := each.translate(SPELLINGS))]
    if not rows:
        raise Refusal(gettext_noop("Type or paste a position."))
    _check_marks(rows)
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise Refusal(
                gettext_noop("The rows differ in length: %(first)d in row 1, and %(length)d in row %(row)d."),
                first=len(rows[0]),
                length=len(row),
                row=number,
            )
    grid = Grid(len(rows), len(rows[0]))
    check_size(grid)
    return grid, "".join(rows)


def _check_no_gaps(lines: Sequence[TextLine]) -> None:
    """A spreadsheet's empty field could be a 0 or a closed cell, and leaving it out would shift its row."""
    filled = [set(line.filled) for line in lines]
    for number, columns in enumerate(filled, start=1):
        if len(columns) > 1 and (
            columns != set(range(min(columns), max(columns) + 1)) or min(columns) != min(filled[0])
        ):
            raise Refusal(gettext_noop("Row %(row)d has a gap. Write 0 for an empty cell."), row=number)


def _check_marks(rows: Sequence[str]) -> None:
    for number, row in enumerate(rows, start=1):
        for column, mark in enumerate(row, start=1):
            if mark not in MARKS:
                raise Refusal(
                    gettext_noop(
                        "Row %(row)d, column %(col)d has “%(mark)s”. Write # for a closed cell, F for a flag, "
                        "and 0 to 8 for an open cell."
                    ),
                    row=number,
                    col=column,
                    mark=excerpt(mark),
                )
