from datetime import UTC, datetime
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from common.typed import visible


class LineField(forms.CharField):
    """One line of text that can be seen, and so can stand in a title or in the subject of an e-mail."""

    def to_python(self, value: Any) -> str:
        line = " ".join((super().to_python(value) or "").split())
        if line and not (visible(line).strip() and visible(line).isprintable()):
            raise ValidationError(_("This has a broken character. Type it again."))
        return line


class LocalDateTimeField(forms.DateTimeField):
    """A time in the site's zone. When the clocks go back, a time that comes twice means the first of the two.

    Django would refuse that time, even where the form itself had offered it.
    """

    widget = forms.DateTimeInput(attrs={"type": "datetime-local"}, format="%Y-%m-%dT%H:%M")

    def to_python(self, value: Any) -> datetime | None:
        try:
            return super().to_python(value)
        except ValidationError as error:
            if error.code != "ambiguous_timezone" or not error.params:
                raise
            typed: datetime = error.params["datetime"]
            first = timezone.make_aware(typed).astimezone(UTC)
            if timezone.make_naive(first) != typed:  # The clocks go forward, and skip this time.
                raise
            return first
