"""Times that are typed, or offered by a form, on the days when the clocks change."""

from datetime import UTC, datetime

import pytest
import time_machine
from django.core.exceptions import ValidationError
from django.utils import timezone

from challenges.forms import ChallengeForm
from classes.assignment_forms import TermsForm
from common.fields import LocalDateTimeField


@pytest.mark.parametrize(
    ("form", "name", "zone", "now", "meant"),
    [
        (ChallengeForm, "closes_at", "Europe/London", "2025-10-19 00:30Z", "2025-10-26 00:30Z"),
        (TermsForm, "due_at", "America/Santiago", "2025-03-29 15:00Z", "2025-04-06 02:59Z"),
        (TermsForm, "due_at", "America/Nuuk", "2025-03-22 15:00Z", "2025-03-30 01:59Z"),
    ],
)
def test_a_form_takes_the_time_that_it_offers(form, name, zone, now, meant):
    with timezone.override(zone), time_machine.travel(datetime.fromisoformat(now), tick=False):
        offered = form(None)[name]
        sent = form({name: offered.field.widget.format_value(offered.value())})
        assert not sent.errors
        assert sent.cleaned_data[name] == datetime.fromisoformat(meant)


def test_a_time_that_comes_twice_is_the_first_and_one_that_is_skipped_is_refused():
    with timezone.override("Europe/London"):
        assert LocalDateTimeField().clean("2025-10-26T01:30") == datetime(2025, 10, 26, 0, 30, tzinfo=UTC)
        with pytest.raises(ValidationError, match="may not exist"):
            LocalDateTimeField().clean("2025-03-30T01:30")
