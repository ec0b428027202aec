"""The forms that set a unit, and that move assignments past a holiday."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from classes import schedule
from classes.assignment_forms import SeveralClassesForm, TickedField, check_near
from classes.models import Assignment, SchoolClass
from classes.schedule import Schedule
from classes.services.units import Again

LONGEST_HOLIDAY = 15  # weeks


class DayField(forms.DateField):
    widget = forms.DateInput(attrs={"type": "date"}, format="%Y-%m-%d")

    def validate(self, value: Any) -> None:
        super().validate(value)
        if value:
            check_near(schedule.midnight(value))


class HolidayForm(SeveralClassesForm):
    holiday_on = DayField(label=_("First day of the holiday"))
    holiday_weeks = forms.IntegerField(label=_("How many weeks"), initial=1, min_value=1, max_value=LONGEST_HOLIDAY)

    def __init__(self, school_class: SchoolClass, teacher: User, data: QueryDict | None) -> None:
        super().__init__(data)
        self.offer_classes(school_class, teacher)

    def clean(self) -> None:
        first_day, weeks = self.cleaned_data.get("holiday_on"), self.cleaned_data.get("holiday_weeks")
        if first_day and weeks and first_day + timedelta(weeks=weeks) <= timezone.localdate():
            self.add_error("holiday_on", _("That holiday is over."))

    def classes(self) -> list[SchoolClass]:
        return [self.school_class, *self.ticked_classes()]


class UnitForm(HolidayForm):
    """Sets a schedule from a date. `weeks` has it as it would be set, so that the page can show its dates."""

    starts_on = DayField(label=_("First day"))
    again = forms.ChoiceField(  # type: ignore[call-arg]  # django-stubs lacks `template_name`
        label=_("Work that is set already"),
        choices=Again,
        required=False,
        widget=forms.RadioSelect,
        template_name="forms/radios.html",
    )

    def __init__(self, school_class: SchoolClass, teacher: User, source: Schedule, data: QueryDict | None) -> None:
        super().__init__(school_class, teacher, data)
        self._source = source
        self.fields["holiday_on"].required = self.fields["holiday_weeks"].required = False
        keys = [week.key for week in source] + [item.key for week in source for item in week.items]
        self.fields["skip"] = TickedField(label=_("Leave out"), choices=[(key, key) for key in keys])
        self.initial["starts_on"] = _usual_start(source)
        self.weeks = schedule.moved(source, school_class, self.initial["starts_on"], self["skip"].value() or ())

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        data = self.cleaned_data
        self.weeks = schedule.moved(self._source, self.school_class, data["starts_on"], data["skip"])
        assignments = self.assignments()
        if not assignments:
            raise ValidationError(_("Everything is left out, so there is nothing to set."))
        if data["holiday_on"]:
            shown = (item.assignment for week in self.weeks if week.kept for item in week.items)
            schedule.clear_holiday(shown, data["holiday_on"], data["holiday_weeks"] or 1)
        if overdue := next((each for each in assignments if each.is_due), None):
            words = _("“%(title)s” would be overdue already. Choose a later day, or leave it out.")
            self.add_error("starts_on", words % {"title": overdue})

    def assignments(self) -> list[Assignment]:
        return [item.assignment for week in self.weeks if week.kept for item in week.items if item.kept]


def _usual_start(source: Schedule) -> date:
    """A parallel class gets the same dates. Once any have passed, the work keeps only its days of the week."""
    first_day = timezone.localdate(source[0].opening)
    if any(item.assignment.is_due for week in source for item in week.items):
        return schedule.next_weekday(first_day.weekday())
    return first_day
