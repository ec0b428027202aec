from datetime import datetime, timedelta

from django import forms
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from challenges.models import MAX_TITLE
from common.fields import LocalDateTimeField

DEFAULT_SPAN = timedelta(weeks=1)
LONGEST_SPAN = timedelta(days=366)


class ChallengeForm(forms.Form):
    title = forms.CharField(
        label=_("Title"), help_text=_("Optional, up to 80 characters."), max_length=MAX_TITLE, required=False
    )
    closes_at = LocalDateTimeField(
        label=_("Closing time"),
        help_text=_("In the site's time zone, within a year. Left empty, it closes in a week."),
        required=False,
        initial=lambda: timezone.now() + DEFAULT_SPAN,
    )
    allow_guests = forms.BooleanField(
        label=_("Guests may play"),
        help_text=_("Without an account. Guests are never ranked."),
        required=False,
    )

    def clean_closes_at(self) -> datetime:
        now = timezone.now()
        closes_at: datetime = self.cleaned_data["closes_at"] or now + DEFAULT_SPAN
        if not now < closes_at <= now + LONGEST_SPAN:
            raise ValidationError(_("The closing time must be in the future, and within a year."))
        return closes_at
