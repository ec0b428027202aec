"""Splitting text into rows of cells, at whatever separates its columns."""

import csv
import re
from collections.abc import Iterable

from classes.roster.rows import HEADER_ROWS, LAST_LINE, LONGEST_LINE, MOST_ROWS, Row, rows_of, too_long
from classes.roster.words import CJK, header_score, heading_of
from common.refusal import Refusal, gettext_noop
from common.text_files import LINE_END, WRAPPER_LINE

SEPARATORS = "\t;|,；｜，、"  # in the order tried, from the least likely to be part of a name


def split_text(text: str) -> list[Row]:
    lines = LINE_END.split(text.replace("\x1a", "").removeprefix("\ufeff"))
    if len(lines) > LAST_LINE + 1:
        raise too_long()
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE or "\0" in line:
            raise Refusal(gettext_noop("Line %(line)d cannot be read. Put one name on each line."), line=number)
    lines = ["" if WRAPPER_LINE.fullmatch(line) else line for line in lines]
    filled_lines = [line for line in lines if line.strip()]
    if len(filled_lines) > 2 * MOST_ROWS:
        raise too_long()
    if names := _run_on_names(filled_lines):
        return rows_of((number, [name]) for number, name in enumerate(names, 1))
    if separator := _separator(filled_lines):
        return rows_of(_records(lines, separator))
    spaced = any(all(map(heading_of, line.split())) and len(line.split()) > 1 for line in filled_lines[:HEADER_ROWS])
    if spaced and not any(heading_of(line) for line in filled_lines[:HEADER_ROWS]):
        return rows_of((number, _words(line)) for number, line in enumerate(lines, 1))
    return rows_of((number, [_unquoted(line)]) for number, line in enumerate(lines, 1))


def _run_on_names(lines: list[str]) -> list[str]:
    """The names, if they follow each other along the line: "Ann, Bo, Cy", or Chinese ones with spaces between."""
    words = " ".join(lines).split()
    if len(words) <= 2 * len(lines) or not all(CJK.fullmatch(word) and 1 < len(word) < 5 for word in words):
        words = _cells(lines[0], _separator(lines) or ",") if len(lines) == 1 else []
    are_names = len([word for word in words if word]) > 2 and not re.search(r"[\d@]", "".join(words))
    return words if are_names and not header_score(words[:HEADER_ROWS]) else []


def _separator(lines: list[str]) -> str:
    """The separator that splits a header, or else most lines. Empty if the list has only one column."""
    for separator in SEPARATORS:
        if any(separator in line and header_score(_cells(line, separator)) for line in lines[:HEADER_ROWS]):
            return separator
    if any(heading_of(line) for line in lines[:1]):
        return ""
    for separator in SEPARATORS:
        split = [line for line in lines if len(_cells(line, separator)) > 1]
        if 2 * len(split) > len(lines) and not (separator == "," and all(map(_is_inverted_name, split))):
            return separator
    return "\t" if any("\t" in line.strip() for line in lines) else ""


def _is_inverted_name(line: str) -> bool:
    """Whether the line is one name like "Smith, John", which is kept as it was typed."""
    return line.count(",") == line.count(", ") == 1 and not re.search(r"[\d@\"]|, \w\s*$", line)


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _records(lines: list[str], separator: str) -> Iterable[tuple[int, list[str]]]:
    """Each CSV record with the number of its first line, since a quoted cell may run over several."""
    reader = csv.reader((line + "\n" for line in lines), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            if "".join(lines[start - 1 : reader.line_num]).count('"') % 2 and "\n" in "".join(cells):
                raise csv.Error
            yield start, cells
            start = reader.line_num + 1
    except csv.Error:
        raise Refusal(gettext_noop("Line %(line)d opens a quotation mark that is never closed."), line=start) from None


def _words(line: str) -> list[str]:
    """Split at runs of spaces. If the columns are lined up with wide gaps, a single space is part of a name."""
    return re.split(r"\s{2,}" if re.search(r"\S\s{2,}\S", line) else r"\s+", line.strip())


def _unquoted(line: str) -> str:
    quoted = re.fullmatch(r'\s*"((?:[^"]|"")*)"\s*', line)
    return quoted[1].replace('""', '"') if quoted else line
