"""The choices that a preview starts with: what each column holds, and which rows are pupils."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple, TypeVar

from classes.roster.reader import NAME_PARTS, NO_NAMES, Column, fault_in, pupil_in
from classes.roster.rows import HEADER_ROWS, Row, Sheet
from classes.roster.words import CJK, PUPIL, REMARK, SEX, STAFF, SUMMARY, header_score, heading_of
from common.refusal import Refusal, gettext_noop

T = TypeVar("T")

RUNNING_NUMBER = re.compile(r"\(?([1-9]\d{0,2})(\.0|[.):、．）])?")
NUMBER = re.compile(r"[A-Za-z]{0,4}-?\d[\d.-]*([Xx]|E\+\d+)?|\d{1,3}([, ]\d{3})+")
DATE_OR_EMAIL = re.compile(r"\d{1,4}[-/.年]\d{1,2}[-/.月]\d{1,4}.*|[^@]+@.+")
ROLE = re.compile(f"{PUPIL}|{STAFF.pattern}", re.IGNORECASE)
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
    start = rows.index(header) + 1 if header else 0
    body = [row for row in rows[start:] if not (row.hidden or SUMMARY.fullmatch(" ".join(row.filled)))]
    body = [row for row in body if not all(map(heading_of, row.filled)) or not header_score(row.filled)]
    cells = [[cell for row in body if (cell := row.cell(at))] for at in range(max(len(row.cells) for row in rows))]
    headings = [heading_of(header.cell(at)) if header else "" for at in range(len(cells))]
    columns, is_clear = _columns(headings, cells)
    pupils = set(_pupil_rows(body, columns, headings, cells))
    doubt = _doubt(body, header if not sheet.titles else None, columns, is_clear)
    return Reading(rows, header, columns, {at for at, row in enumerate(rows) if row in pupils}, doubt)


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
    """The row near the top with the most headings. "Student" is no heading in a column of roles, nor beside an ID."""
    header = max(rows[:HEADER_ROWS], key=lambda row: header_score(row.filled))
    roles = [at for at, cell in enumerate(header.cells) if heading_of(cell) == "pupil"]
    if any(_mostly(ROLE.fullmatch, [row.cell(at) for row in rows[rows.index(header) :]]) for at in roles):
        return None
    return header if header_score(header.filled) else None


def _columns(headings: list[str], cells: list[list[str]]) -> tuple[list[Column], bool]:
    """What each column holds, and whether that is clear. The cells decide only what the headings leave open."""
    first = {heading: at for at, heading in reversed(list(enumerate(headings))) if cells[at]}
    shapes = {at: _shape(cells[at]) for at, heading in enumerate(headings) if heading in ("", "count")}
    words = [at for at, shape in shapes.items() if shape == "words" and not headings[at]]
    words = [at for at in words if not _mostly(re.compile(r"\d").search, cells[at])] or words
    name, family, given = first.get("name"), first.get("family"), first.get("given")
    is_clear = headings.count("name") < 2
    if family is not None and given is not None:
        name = None
    elif name is not None and (part := given if family is None else family) is not None:
        # Beside "Prénom", "Nom" is the family name. Beside "First name", "Name" may well be the whole of it.
        if _mostly(lambda cell: any(cell in whole and cell != whole for whole in cells[name]), cells[part]):
            family = given = None
        else:
            name, family, given = (None, name, given) if family is None else (None, family, name)
    elif name is None and "pupil" in first and _shape(cells[first["pupil"]]) == "words":
        name, family, given = first["pupil"], None, None
    elif family is not None:
        given = first.get("preferred", next(iter(words), None))
    elif name is None and given is None:
        words = [first["preferred"]] if "preferred" in first else words or [at for at in shapes if len(cells) == 1]
        if len(words) == 2 and _are_halves(cells[words[0]], cells[words[1]]):
            family, given = words if any(map(CJK.fullmatch, cells[words[0]])) else words[::-1]
        elif words and not _mostly(NUMBER.fullmatch, cells[words[0]]):
            name, is_clear = words[0], len(words) == 1
    numbers = [at for at, shape in shapes.items() if shape == "number" and (headings[at] or not _names(headings))]
    chosen = {first.get("number", first.get("id", next(iter(numbers), None))): Column.NUMBER}
    if name is None:
        chosen |= {first.get("middle"): Column.MIDDLE, first.get("second family"): Column.FAMILY}
    chosen |= {name: Column.NAME, family: Column.FAMILY, given: Column.GIVEN}
    return [chosen.get(at, Column.IGNORE) for at in range(len(cells))], is_clear


def _names(headings: list[str]) -> bool:
    return bool({"name", "pupil", "family", "given"} & set(headings))


def _shape(cells: list[str]) -> str:
    same = len(cells) > 1 and len(set(cells)) == 1 and (len(cells) > 2 or re.search(r"班|\d", cells[0]))
    if (same and "E+" not in cells[0]) or any(_mostly(kind.fullmatch, cells) for kind in (SEX, ROLE, DATE_OR_EMAIL)):
        return "other"
    if _mostly(RUNNING_NUMBER.fullmatch, cells):
        return "count"
    if _mostly(NUMBER.fullmatch, cells):
        return "number"
    return "words" if _mostly(lambda cell: any(map(str.isalpha, cell)), cells) else "other"


def _are_halves(first: list[str], second: list[str]) -> bool:
    """Whether two columns are the halves of names, and not two lists of pupils, or names and remarks."""
    if _mostly(CJK.fullmatch, first):
        return _mostly(lambda cell: len(cell) == 1, first)
    return not (_mostly(lambda cell: " " in cell, first) or 2 * len(second) <= len(first))


def _pupil_rows(body: list[Row], columns: list[Column], headings: list[str], cells: list[list[str]]) -> list[Row]:
    """Leave out staff, summaries, a pupil's second row, and a row that lacks what the others have."""
    has_names = bool(set(columns) & set(NAME_PARTS))
    others = [at for at, column in enumerate(columns) if column not in NAME_PARTS]
    roles = [at for at in others if headings[at] == "role" or any(heading_of(cell) == "pupil" for cell in cells[at])]
    marks = [at for at in others if any(headings) and not headings[at] and _mostly(NUMBER.fullmatch, cells[at])]
    usual = [at for at in others if 2 * len(cells[at]) >= len(body) and at not in marks]
    numeric = [at for at in usual if _mostly(re.compile(r"\d|@").search, cells[at])]
    remarks = [row for row in body if REMARK.search(row.filled[0])]
    if len(remarks) == len(body):
        remarks = []  # these pupils are called "Class 7 A", "Class 7 B" and so on
    at_ends = {*takewhile(remarks.__contains__, body), *takewhile(remarks.__contains__, reversed(body))}
    kept: dict[object, Row] = {}
    for row in body:
        pupil = pupil_in(row, columns)
        is_bare = not any(row.cell(at) for at in usual)
        on_top = row == body[0] and not any(headings) and len(body) > 2
        if not (
            (has_names and not pupil.name)
            or SUMMARY.fullmatch(pupil.name)
            or any(STAFF.fullmatch(row.cell(at)) for at in roles)
            or (is_bare and (row in (remarks if usual else at_ends) or len(usual) > 1 or (usual and on_top)))
            or (on_top and numeric and all(row.cell(at) and not re.search(r"\d|@", row.cell(at)) for at in numeric))
        ):
            kept.setdefault(pupil if pupil.number else row, row)
    return list(kept.values())


def _doubt(body: list[Row], text_header: Row | None, columns: list[Column], is_clear: bool) -> Refusal | None:
    for row in body:
        pupil, where = pupil_in(row, columns), {"line": row.line, "text": row.excerpt}
        if not is_clear and len(row.filled) > 1:
            message = gettext_noop("On line %(line)d (“%(text)s”), it is not clear which is the name.")
            return Refusal(message, **where)
        if text_header and len(text_header.filled) > 1 and any(row.cells[len(text_header.cells) :]):
            message = gettext_noop(
                "Line %(line)d (“%(text)s”) has more columns than the header. "
                "Put a comma between columns, and quotation marks around a name that has one."
            )
            return Refusal(message, **where)
        if not pupil.name and NUMBER.fullmatch(pupil.number) and set(columns) & set(NAME_PARTS):
            return fault_in(row, pupil)
    return None


def _mostly(test: Callable[[T], object], items: Sequence[T]) -> bool:
    return 2 * sum(bool(test(item)) for item in items) > len(items)
