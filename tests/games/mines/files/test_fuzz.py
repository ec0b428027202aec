from unicodedata import normalize

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from common.refusal import Refusal
from games.mines.files.mbf import read_mbf, write_mbf
from games.mines.files.text import read_text, write_text
from games.mines.files.upload import read_file
from tests.games.mines.files.boards import layouts, spellings

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030"]
NEARLY_BOARDS = st.lists(st.text('**..OPop0012 ,\t"x', max_size=5), max_size=5).map("\n".join)
NEARLY_MBF = st.lists(st.integers(0, 3), max_size=10).map(bytes)


def assert_playable_or_refused(read, *args):
    try:
        layout = read(*args)
    except Refusal as refused:
        message = str(refused)
    else:
        assert min(layout.grid.rows, layout.grid.cols) >= 2
        assert len(layout.marks) == layout.grid.size
        assert set(layout.marks) == {"*", "."}
        return
    assert message.isprintable()
    assert len(message) < 200


@settings(max_examples=300)
@given(st.text() | NEARLY_BOARDS)
def test_any_text_is_a_playable_board_or_refused(text):
    assert_playable_or_refused(read_text, text)


@settings(max_examples=300)
@given(st.sampled_from(["a.txt", "a.mbf"]), st.binary() | NEARLY_MBF | NEARLY_BOARDS.map(str.encode))
def test_any_file_is_a_playable_board_or_refused(name, data):
    assert_playable_or_refused(read_file, name, data)


@given(layouts())
def test_a_downloaded_board_reads_back(layout):
    assert read_text(write_text(layout)) == layout
    assert read_mbf(write_mbf(layout)) == layout


@settings(max_examples=300)
@given(layouts(), spellings(), st.sampled_from(ENCODINGS))
def test_every_spelling_of_a_board_reads_as_that_board(layout, spelling, encoding):
    text = spelling.write(spelling.cells(layout), layout.grid.cols)
    assert read_file("board.txt", text.encode(encoding)) == layout


@settings(max_examples=400)
@given(layouts(), spellings(), st.data())
def test_one_damaged_cell_or_row_is_refused(layout, spelling, data):
    cells = spelling.cells(layout)
    row = cells[data.draw(st.sampled_from([0, -1]) | st.integers(0, len(cells) - 1))]
    at = data.draw(st.integers(0, len(row) - 1))
    own_marks = normalize("NFKC", spelling.marks).upper()
    typos = [char for char in "x-?27雷*O0" if char.upper() not in own_marks]
    typo = data.draw(st.sampled_from(typos))
    row[:] = data.draw(
        st.sampled_from(
            [
                [*row[:at], typo, *row[at + 1 :]],
                [*row[:at], typo, *row[at:]],
                [*row[:at], "", *row[at + 1 :]],
                [*row[:at], *row[at + 1 :]],
                [*row, row[at]],
                row[: max(at, 1)],
                [typos[0]] * len(row),
            ]
        )
    )
    assume(any(spelling.marks[0] in row for row in cells) or own_marks[1] != ".")  # else the typo is the mine's mark
    with pytest.raises(Refusal):
        read_text(spelling.write(cells, layout.grid.cols))
