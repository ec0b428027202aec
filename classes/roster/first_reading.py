"""The choices that a preview starts with: what each column holds, and which rows are pupils."""

import re
from itertools import takewhile
from typing import NamedTuple

from classes.roster.columns import DIGIT, NUMBER, SheetColumn, guess_columns
from classes.roster.reader import NAME_PARTS, NO_NAMES, Column, fault_in, pupil_in
from classes.roster.rows import HEADER_ROWS, Row, Sheet
from classes.roster.words import A_PUPIL, CJK, REMARK, ROLE, STAFF, SUMMARY, header_score, heading_of
from common.refusal import Refusal, gettext_noop

# The first matches a number or a bullet typed before a name, and the second a long number typed after one.
NUMBERED = (
    re.compile(r"(?:(?P<number>[(（]?[A-Z]{0,2}\d+(?:[.):、．）]|\b|(?![\x00-\x7f])))|[-*•·] )\s*(?P<name>[^\W\d].*|)"),
    re.compile(r"(?P<name>[^\W\d].*?) ?(?<![A-Za-z\d])(?P<number>\d{6,})"),
)


class Reading(NamedTuple):
    rows: list[Row]
    header: Row | None
    columns: list[Column]
    ticked: set[int]  # the places in `rows` of those that are pupils
    doubt: Refusal | None  # why nobody should act on this reading without looking at it


def first_reading(sheet: Sheet) -> Reading:
    if not sheet.rows:
        raise Refusal(NO_NAMES)
    rows = _split_numbers(sheet.rows)
    header = _find_header(rows)
    stacked = header and _stack_blocks(rows, header)
    if stacked:
        rows, header = stacked
    below = rows[rows.index(header) + 1 :] if header else rows
    body = [row for row in below if not (row.hidden or SUMMARY.fullmatch(" ".join(row.filled)) or _is_header(row))]
    columns = [_column(at, header, body) for at in range(max(len(row.cells) for row in rows))]
    kinds, is_clear = guess_columns(columns)
    if stacked and kinds[0] in NAME_PARTS:  # with no number before its names, the second block may hold parents
        is_clear = False
    others = [column for column in columns if kinds[column.place] not in NAME_PARTS]
    strays = _staff(body, others) | _unlike_the_rest(body, others, has_header=header is not None)
    pupils = _once_each([row for row in body if row not in strays], kinds)
    doubt = _doubt(body, None if sheet.titles else header, kinds, is_clear)
    return Reading(rows, header, kinds, {at for at, row in enumerate(rows) if row in pupils}, doubt)


def _split_numbers(rows: list[Row]) -> list[Row]:
    """Split a single column into numbers and names, if half of its names have a number typed beside them."""
    if any(len(row.filled) > 1 for row in rows):
        return rows
    for pattern in NUMBERED:
        found = [None if REMARK.search(row.filled[0]) else pattern.fullmatch(row.filled[0]) for row in rows]
        if 2 * sum(bool(match and match["name"]) for match in found) >= len(rows):
            return [
                row._replace(cells=(match["number"] or "", match["name"]) if match else ("", *row.filled))
                for row, match in zip(rows, found, strict=True)
            ]
    return [row._replace(cells=tuple(row.filled)) for row in rows]


def _find_header(rows: list[Row]) -> Row | None:
    """The row near the top with the most headings. Atop a column of roles, "Student" needs two more beside it."""
    header = max(rows[:HEADER_ROWS], key=lambda row: header_score(row.filled))
    columns = (_column(at, header, rows[rows.index(header) :]) for at in range(len(header.cells)))
    is_role = any(column.heading == "pupil" and column.mostly(ROLE.fullmatch) for column in columns)
    return header if header_score(header.filled) > (2 if is_role else 0) else None


def _stack_blocks(rows: list[Row], header: Row) -> tuple[list[Row], Row] | None:
    """To fit a page, a list may go on in a second block to the right, under the same headings. Put that below."""
    first = header.filled[0]
    starts = [at for at, cell in enumerate(header.cells) if cell == first]
    width = starts[1] - starts[0] if len(starts) > 1 else 0
    if not width or len({tuple(filter(None, header.cells[at : at + width])) for at in starts}) > 1:
        return None
    top = rows.index(header)
    header = header._replace(cells=header.cells[starts[0] : starts[1]])
    blocks = [row._replace(cells=row.cells[at : at + width]) for at in starts for row in rows[top + 1 :]]
    return [*rows[:top], header, *(row for row in blocks if row.filled)], header


def _is_header(row: Row) -> bool:
    """A printed list repeats its header on each page."""
    return all(map(heading_of, row.filled)) and header_score(row.filled) > 0


def _column(place: int, header: Row | None, rows: list[Row]) -> SheetColumn:
    cells = [cell for row in rows if (cell := row.cell(place))]
    return SheetColumn(place, heading_of(header.cell(place)) if header else "", cells)


def _staff(body: list[Row], others: list[SheetColumn]) -> set[Row]:
    """The word "Teacher" counts only in a column of roles, since elsewhere it may be a parent's job."""
    roles = [each for each in others if each.heading == "role" or any(map(A_PUPIL.fullmatch, each.cells))]
    staff = {row for row in body if any(STAFF.fullmatch(row.cell(column.place)) for column in roles)}
    # Where most rows say "Student", any other role is staff too. A Chinese list puts pupils' own duties there.
    for column in (each for each in roles if 2 * len(list(filter(A_PUPIL.search, each.cells))) >= len(body)):
        other_roles = {cell for cell in column.cells if not (A_PUPIL.search(cell) or CJK.match(cell))}
        staff |= {row for row in body if row.cell(column.place) in other_roles}
    return staff


def _unlike_the_rest(body: list[Row], others: list[SheetColumn], *, has_header: bool) -> set[Row]:
    """The rows that lack what the other rows have. `others` are the columns that hold no name."""
    remarks = {row for row in body if REMARK.search(row.filled[0])}
    if len(remarks) == len(body):  # these pupils are called "Class 7 A", "Class 7 B" and so on
        remarks = set()
    # Marks say nothing here: a pupil may have none, and "Points Possible" has them all.
    marks = [each for each in others if has_header and not each.heading and each.mostly(NUMBER.fullmatch)]
    usual = [each for each in others if 2 * len(each.cells) >= len(body) and each not in marks]
    if not usual:
        return {*takewhile(remarks.__contains__, body), *takewhile(remarks.__contains__, reversed(body))}
    bare = {row for row in body if not any(row.cell(column.place) for column in usual)}
    strays = bare if len(usual) > 1 else bare & remarks  # one empty cell may be only a newcomer's number
    if len(body) > 2:
        # Above the first whole row stand titles, or a second header such as "Points", which has more than a name.
        above = takewhile(bare.__contains__, body)
        strays |= {row for row in above if not has_header or any(row.cell(column.place) for column in others)}
        # A header in a language that is not known has no digits where the rows below it have.
        tops = [body[0].cell(column.place) for column in usual if column.mostly(DIGIT.search)]
        if not has_header and tops and all(top and not DIGIT.search(top) for top in tops):
            strays.add(body[0])
    return strays


def _once_each(rows: list[Row], kinds: list[Column]) -> set[Row]:
    """The rows that name a pupil. One with a number is taken once, though the list has a row for each course."""
    needs_name = bool(set(kinds) & set(NAME_PARTS))  # otherwise the teacher has yet to choose the column
    kept: dict[object, Row] = {}
    for row in rows:
        pupil = pupil_in(row, kinds)
        has_name = pupil.name not in ("", "0")  # a formula shows 0 for an empty cell
        if (has_name or not needs_name) and not SUMMARY.fullmatch(pupil.name):
            kept.setdefault(pupil if pupil.number else row, row)
    return set(kept.values())


def _doubt(body: list[Row], text_header: Row | None, kinds: list[Column], is_clear: bool) -> Refusal | None:
    for row in body:
        pupil = pupil_in(row, kinds)
        if not is_clear and len(row.filled) > 1:
            message = gettext_noop("On line %(line)d (“%(text)s”), it is not clear which is the name.")
            return Refusal(message, line=row.line, text=row.excerpt)
        if text_header and len(text_header.filled) > 1 and any(row.cells[len(text_header.cells) :]):
            message = gettext_noop(
                "Line %(line)d (“%(text)s”) has more columns than the header. "
                "Put a comma between columns, and quotation marks around a name that has one."
            )
            return Refusal(message, line=row.line, text=row.excerpt)
        if not pupil.name and NUMBER.fullmatch(pupil.number) and set(kinds) & set(NAME_PARTS):
            return fault_in(row, pupil)
    return None
