"""Guessing what each column of a class list holds, from its heading or else from its cells."""

import re
from collections.abc import Callable
from typing import NamedTuple

from classes.roster.reader import Column
from classes.roster.words import CJK, ROLE, SEX

RUNNING_NUMBER = re.compile(r"\(?([1-9]\d{0,2})(\.0|[.):、．）])?")
NUMBER = re.compile(r"[A-Za-z]{0,4}-?\d[\d.-]*([Xx]|E\+\d+)?|\d{1,3}([, ]\d{3})+")
DATE_OR_EMAIL = re.compile(r"\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}.*|[^@]+@.+")
DIGIT = re.compile(r"\d")


class SheetColumn(NamedTuple):
    place: int
    heading: str  # as `heading_of` gives it
    cells: list[str]  # those below the header that hold something

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(cell)) for cell in self.cells) > len(self.cells)

    @property
    def is_constant(self) -> bool:
        """As the name of the class is. Long numbers that a spreadsheet has rounded only look so."""
        same = len(self.cells) > 1 and len(set(self.cells)) == 1 and "E+" not in self.cells[0]
        return same and (len(self.cells) > 2 or bool(re.search(r"班|\d", self.cells[0])))

    @property
    def holds_numbers(self) -> bool:
        others = self.mostly(RUNNING_NUMBER.fullmatch) or self.mostly(DATE_OR_EMAIL.fullmatch)
        return self.mostly(NUMBER.fullmatch) and not (others or self.is_constant)

    @property
    def holds_names(self) -> bool:
        others = any(self.mostly(kind.fullmatch) for kind in (SEX, ROLE, DATE_OR_EMAIL, NUMBER))
        return self.mostly(lambda cell: any(map(str.isalpha, cell))) and not (others or self.is_constant)


Names = dict[Column, SheetColumn | None]


def guess_columns(columns: list[SheetColumn]) -> tuple[list[Column], bool]:
    """What each column holds, and whether it is clear which has the names."""
    headed = {column.heading: column for column in reversed(columns) if column.cells}
    unknown = [column for column in columns if not column.heading and column.holds_names]
    unknown = [column for column in unknown if not column.mostly(DIGIT.search)] or unknown
    if by_heading := _names_by_heading(headed, unknown):
        names, is_clear = by_heading, sum(column.heading == "name" for column in columns) < 2
    elif len(columns) == 1 and not columns[0].mostly(NUMBER.fullmatch):
        names, is_clear = {Column.NAME: columns[0]}, True
    elif len(unknown) == 2 and _are_halves(*unknown):
        family, given = unknown if any(map(CJK.fullmatch, unknown[0].cells)) else reversed(unknown)
        names, is_clear = {Column.FAMILY: family, Column.GIVEN: given}, True
    else:
        names, is_clear = {Column.NAME: next(iter(unknown), None)}, len(unknown) < 2
    # "No." may head the school's own numbers. Under a heading that is not known, numbers are more likely marks.
    possible = ("count",) if by_heading else ("count", "")
    numbers = (column for column in columns if column.heading in possible and column.holds_numbers)
    number = headed.get("number") or headed.get("id") or next(numbers, None)
    kinds = {column.place: kind for kind, column in {Column.NUMBER: number, **names}.items() if column}
    if Column.FAMILY in names and "second family" in headed:
        kinds[headed["second family"].place] = Column.FAMILY
    return [kinds.get(column.place, Column.IGNORE) for column in columns], is_clear


def _names_by_heading(headed: dict[str, SheetColumn], unknown: list[SheetColumn]) -> Names:
    name, family, given = headed.get("name"), headed.get("family"), headed.get("given")
    if name and (part := family or given) and not (family and given):
        # Beside "Prénom", "Nom" is the family name. Beside "First name", "Name" may well be the whole of it.
        wholes = name.cells
        if not part.mostly(lambda cell: any(cell in whole and cell != whole for whole in wholes)):
            family, given = family or name, given or name
    if not (family and given):
        pupil = headed.get("pupil")
        if whole := name or (pupil if pupil and pupil.holds_names else None):
            return {Column.NAME: whole}
        given = given or headed.get("preferred") or (unknown[0] if family and unknown else None)
    return {Column.FAMILY: family, Column.GIVEN: given, Column.MIDDLE: headed.get("middle")} if family or given else {}


def _are_halves(first: SheetColumn, second: SheetColumn) -> bool:
    """Whether two columns are the halves of names, and not two lists of pupils, or names and remarks."""
    if first.mostly(CJK.fullmatch):
        return first.mostly(lambda cell: len(cell) == 1)
    return not (first.mostly(lambda cell: " " in cell) or 2 * len(second.cells) <= len(first.cells))
