"""A class's marks as a grid of pupils by assignments, for the marks page and for spreadsheets."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from django.db.models import TextChoices
from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from classes.marks import FINISHED, AnyPupil, Mark, Marks, assignments_of, roster_of
from classes.models import Assignment, Pupil, SchoolClass
from classes.scores import RULES, mean
from classes.sorting import name_key, number_key
from common.spreadsheets import Sheet
from games.models import PUBLIC_ID_LENGTH


class Order(TextChoices):
    LIST = "", gettext_lazy("Your list")
    NAME = "name", gettext_lazy("Name")
    NUMBER = "number", gettext_lazy("Pupil number")
    MEAN = "mean", gettext_lazy("Mean")


class Row(NamedTuple):
    pupil: AnyPupil
    label: str
    marks: list[Mark]
    mean: float | None

    @property
    def finished(self) -> int:
        return sum(mark.state in FINISHED for mark in self.marks)


class MarksGrid:
    def __init__(self, school_class: SchoolClass, order: str = Order.LIST) -> None:
        self.school_class, self.order = school_class, order
        present: Sequence[tuple[AnyPupil, str]] = roster_of(school_class)
        former = [(each, each.number) for each in school_class.former_pupils.exclude(name="")]
        self.assignments = assignments_of(school_class)
        self.marks = Marks(self.assignments, [pupil for pupil, _label in (*present, *former)])
        self.rows = [
            row
            for group in (present, former)  # pupils who have moved come last, whatever the order
            for row in _sorted([self._row(pupil, label) for pupil, label in group], order)
        ]

    def _row(self, pupil: AnyPupil, label: str) -> Row:
        marks = self.marks.row(pupil)
        return Row(pupil, label, marks, mean(mark.score for mark in marks))

    def means(self) -> list[float | None]:
        """Each assignment's."""
        return [mean(mark.score for mark in column) for column in self.marks.columns()]

    def rules(self) -> list[StrOrPromise]:
        kinds = {assignment.kind for assignment in self.assignments}
        return [rule for kind, rule in RULES.items() if kind in kinds]

    def html_rows(self) -> SafeString:
        """The table's rows as HTML. They are built here because a template takes seconds for 20,000 cells."""
        some_id = "x" * PUBLIC_ID_LENGTH
        games = escape(reverse("games:game", args=[some_id]).removesuffix(f"{some_id}/"))
        escaped = cache(escape)
        rows = []
        for row in self.rows:
            # A colleague may no longer see the account of a pupil who has moved, so that row has no links.
            page = escape(row.pupil.get_absolute_url()) if isinstance(row.pupil, Pupil) else ""
            cells = [_row_heading(row, page), f'<td class="number mean">{"" if row.mean is None else row.mean}</td>']
            cells.append(f'<td class="number">{row.finished}</td>')
            for assignment, mark in zip(self.assignments, row.marks, strict=True):
                content = escaped(mark.text) if mark.score is None else f"<b>{mark.score}</b> {escaped(mark.text)}"
                if page and mark.is_set:
                    link = f"{games}{mark.game}/" if mark.game else f"{page}#{assignment.public_id}"
                    content = f'<a href="{link}">{content}</a>'
                cells.append(f'<td class="{mark.state}{" late" if mark.late else ""}">{content}</td>')
            rows.append(f"<tr>{''.join(cells)}</tr>")
        return mark_safe("\n".join(rows))

    def marks_sheet(self) -> Sheet:
        cells = [
            [*(mark.text for mark in row.marks), row.finished, sum(mark.late for mark in row.marks)]
            for row in self.rows
        ]
        return self._sheet(_("Marks"), [_("Finished"), _("Late")], cells)

    def scores_sheet(self) -> Sheet:
        cells = [[*(mark.score for mark in row.marks), row.mean] for row in self.rows]
        return self._sheet(_("Scores"), [_("Mean")], cells)

    def _sheet(self, title: str, last_headings: list[str], cells: Sequence[Sequence[object]]) -> Sheet:
        has_labels = any(row.label for row in self.rows)
        first_headings = [_("Pupil"), _("Pupil number")] if has_labels else [_("Pupil")]
        rows = [
            [row.pupil.name, *([row.label] if has_labels else []), *values]
            for row, values in zip(self.rows, cells, strict=True)
        ]
        return Sheet(title, [*first_headings, *map(_heading, self.assignments), *last_headings], rows)


def _sorted(rows: list[Row], order: str) -> list[Row]:
    """The highest mean comes first. Pupils with no number or no mean come last, and ties keep the list's order."""
    match order:
        case Order.NAME:
            return sorted(rows, key=lambda row: name_key(row.pupil.name))
        case Order.NUMBER:
            return sorted(rows, key=lambda row: (not row.pupil.number, number_key(row.pupil.number)))
        case Order.MEAN:
            return sorted(rows, key=lambda row: (row.mean is None, -(row.mean or 0)))
    return rows


def _heading(assignment: Assignment) -> str:
    """An assignment with no title of its own gets its day, to tell it from others like it."""
    return assignment.title or f"{assignment} ({timezone.localdate(assignment.due_at)})"


def _row_heading(row: Row, page: str) -> SafeString:
    if page:
        name = format_html('<a href="{}"><bdi>{}</bdi></a>', page, row.pupil.name)
    else:
        name = format_html('<bdi>{}</bdi> <span class="tag">{}</span>', row.pupil.name, _("moved"))
    return format_html('<th scope="row">{}<small>{}</small></th>', name, row.label)
