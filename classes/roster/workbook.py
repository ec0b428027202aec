"""Finding the sheet of a workbook that holds the class list."""

from classes.roster.child_process import ChildFailed, run_in_child
from classes.roster.rows import HEADER_ROWS
from classes.roster.sheets import Sheet, read_sheets
from classes.roster.words import is_header
from common.refusal import Refusal, gettext_noop

LONGEST_COVER = 5  # rows, of a sheet that stands before the list


def read_workbook(data: bytes) -> Sheet:
    try:
        return run_in_child(_find_list, data)
    except ChildFailed as error:
        raise Refusal(
            gettext_noop(
                "This file cannot be read as a workbook. It may be too large, damaged, or locked with a password. "
                "Copy the names into a new one, or paste them."
            )
        ) from error


def _find_list(data: bytes) -> Sheet:
    """The open sheet, unless it is empty, or is only a cover for a sheet that has a header."""
    sheets = (sheet for sheet in read_sheets(data) if sheet.rows)
    first = next(sheets, Sheet("", [], [], is_alone=True))
    if _has_header(first) or len(first.rows) > LONGEST_COVER:
        return first
    return next(filter(_has_header, sheets), first)


def _has_header(sheet: Sheet) -> bool:
    return any(is_header(row.cells) for row in sheet.rows[:HEADER_ROWS])
