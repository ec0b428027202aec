"""The forms that set and change one assignment."""

from datetime import UTC, datetime, timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from classes.access import other_classes
from classes.forms import NameField
from classes.marks import roster_of
from classes.models import LONGEST_TITLE, MOST_DRILLS, Assignment, Kind, Pupil, SchoolClass
from common.fields import LocalDateTimeField
from games.protocol import AnyGameType
from training.lessons.catalogue import lessons_of
from training.registry import drill_patterns

USUAL_SPAN = timedelta(weeks=1)
LONGEST_SPAN = timedelta(days=366)
FURTHEST_AHEAD = 5 * LONGEST_SPAN
USUAL_DRILLS = 10


def usual_due_time(opens_at: datetime | None = None) -> datetime:
    start = max(opens_at, timezone.now()) if opens_at else timezone.now()
    last_minute = timezone.localtime(start + USUAL_SPAN).replace(hour=23, minute=59, second=0, microsecond=0)
    return last_minute.astimezone(UTC)  # If the clocks skip that minute, this gives one that the form takes.


def check_near(moment: datetime) -> None:
    if not timezone.now() - LONGEST_SPAN <= moment <= timezone.now() + FURTHEST_AHEAD:
        raise ValidationError(_("The date must be within the past year or the next five."))


class TickedField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, template_name="classes/parts/ticks.html", **kwargs)  # type: ignore[call-arg]  # not in django-stubs


class SeveralClassesForm(forms.Form):
    """A form that acts on one class, and on any of the teacher's others that are ticked."""

    def offer_classes(self, school_class: SchoolClass, teacher: User) -> None:
        self.school_class = school_class
        self._others = list(other_classes(teacher, school_class))
        others = [(each.public_id, each.name) for each in self._others]
        # The class itself has no box, but a program may name it among the rest.
        field = TickedField(label=_("Also for these classes"), choices=[(school_class.public_id, ""), *others])
        field.widget.choices = others
        self.fields["class"] = field

    def ticked_classes(self) -> list[SchoolClass]:
        return [each for each in self._others if each.public_id in self.cleaned_data["class"]]


class TermsForm(forms.Form):
    """An assignment's title and times."""

    title = NameField(
        label=_("Title"), help_text=_("Optional, up to 80 characters."), max_length=LONGEST_TITLE, required=False
    )
    opens_at = LocalDateTimeField(
        label=_("Opens"),
        help_text=_("Until then pupils see nothing of it. Leave it empty to open it now."),
        required=False,
    )
    due_at = LocalDateTimeField(
        label=_("Due"),
        help_text=_("In the site's time zone. Whoever finishes after this is marked late."),
        required=False,
        initial=usual_due_time,
    )

    def __init__(self, data: QueryDict | None, existing: Assignment | None = None) -> None:
        super().__init__(data)
        self.existing = existing
        if existing is None:
            return
        self.initial = {"title": existing.title, "opens_at": existing.opens_at, "due_at": existing.due_at}
        if existing.kind == Kind.LIVE:
            del self.fields["due_at"]
        # A page that was loaded before the assignment opened still sends the field, and is told if it changed it.
        if existing.kind == Kind.LIVE or (existing.is_open and not self.data.get("opens_at")):
            del self.fields["opens_at"]

    def clean_opens_at(self) -> datetime | None:
        opens_at: datetime | None = self.cleaned_data["opens_at"]
        before, now = self.existing.opens_at if self.existing else None, timezone.now()
        if "opens_at" not in self.data or (before and opens_at == before.replace(second=0, microsecond=0)):
            return before
        if self.existing and self.existing.is_open:
            raise ValidationError(_("This assignment has opened already. Empty this field to save the rest."))
        if opens_at:
            check_near(opens_at)
        return opens_at or (now if before else None)

    def clean_due_at(self) -> datetime:
        """A new due time is in the future. One that has passed may stay as it is, or move to any later time."""
        before, opens_at = self.existing.due_at if self.existing else None, self.cleaned_data.get("opens_at")
        due_at: datetime = self.cleaned_data["due_at"] or before or usual_due_time(opens_at)
        now = timezone.now()
        if opens_at and due_at <= opens_at:
            raise ValidationError(_("The due time must be after it opens."))
        if before and due_at in (before, before.replace(second=0, microsecond=0)):
            return before
        if not (min(before, now) if before else now) < due_at <= max(opens_at or now, now) + LONGEST_SPAN:
            raise ValidationError(_("The due time must be in the future, and within a year."))
        return due_at


class AssignmentForm(TermsForm, SeveralClassesForm):
    """The fields of any new assignment. For a puzzle, the game's own new-game form is shown with it."""

    count = forms.IntegerField(
        label=_("How many drills"), help_text=_("1 to 100"), initial=USUAL_DRILLS, min_value=1, max_value=MOST_DRILLS
    )

    def __init__(
        self, school_class: SchoolClass, teacher: User, kind: Kind, game_type: AnyGameType, data: QueryDict | None
    ) -> None:
        super().__init__(data)
        self.kind, self.game_type, self._roster = kind, game_type, roster_of(school_class)
        self.offer_classes(school_class, teacher)
        self.fields["pupil"] = TickedField(
            label=_("Pupils of this class"),
            help_text=_("Tick nobody to set it for everyone. For those left out it is not missing work."),
            choices=[(pupil.pk, f"{pupil.name} {label}".strip()) for pupil, label in self._roster],
        )
        if kind == Kind.LESSON:
            lessons = [(lesson.slug, lesson.title) for lesson in lessons_of(game_type.key)]
            self.fields["lesson"] = forms.ChoiceField(label=_("Lesson"), choices=lessons)
        if kind == Kind.DRILLS:
            patterns = [("", _("A mix of patterns")), *drill_patterns(game_type.key)]
            self.fields["pattern"] = forms.ChoiceField(label=_("Pattern"), choices=patterns, required=False)
        else:
            del self.fields["count"]

    def pupils(self) -> list[Pupil]:
        return [pupil for pupil, _label in self._roster if str(pupil.pk) in self.cleaned_data["pupil"]]

    def assignment(self) -> Assignment:
        """Not saved, and still without its puzzle."""
        data = self.cleaned_data
        return Assignment(
            school_class=self.school_class,
            kind=self.kind,
            game_key=self.game_type.key,
            title=data["title"],
            opens_at=data["opens_at"],
            due_at=data["due_at"],
            lesson_slug=data.get("lesson", ""),
            count=data.get("count", 0),
            pattern=data.get("pattern", ""),
        )
