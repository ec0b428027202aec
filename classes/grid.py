"""A class's marks as a grid of pupils by assignments, for the marks page and for spreadsheets."""

from collections.abc import Iterator
from functools import cache

from django.urls import reverse
from django.utils import timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from classes.marks import FINISHED, Marks, assignments_of, roster_of
from classes.models import SchoolClass
from games.models import PUBLIC_ID_LENGTH


class MarksGrid:
    def __init__(self, school_class: SchoolClass) -> None:
        self.roster = roster_of(school_class)
        self.assignments = assignments_of(school_class)
        self.marks = Marks(self.assignments, [pupil.player_id for pupil, _label in self.roster])

    def html_rows(self) -> SafeString:
        """The table's rows as HTML. They are built here because a template takes seconds for 20,000 cells."""
        some_id = "x" * PUBLIC_ID_LENGTH
        games = escape(reverse("games:game", args=[some_id]).removesuffix(f"{some_id}/"))
        escaped = cache(escape)
        rows = []
        for pupil, label in self.roster:
            page, marks = escape(pupil.get_absolute_url()), self.marks.row(pupil.player_id)
            head = format_html(
                '<th scope="row"><a href="{}"><bdi>{}</bdi></a><small>{}</small></th>', page, pupil.name, label
            )
            cells = [
                f'<td class="{state}{" late" if late else ""}">'
                f'<a href="{f"{games}{game}/" if game else f"{page}#{assignment.public_id}"}">{escaped(text)}</a></td>'
                for assignment, (state, text, late, game, _may_retry) in zip(self.assignments, marks, strict=True)
            ]
            finished = sum(mark.state in FINISHED for mark in marks)
            rows.append(f'<tr>{head}<td class="number">{finished}</td>{"".join(cells)}</tr>')
        return mark_safe("\n".join(rows))

    @property
    def _has_labels(self) -> bool:
        return any(label for _pupil, label in self.roster)

    def header(self) -> list[str]:
        """An assignment with no title of its own gets its day, to tell it from others like it."""
        titles = [each.title or f"{each} ({timezone.localdate(each.due_at)})" for each in self.assignments]
        return [_("Pupil"), *([_("Pupil number")] if self._has_labels else []), *titles, _("Finished"), _("Late")]

    def rows(self) -> Iterator[list[object]]:
        has_labels = self._has_labels
        for pupil, label in self.roster:
            marks = self.marks.row(pupil.player_id)
            sums = [sum(mark.state in FINISHED for mark in marks), sum(mark.late for mark in marks)]
            yield [pupil.name, *([label] if has_labels else []), *(mark.text for mark in marks), *sums]
