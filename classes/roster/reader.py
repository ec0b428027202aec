"""Finding the pupils in a pasted or uploaded class list."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from classes.roster import columns
from classes.roster.rows import EXCERPT, HEADER_ROWS, Row, split_text
from classes.roster.words import CHINESE, TITLE, TOTAL, ColumnKind, heading_of, is_header
from classes.roster.workbook import read_workbook
from common.refusal import Refusal, gettext_noop
from common.text_files import DOCUMENTS, OLE, ZIP, decode

MOST_PUPILS = 200
LONGEST_NAME = 80
LONGEST_NUMBER = 30
NAME_PARTS = (ColumnKind.NAME, ColumnKind.FAMILY, ColumnKind.GIVEN, ColumnKind.MIDDLE)

# LEADING matches a number or a bullet typed before a name, and TRAILING a long number typed after one.
LEADING = re.compile(
    r"(?:(?P<number>[(（]?[A-Z]{0,2}\d+(?:[.):、．）]|\b|(?![\x00-\x7f])))|[-*•·] )\s*(?P<name>[^\W\d].*)"
)
TRAILING = re.compile(r"(?P<name>[^\W\d].*?) ?(?<![A-Za-z\d])(?P<number>\d{6,})")
MARKUP = re.compile(r"\s*<(!doctype|\?xml|html|meta|table)\b", re.IGNORECASE)  # some systems export this as ".xls"
ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+")


class ListedPupil(NamedTuple):
    name: str
    number: str = ""


@dataclass(frozen=True)
class Roster:
    pupils: list[ListedPupil]
    skipped: list[Row]  # titles, headers and totals
    unused: list[str]  # each column that was not read, by its heading or its first cell
    sheet: str = ""  # the title of the sheet that was read, if the workbook has several
    hidden_rows: int = 0


def read_file(data: bytes) -> Roster:
    if data.startswith((ZIP, OLE)):
        sheet = read_workbook(data)
        title = "" if sheet.is_alone else sheet.title[:EXCERPT]
        return replace(_read(sheet.rows), sheet=title, hidden_rows=len(sheet.hidden_rows))
    if data.startswith(DOCUMENTS) or (text := decode(data)) is None or MARKUP.match(text):
        raise Refusal(
            gettext_noop("This file is not text or a spreadsheet. Save it as CSV or XLSX, or paste its names.")
        )
    return read_text(text)


def read_text(text: str) -> Roster:
    rows = split_text(text)
    if len(rows) == 1 and len(rows[0].filled) > 2 and not is_header(rows[0].cells) and _only_words(rows[0]):
        rows = [Row(rows[0].line, (name,)) for name in rows[0].filled]  # "Ann, Bo, Cy"
    return _read(rows)


def _read(rows: list[Row]) -> Roster:
    header = next((row for row in rows[:HEADER_ROWS] if is_header(row.cells) and not _is_title(row, rows)), None)
    body = rows[rows.index(header) + 1 :] if header else _below_title(rows)
    body = [
        row for row in body if not (TOTAL.fullmatch(" ".join(row.filled)) or (header and row.cells == header.cells))
    ]
    if not body:
        raise Refusal(gettext_noop("There are no names in this list. Put one on each line."))
    kept = set(body)
    skipped = [row for row in rows if row not in kept]
    if header and len(header.filled) > 1:
        kinds = columns.by_heading(header, body)
        body = [_check_width(row, kinds) for row in body]
    else:
        body = _split_numbers(body) if all(len(row.filled) == 1 for row in body) else body
        kinds, header = columns.by_content(body), None
    # A row with only a running number is a blank line of a printed form.
    pupils = [(row, _pupil(row, kinds)) for row in body if not _is_blank(row, kinds)]
    if not pupils:
        raise Refusal(gettext_noop("There are no names in this list. Put one on each line."))
    for count, (row, pupil) in enumerate(pupils, 1):
        _check(row, pupil, count)
    return Roster([pupil for _, pupil in pupils], skipped, _unused(header, body, kinds))


def _only_words(row: Row) -> bool:
    return not any(char.isdigit() or char == "@" for char in "".join(row.cells))


def _is_title(row: Row, rows: list[Row]) -> bool:
    """Whether the row is one cell, such as "Pupils", that stands above the real header."""
    return len(row.filled) == 1 and any(is_header(other.cells) for other in rows[:HEADER_ROWS] if other.line > row.line)


def _below_title(rows: list[Row]) -> list[Row]:
    """The rows after any titles. A title has a word such as "Class", or is the only line without a number."""
    for index, row in enumerate(rows[:HEADER_ROWS]):
        rest = rows[index + 1 :]
        unnumbered = not _is_numbered(row) and len(rest) > 2 and all(map(_is_numbered, rest))
        is_title = len(row.filled) == 1 and (
            unnumbered or (TITLE.search(row.filled[0]) and not _look_like_titles(rest))
        )
        if not (rest and (is_title or all(map(heading_of, row.filled)))):
            return rows[index:]
    return rows


def _is_numbered(row: Row) -> bool:
    return row.filled[0][0].isdigit() and (len(row.filled) > 1 or bool(LEADING.fullmatch(row.filled[0])))


def _look_like_titles(rest: list[Row]) -> bool:
    """Where pupils are called "Class 7 A", "Class 7 B" and so on, the first is no title."""
    return 2 * sum(bool(TITLE.search(other.filled[0])) for other in rest) > len(rest)


def _split_numbers(rows: list[Row]) -> list[Row]:
    """Split a single column into numbers and names, if most of its names have a number typed beside them."""
    for pattern in (LEADING, TRAILING):
        matches = [pattern.fullmatch(row.filled[0]) for row in rows]
        if 2 * sum(map(bool, matches)) > len(rows):
            return [
                Row(row.line, (match["number"] or "", match["name"]) if match else _unsplit_cells(row.filled[0]))
                for row, match in zip(rows, matches, strict=True)
            ]
    return [Row(row.line, tuple(row.filled)) for row in rows]


def _unsplit_cells(cell: str) -> tuple[str, str]:
    return (cell, "") if columns.RUNNING_NUMBER.fullmatch(cell) else ("", cell)


def _check_width(row: Row, kinds: list[ColumnKind]) -> Row:
    """A row with more cells than the header cannot be lined up with it."""
    if any(row.cells[len(kinds) :]):
        raise Refusal(
            gettext_noop(
                "Line %(line)d (“%(text)s”) has more columns than the header. "
                "Put a comma between columns, and quotation marks around a name that has one."
            ),
            line=row.line,
            text=row.excerpt,
        )
    return row


def _is_blank(row: Row, kinds: list[ColumnKind]) -> bool:
    return all(
        not cell or (kind == ColumnKind.COUNT and columns.RUNNING_NUMBER.fullmatch(cell))
        for cell, kind in zip(row.cells, kinds, strict=False)
    )


def _pupil(row: Row, kinds: list[ColumnKind]) -> ListedPupil:
    parts = [(kind, cell) for kind, cell in zip(kinds, row.cells, strict=False) if kind in NAME_PARTS and cell]
    if all(CHINESE.fullmatch(cell) for _, cell in parts):
        name = "".join(cell for _, cell in sorted(parts, key=lambda part: part[0] != ColumnKind.FAMILY))
    else:
        name = " ".join(cell for _, cell in parts)
    number = row.cell(kinds.index(ColumnKind.NUMBER)) if ColumnKind.NUMBER in kinds else ""
    return ListedPupil(name, number.removesuffix(".0"))  # a spreadsheet may write 12 as 12.0


def _check(row: Row, pupil: ListedPupil, count: int) -> None:
    where = {"line": row.line, "text": row.excerpt}
    if not pupil.name:
        raise Refusal(gettext_noop("Line %(line)d (“%(text)s”) has no name. Add one, or remove the line."), **where)
    if not is_legible(pupil.name + pupil.number):
        raise Refusal(gettext_noop("Line %(line)d (“%(text)s”) has a broken character. Type it again."), **where)
    if ROUNDED.fullmatch(pupil.number):
        raise Refusal(
            gettext_noop(
                "A spreadsheet has rounded the number on line %(line)d (“%(text)s”). "
                "Upload the XLSX file, or format that column as text."
            ),
            **where,
        )
    if len(pupil.name) > LONGEST_NAME or len(pupil.number) > LONGEST_NUMBER:
        raise Refusal(
            gettext_noop(
                "Line %(line)d (“%(text)s”) is too long. A name has up to %(name)d characters, and a number %(number)d."
            ),
            **where,
            name=LONGEST_NAME,
            number=LONGEST_NUMBER,
        )
    if count > MOST_PUPILS:
        raise Refusal(
            gettext_noop("A class has at most %(most)d pupils, and line %(line)d (“%(text)s”) is one too many."),
            **where,
            most=MOST_PUPILS,
        )


def is_legible(text: str) -> bool:
    return not re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd]", text)


def _unused(header: Row | None, rows: list[Row], kinds: list[ColumnKind]) -> list[str]:
    number = kinds.index(ColumnKind.NUMBER) if ColumnKind.NUMBER in kinds else None
    unread = [
        index
        for index, kind in enumerate(kinds)
        if kind in (ColumnKind.OTHER, ColumnKind.NUMBER) and index != number and any(row.cell(index) for row in rows)
    ]
    labelled = [header, *rows] if header else rows
    return [next(Row(row.line, (row.cell(index),)).excerpt for row in labelled if row.cell(index)) for index in unread]
