"""A board as text. Titles and column numbers may stand above its rows, and nothing may follow them."""

from collections import Counter
from collections.abc import Sequence

from common.refusal import Refusal, gettext_noop
from common.typed import excerpt
from games.mines.files.heading import check_column_numbers, check_first_row, check_title, column_numbers
from games.mines.files.limits import check_mines, check_size
from games.mines.files.lines import BINARY, MARKS, TextLine, split_lines
from games.mines.layout import MINE, SAFE, Layout


def write_text(layout: Layout) -> str:
    return "".join(f"{row}\n" for row in layout.rows)


def read_text(text: str) -> Layout:
    lines = split_lines(text)
    marks, start = _find_board(lines)
    titles, rows = lines[:start], lines[start:]
    if marks == BINARY:
        _check_unnumbered(titles, rows)
    header = titles.pop() if marks != BINARY and titles and column_numbers(titles[-1]) else None
    numbered = marks != BINARY and 2 * sum(row.row_number is not None for row in rows) > len(rows)

    cells = [_cells(row, row.unnumbered if numbered else row.words, marks) for row in rows]
    _check_safe_cells_marked(cells, marks)
    _check_no_gaps(rows)
    if not numbered:
        _check_no_empty_rows(rows)
    _check_widths(rows, [len(row) for row in cells])
    layout = Layout.from_rows(cells)
    for title in reversed(titles):  # a mistyped first row is the last of these
        check_title(title, marks, layout.grid)
    if numbered:
        _check_row_numbers(rows)
    check_size(layout.grid)
    if header:
        check_column_numbers(header, layout.grid.cols)
    else:
        check_first_row(rows[0], rows[1:])
    check_mines(layout)
    return layout


def _find_board(lines: Sequence[TextLine]) -> tuple[str, int]:
    """The pair of marks that most lines are written in, and the index of the first such line."""
    shares = {marks: [_share(line, marks) for line in lines] for marks in MARKS}
    for enough in (1, 0.5):  # if no row is faultless, take a faulty one, so that the refusal can name its fault
        found = {marks: [at for at, share in enumerate(shares[marks]) if share >= enough] for marks in MARKS}
        marks = max(MARKS, key=lambda marks: (len(found[marks]), sum(shares[marks])))
        if found[marks]:
            return marks, found[marks][0]
    raise Refusal(
        gettext_noop(
            "No board was found. Write one row on each line, "
            "with * for a mine and . for a safe cell (or x and ., O and P, or 1 and 0)."
        )
    )


def _share(line: TextLine, marks: str) -> float:
    """How much of a line, after any row number, is in these marks."""
    words = [word.upper() for word in line.unnumbered or line.words]
    # Words are counted as well as characters, so that one long note beside a row does not outweigh its cells.
    return max(sum(map(cells.count, marks)) / len(cells) for cells in ("".join(words), words))


def _check_unnumbered(titles: Sequence[TextLine], rows: Sequence[TextLine]) -> None:
    """Among 1 and 0, a row or column number cannot be told from a cell."""
    headers = [line for line in titles if "".join(column_numbers(line)).startswith(("012", "12"))]
    numbers = [row.row_number for row in rows]
    counted = 2 in numbers and numbers in (list(range(len(rows))), list(range(1, len(rows) + 1)))
    two_numbered_columns = rows[0].words == ("0", "1") and {len(row.words) for row in rows[1:]} == {3}
    if headers or counted or two_numbered_columns:
        raise Refusal(
            gettext_noop(
                "Line %(line)d seems to hold row or column numbers, which are ambiguous in a board of "
                "1 and 0. Remove the numbers, or write the board with * and . instead."
            ),
            line=(headers or rows)[0].number,
        )


def _cells(row: TextLine, words: Sequence[str], marks: str) -> str:
    mine, safe = marks[0], marks[1]
    meanings = {mine: MINE, mine.lower(): MINE, safe: SAFE, safe.lower(): SAFE}
    cells = words[0] if len(words) == 1 else words
    for cell in cells:
        if cell not in meanings:
            raise Refusal(
                gettext_noop(
                    "Line %(line)d has “%(text)s” where a cell should be. "
                    "In this board each cell is %(mine)s (a mine) or %(safe)s (safe), "
                    "and nothing may follow the last row."
                ),
                line=row.number,
                text=excerpt(cell),
                mine=mine,
                safe=safe,
            )
    return "".join(meanings[cell] for cell in cells)


def _check_row_numbers(rows: Sequence[TextLine]) -> None:
    from_zero = rows[0].row_number == 0 or (rows[0].row_number != 1 and rows[1:] and rows[1].row_number == 1)
    for expected, row in enumerate(rows, start=0 if from_zero else 1):
        if row.row_number != expected:
            raise Refusal(
                gettext_noop(
                    "Line %(line)d should begin with the row number %(expected)d. A row may be missing or repeated."
                ),
                line=row.number,
                expected=expected,
            )


def _check_safe_cells_marked(cells: Sequence[str], marks: str) -> None:
    """A sheet with only its mines filled in does not tell where the board ends."""
    if not any(SAFE in row for row in cells):
        raise Refusal(
            gettext_noop("This board has no safe cell. Empty cells are not read: put %(safe)s in every safe cell."),
            safe=marks[1],
        )


def _check_no_empty_rows(rows: Sequence[TextLine]) -> None:
    for row in rows[1:]:
        if row.empty_row:
            raise Refusal(
                gettext_noop(
                    "Line %(line)d is an empty row inside the board. It could be a gap or a row of safe cells: "
                    "remove it, or fill it in."
                ),
                line=row.empty_row,
            )


def _check_no_gaps(rows: Sequence[TextLine]) -> None:
    """Empty spreadsheet columns may surround the board, but not enter it or shift one row."""
    spread = [(row, filled) for row in rows if len(filled := row.filled) > 1]
    margin = min((filled[0] for _, filled in spread), default=0)
    for row, filled in spread:
        if filled[-1] - margin >= len(filled):
            raise Refusal(
                gettext_noop("Line %(line)d has an empty cell. Mark every cell as a mine or as safe."),
                line=row.number,
            )


def _check_widths(rows: Sequence[TextLine], widths: Sequence[int]) -> None:
    [(usual, _)] = Counter(widths).most_common(1)
    for row, width in zip(rows, widths, strict=True):
        if width != usual:
            raise Refusal(
                gettext_noop(
                    "The row on line %(line)d has length %(found)d, but the row on line %(other)d has "
                    "length %(expected)d. All rows must have the same number of cells."
                ),
                line=row.number,
                found=width,
                other=rows[widths.index(usual)].number,
                expected=usual,
            )
