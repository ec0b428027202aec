from django import forms
from django.utils.translation import gettext_lazy as _

from games.registry import GAME_TYPES
from rooms.models import DEFAULT_MINUTES, MOST_MINUTES, Codebreaker, Format


class RoomForm(forms.Form):
    """Beside the game's own new-game form."""

    format = forms.ChoiceField(label=_("Format"), choices=Format, required=False)
    game = forms.ChoiceField(label=_("Game"), choices=lambda: [(key, key) for key in GAME_TYPES], required=False)
    nickname = forms.CharField(
        label=_("Your nickname"),
        required=False,
        widget=forms.TextInput(attrs={"autocomplete": "off", "spellcheck": "false"}),
    )
    minutes = forms.IntegerField(
        label=_("Minutes for a round"),
        help_text=_("1 to 60"),
        initial=DEFAULT_MINUTES,
        min_value=1,
        max_value=MOST_MINUTES,
        required=False,
    )
    watch_only = forms.BooleanField(
        label=_("I will only watch"), help_text=_("For a teacher at the projector."), required=False
    )

    def clean_watch_only(self) -> bool | None:
        """None if the request does not say, so that a host who watches is never dealt in by default."""
        return self.cleaned_data["watch_only"] if "watch_only" in self.data else None

    def clean_minutes(self) -> int:
        return self.cleaned_data["minutes"] or DEFAULT_MINUTES


class RoundForm(forms.Form):
    """Says which round a page was showing, so that an old tab cannot end a later one."""

    round = forms.IntegerField(label=_("Round"), required=False)


class SeatForm(forms.Form):
    seat = forms.IntegerField(label=_("Player"), min_value=1, max_value=2**62)


class CodebreakerForm(forms.Form):
    level = forms.ChoiceField(label=_("Level"), choices=Codebreaker, required=False)
