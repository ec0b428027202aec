"""Guessing what each column of a class list holds, from its heading or else from its cells."""

import re
from collections.abc import Callable

from classes.roster.rows import Row
from classes.roster.words import CHINESE, NAME_COLUMNS, SEX, ColumnKind, heading_of
from common.refusal import Refusal, gettext_noop

RUNNING_NUMBER = re.compile(r"\(?([1-9]\d{0,2})(\.0|[.):、．）])?")
NUMBER = re.compile(r"[A-Za-z]{0,4}-?\d[\d.-]*([Xx]|E\+\d+)?|\d{1,3}([, ]\d{3})+")
DATE = re.compile(r"\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}.*")


def by_heading(header: Row, rows: list[Row]) -> list[ColumnKind]:
    columns = [heading_of(cell) or ColumnKind.OTHER for cell in header.cells]
    if any(columns.count(kind) > 1 for kind in NAME_COLUMNS):
        raise Refusal(
            gettext_noop("Line %(line)d has two columns of names. Put all the pupils in one."), line=header.line
        )
    found = set(columns)
    if ColumnKind.FAMILY in found and ColumnKind.GIVEN not in found:  # beside "Surname", "Name" is the given name
        columns = _replaced(columns, ColumnKind.NAME, ColumnKind.GIVEN)
    if found & (NAME_COLUMNS - {ColumnKind.PERSON}):
        columns = _replaced(columns, ColumnKind.PERSON, ColumnKind.OTHER)
    columns = _replaced(columns, ColumnKind.PERSON, ColumnKind.NAME)
    if ColumnKind.NAME in columns:
        for part in (ColumnKind.FAMILY, ColumnKind.GIVEN, ColumnKind.MIDDLE):
            columns = _replaced(columns, part, ColumnKind.OTHER)
    # "No." may head the school's own numbers.
    return [
        ColumnKind.NUMBER
        if kind == ColumnKind.COUNT and not _mostly(RUNNING_NUMBER.fullmatch, _column(rows, index))
        else kind
        for index, kind in enumerate(columns)
    ]


def by_content(rows: list[Row]) -> list[ColumnKind]:
    cells = [_column(rows, index) for index in range(max(len(row.cells) for row in rows))]
    if sum(map(bool, cells)) == 1:  # with only one column, even "0012" is a name
        return [ColumnKind.NAME if column else ColumnKind.OTHER for column in cells]
    columns = [_kind_of(column) for column in cells]
    named = [index for index, kind in enumerate(columns) if kind == ColumnKind.NAME]
    if len(named) == 2 and _are_name_halves(cells[named[0]], cells[named[1]]):
        columns[named[0]], columns[named[1]] = ColumnKind.FAMILY, ColumnKind.GIVEN
    elif len(named) != 1:
        widest = max(rows, key=lambda row: len(row.filled))
        raise Refusal(
            gettext_noop(
                "Line %(line)d (“%(text)s”) has several columns, and it is not clear which is the name. "
                "Put one name on each line, or add a header such as Name, or Family name and Given name."
            ),
            line=widest.line,
            text=widest.excerpt,
        )
    return columns


def _kind_of(cells: list[str]) -> ColumnKind:
    if not cells or _mostly(SEX.fullmatch, cells) or _mostly(lambda cell: "@" in cell or DATE.fullmatch(cell), cells):
        return ColumnKind.OTHER
    if len(cells) > 1 and len(set(cells)) == 1 and re.search(r"班|^(?!.*E\+).*\d", cells[0]):  # the name of the class
        return ColumnKind.OTHER
    if _mostly(RUNNING_NUMBER.fullmatch, cells):
        return ColumnKind.COUNT
    if _mostly(NUMBER.fullmatch, cells):
        return ColumnKind.NUMBER
    return ColumnKind.NAME if _mostly(lambda cell: any(map(str.isalpha, cell)), cells) else ColumnKind.OTHER


def _are_name_halves(first: list[str], second: list[str]) -> bool:
    """Whether two columns are family and given names, and not two lists of pupils, or names and remarks."""
    if _mostly(CHINESE.fullmatch, first):
        return _mostly(lambda cell: len(cell) == 1, first)
    return not (_mostly(lambda cell: " " in cell, first) or 2 * len(second) <= len(first))


def _column(rows: list[Row], index: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(index))]


def _mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _replaced(columns: list[ColumnKind], old: ColumnKind, new: ColumnKind) -> list[ColumnKind]:
    return [new if kind == old else kind for kind in columns]
