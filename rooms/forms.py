from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from common.fields import LineField
from games.protocol import AnyGameType
from games.puzzles import Puzzle
from games.registry import GAME_TYPES
from rooms.formats.base import Format
from rooms.models import COMPUTER_NAMES, FORMAT_TITLES, LONGEST_NAME, MOST_MINUTES, RoundSettings
from rooms.rivals.suggestion import Suggestion
from training.drills.positions import PositionsForm


class RoomForm(PositionsForm):
    """A room's own fields, which share a page with the game's new-game form. Only questions use a pattern."""

    format = forms.ChoiceField(label=_("Format"), choices=lambda: FORMAT_TITLES, required=False)
    game = forms.ChoiceField(label=_("Game"), choices=lambda: [(key, key) for key in GAME_TYPES], required=False)
    nickname = forms.CharField(
        label=_("Your nickname"),
        required=False,
        widget=forms.TextInput(attrs={"autocomplete": "off", "spellcheck": "false"}),
    )
    minutes = forms.IntegerField(
        label=_("Minutes for a round"),
        help_text=_("1 to 60"),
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

    def settings(self, room_format: Format, game_type: AnyGameType, puzzle: Puzzle) -> RoundSettings:
        chosen = self.cleaned_data
        minutes = chosen["minutes"] or room_format.default_minutes
        return RoundSettings(game_type, puzzle, minutes, chosen["pattern"], chosen["difficulty"])


class NameForm(forms.Form):
    name = LineField(label=_("Name of the room"), max_length=LONGEST_NAME, required=False)


class RoundForm(forms.Form):
    """Says which round a page was showing, so that an old tab cannot end a later one."""

    round = forms.IntegerField(label=_("Round"), required=False)


class StepForm(RoundForm):
    step = forms.IntegerField(label=_("Step"), min_value=0, max_value=1000)


class SeatForm(forms.Form):
    seat = forms.IntegerField(label=_("Player"), min_value=1, max_value=2**62)


class ComputerForm(forms.Form):
    level = forms.TypedChoiceField(label=_("Level"), choices=COMPUTER_NAMES, required=False, empty_value="best")


class RivalForm(forms.Form):
    """Starts a race against the computer. Whatever it is not told, it takes from the site's suggestion."""

    def __init__(self, data: QueryDict | None, game_type: AnyGameType, suggestion: Suggestion) -> None:
        super().__init__(data)
        self.levels = {key: level for key, level in game_type.levels.items() if level.ranked and not level.variant}
        self.fields["level"] = forms.TypedChoiceField(
            label=_("Level"),
            choices=[(key, level.title) for key, level in self.levels.items()],
            required=False,
            empty_value=suggestion.level.name,
        )
        self.fields["rival"] = forms.TypedChoiceField(
            label=_("Rival"), choices=COMPUTER_NAMES, required=False, empty_value=suggestion.rival
        )
