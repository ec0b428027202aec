"""Reading a pupil from a row, once it is known what each column holds."""

import re
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from classes.roster.rows import Row
from classes.roster.words import CJK
from common.refusal import Refusal, gettext_noop

MOST_PUPILS = 200
LONGEST_NAME = 80
LONGEST_NUMBER = 30
NO_NAMES = gettext_noop("There are no names in this list. Put one on each line.")
ROUNDED = re.compile(r"\d([.,]\d+)?E\+\d+")


class Column(StrEnum):
    NAME = "name"
    GIVEN = "given"
    MIDDLE = "middle"
    FAMILY = "family"
    NUMBER = "number"
    IGNORE = "ignore"


NAME_PARTS = (Column.NAME, Column.GIVEN, Column.MIDDLE, Column.FAMILY)


class ListedPupil(NamedTuple):
    name: str
    number: str = ""


def pupil_in(row: Row, columns: Sequence[Column]) -> ListedPupil:
    """The parts of a name keep the sheet's order, but a middle name never comes first, or last after a family name."""
    parts = [(column, cell) for column, cell in zip(columns, row.cells, strict=False) if cell and column in NAME_PARTS]
    if all(CJK.fullmatch(cell) for _, cell in parts):
        name = "".join(cell for _, cell in sorted(parts, key=lambda part: part[0] != Column.FAMILY))
    else:
        if Column.GIVEN in columns and Column.FAMILY in columns[columns.index(Column.GIVEN) :]:
            parts.sort(key=lambda part: NAME_PARTS.index(part[0]))
        name = " ".join(cell for _, cell in parts)
    number = row.cell(columns.index(Column.NUMBER)) if Column.NUMBER in columns else ""
    return ListedPupil(name, number.removesuffix(".0"))  # a spreadsheet may write 12 as 12.0


def fault_in(row: Row, pupil: ListedPupil) -> Refusal | None:
    """Why this row cannot have a card."""
    if not pupil.name:
        message = gettext_noop("Line %(line)d (“%(text)s”) has no name. Add one, or remove the line.")
    elif not is_legible(pupil.name + pupil.number):
        message = gettext_noop("Line %(line)d (“%(text)s”) has a broken character. Type it again.")
    elif ROUNDED.fullmatch(pupil.number):
        message = gettext_noop(
            "A spreadsheet has rounded the number on line %(line)d (“%(text)s”). "
            "Upload the XLSX file, or format that column as text."
        )
    elif len(pupil.name) > LONGEST_NAME or len(pupil.number) > LONGEST_NUMBER:
        message = gettext_noop(
            "Line %(line)d (“%(text)s”) is too long. A name has up to %(name)d characters, and a number %(number)d."
        )
    else:
        return None
    return Refusal(message, line=row.line, text=row.excerpt, name=LONGEST_NAME, number=LONGEST_NUMBER)


def read_pupils(rows: Sequence[Row], columns: Sequence[Column]) -> list[ListedPupil]:
    if not set(columns) & set(NAME_PARTS) or not rows:
        raise Refusal(NO_NAMES)
    pupils = [pupil_in(row, columns) for row in rows]
    if fault := next(filter(None, map(fault_in, rows, pupils)), None):
        raise fault
    if len(rows) > MOST_PUPILS:
        raise Refusal(
            gettext_noop("A class has at most %(most)d pupils, and line %(line)d (“%(text)s”) is one too many."),
            most=MOST_PUPILS,
            line=rows[MOST_PUPILS].line,
            text=rows[MOST_PUPILS].excerpt,
        )
    return pupils


def is_legible(text: str) -> bool:
    return not re.search("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffd]", text)
