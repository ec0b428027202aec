"""Checks of the lines above a board's rows, which may be titles or column numbers.

Skipping a mistyped row as a title would change the board unnoticed, so a line that could be either is refused.
"""

import re
from collections.abc import Sequence

from common.refusal import Refusal, gettext_noop
from common.typed import excerpt
from games.mines.files.lines import MARKS, TextLine
from games.mines.grid import Grid

DIGITS = re.compile("[0-9]+")
CHINESE_WORD = re.compile("[\u4e00-\u9fff][0-9]?[\u4e00-\u9fff]")


def column_numbers(line: TextLine) -> list[str]:
    """The line's numbers if it looks like column numbers, even wrong ones. Otherwise an empty list."""
    words = list(line.words)
    start = next((at for at, word in enumerate(words) if DIGITS.fullmatch(word)), len(words))
    numbers = words[start:]  # the corner may hold a label
    if not all(DIGITS.fullmatch(word) for word in numbers):
        return []
    if len(words) == 1:
        joined = "".join(numbers)
        return list(joined) if joined in ("01", "12") or joined.startswith(("012", "123")) else []
    return numbers if start == 0 or numbers[:2] in (["0", "1"], ["1", "2"]) else []


def check_column_numbers(line: TextLine, width: int) -> None:
    found = [number.lstrip("0") or "0" for number in column_numbers(line)]
    for first in (0, 1):
        columns = range(first, first + width)
        if found in ([str(column) for column in columns], [str(column % 10) for column in columns]):
            return
    raise Refusal(
        gettext_noop(
            "The column numbers on line %(line)d do not fit a board of width %(width)d. "
            "They must count every column, from 0 or 1."
        ),
        line=line.number,
        width=width,
    )


def check_title(line: TextLine, marks: str, grid: Grid) -> None:
    size = re.fullmatch(r"(\d\d?)[x×*](\d\d?)", "".join(line.words), re.IGNORECASE)
    if size and sorted(map(int, size.groups())) == sorted((grid.rows, grid.cols)):
        return
    if any(_resembles_row(words, marks, grid.cols) for words in (line.words, line.unnumbered) if words):
        raise _title_or_row(line)


def check_first_row(first: TextLine, others: Sequence[TextLine]) -> None:
    """Refuse a first row that may be a title spelt in marks, like "Pop", because it is written unlike the others."""
    if len(first.words) > 1:
        return
    if all(len(row.words) > 1 for row in others):
        raise _title_or_row(first)
    if first.words[0].isalpha() and first.words[0].istitle() and not any(row.words[0].istitle() for row in others):
        raise _title_or_row(first)


def _resembles_row(words: Sequence[str], marks: str, width: int) -> bool:
    words = [word.upper() for word in words]
    chars = "".join(words)
    marked = sum(map(chars.count, marks))
    if 2 * marked >= len(chars) or _longest_run(" ".join(words), marks) >= width:
        return True
    if set(chars) in map(set, MARKS) or set(chars[-width:]) <= set(marks):  # other marks, or a title and a row
        return True
    if len(words) == width and (not set(words).isdisjoint(marks) or len(set(words)) <= 2 < width):
        return True
    if len(chars) == width and 3 * marked >= width:
        return True
    # A line about as long as a row, with few different symbols, may be a row in unknown marks. But two different
    # Chinese characters already make a word.
    chinese_title = CHINESE_WORD.search(chars) and len(set(chars)) == len(chars)
    few_symbols = len(set(chars).difference(marks)) <= 2 and not chinese_title
    return abs(len(chars) - width) <= 1 and (few_symbols or len(words) == len(chars))


def _longest_run(text: str, marks: str) -> int:
    """The most marks in a row, not counting those inside a word or a number."""
    run = f"[{marks}][{marks} ]*"
    runs = re.findall(rf"\b{run}\b" if marks.isalnum() else run, text)
    return max((len(found.replace(" ", "")) for found in runs), default=0)


def _title_or_row(line: TextLine) -> Refusal:
    return Refusal(
        gettext_noop(
            "Line %(line)d (“%(text)s”) could be a title or a mistyped row. Write it like the other rows, or remove it."
        ),
        line=line.number,
        text=excerpt(" ".join(line.words)),
    )
