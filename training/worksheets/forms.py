import secrets

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from training.drills.positions import PositionsForm

DEFAULT_COUNT = 12
MOST_POSITIONS = 36
LONGEST_SEED = 30


class WorksheetForm(PositionsForm):
    count = forms.IntegerField(
        label=pgettext_lazy("on a worksheet", "Positions"), min_value=1, max_value=MOST_POSITIONS, required=False
    )
    seed = forms.CharField(label=_("Sheet number"), max_length=LONGEST_SEED, required=False)
    answers = forms.BooleanField(label=_("Add the key"), required=False)

    def clean_count(self) -> int:
        return self.cleaned_data["count"] or DEFAULT_COUNT

    def clean_seed(self) -> str:
        """The button for new positions is sent together with the old sheet's number."""
        kept = "" if "new" in self.data else self.cleaned_data["seed"]
        return kept or str(100_000 + secrets.randbelow(900_000))
