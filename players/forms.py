from django import forms
from django.utils.translation import gettext_lazy as _

from games.models import GameSessionQuerySet
from games.protocol import Status
from games.registry import GAME_TYPES

ANY = [("", _("All"))]
LEVELS = {key: level.title for game_type in GAME_TYPES.values() for key, level in game_type.levels.items()}


class HistoryFilter(forms.Form):
    game = forms.ChoiceField(
        label=_("Game"), required=False, choices=ANY + [(key, game_type.title) for key, game_type in GAME_TYPES.items()]
    )
    level = forms.ChoiceField(
        label=_("Level"),
        required=False,
        choices=ANY + sorted(LEVELS.items(), key=lambda item: item[0] == "custom"),
    )
    result = forms.ChoiceField(
        label=_("Result"),
        required=False,
        choices=ANY + [(status.value, status.label) for status in Status if status != Status.PLAYING],
    )

    def narrow(self, games: GameSessionQuerySet) -> GameSessionQuerySet:
        data = self.cleaned_data
        wanted = {"game_key": data["game"], "level": data["level"], "status": data["result"]}
        return games.filter(**{field: value for field, value in wanted.items() if value})
