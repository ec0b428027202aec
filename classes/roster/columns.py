"""What each column holds: by its heading or, with no header, by what is in it."""

import re
from collections.abc import Callable

from classes.roster.rows import Row
from classes.roster.words import CHINESE, NAMING, SEX, Holds, heading_of
from common.refusal import Refusal, gettext_noop

COUNTING = re.compile(r"\(?([1-9]\d{0,2})(\.0|[.):、．）])?")
NUMBER = re.compile(r"[A-Za-z]{0,4}-?\d[\d.-]*([Xx]|E\+\d+)?|\d{1,3}([, ]\d{3})+")
DATE = re.compile(r"\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}.*")


def by_heading(header: Row, rows: list[Row]) -> list[Holds]:
    columns = [heading_of(cell) or Holds.OTHER for cell in header.cells]
    if any(columns.count(holds) > 1 for holds in NAMING):
        raise Refusal(
            gettext_noop("Line %(line)d has two columns of names. Put all the pupils in one."), line=header.line
        )
    found = set(columns)
    if Holds.FAMILY in found and Holds.GIVEN not in found:  # "Name" and "Surname"
        columns = _changed(columns, Holds.NAME, Holds.GIVEN)
    if found & (NAMING - {Holds.PERSON}):
        columns = _changed(columns, Holds.PERSON, Holds.OTHER)
    columns = _changed(columns, Holds.PERSON, Holds.NAME)
    if Holds.NAME in columns:
        for part in (Holds.FAMILY, Holds.GIVEN, Holds.MIDDLE):
            columns = _changed(columns, part, Holds.OTHER)
    # "No." may head the school's own numbers.
    return [
        Holds.NUMBER if holds == Holds.COUNT and not _mostly(COUNTING.fullmatch, _column(rows, index)) else holds
        for index, holds in enumerate(columns)
    ]


def by_content(rows: list[Row]) -> list[Holds]:
    cells = [_column(rows, index) for index in range(max(len(row.cells) for row in rows))]
    if sum(map(bool, cells)) == 1:  # then even "0012" is a name
        return [Holds.NAME if column else Holds.OTHER for column in cells]
    columns = [_holds(column) for column in cells]
    named = [index for index, holds in enumerate(columns) if holds == Holds.NAME]
    if len(named) == 2 and _are_halves(cells[named[0]], cells[named[1]]):
        columns[named[0]], columns[named[1]] = Holds.FAMILY, Holds.GIVEN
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


def _holds(cells: list[str]) -> Holds:
    if not cells or _mostly(SEX.fullmatch, cells) or _mostly(lambda cell: "@" in cell or DATE.fullmatch(cell), cells):
        return Holds.OTHER
    if len(cells) > 1 and len(set(cells)) == 1 and re.search(r"班|^(?!.*E\+).*\d", cells[0]):  # the class's own name
        return Holds.OTHER
    if _mostly(COUNTING.fullmatch, cells):
        return Holds.COUNT
    if _mostly(NUMBER.fullmatch, cells):
        return Holds.NUMBER
    return Holds.NAME if _mostly(lambda cell: any(map(str.isalpha, cell)), cells) else Holds.OTHER


def _are_halves(first: list[str], second: list[str]) -> bool:
    """Of one name each, and not two pupils side by side or a name and a remark."""
    if _mostly(CHINESE.fullmatch, first):
        return _mostly(lambda cell: len(cell) == 1, first)
    return not (_mostly(lambda cell: " " in cell, first) or 2 * len(second) <= len(first))


def _column(rows: list[Row], index: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(index))]


def _mostly(test: Callable[[str], object], cells: list[str]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)


def _changed(columns: list[Holds], old: Holds, new: Holds) -> list[Holds]:
    return [new if holds == old else holds for holds in columns]
