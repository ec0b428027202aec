from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.models import GameSessionQuerySet
from games.protocol import Stat, Status
from games.registry import GAME_TYPES

ANY = [("", _("All"))]
LEVELS = {key: level.title for game_type in GAME_TYPES.values() for key, level in game_type.levels.items()}
STYLES = [game_type.style for game_type in GAME_TYPES.values() if game_type.style]
STATS = [stat for game_type in GAME_TYPES.values() for stat in game_type.stats]
TIME = Stat("time", _("Time"), "elapsed_ms", lowest_first=True)
SORTS = {stat.key: stat for stat in (TIME, *STATS)}


class TabForm(forms.Form):
    show = forms.ChoiceField(label=_("Page"), required=False, choices=[(key, key) for key in ("charts", "insights")])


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
    sort = forms.ChoiceField(
        label=_("Sort by"),
        required=False,
        choices=[("", _("Date")), *((key, stat.title) for key, stat in SORTS.items())],
    )

    def __init__(self, query: QueryDict) -> None:
        super().__init__(query)
        self.fields.update({style.key: forms.BooleanField(label=style.title, required=False) for style in STYLES})

    def narrow(self, games: GameSessionQuerySet) -> GameSessionQuerySet:
        data = self.cleaned_data
        wanted = {"game_key": data["game"], "level": data["level"], "status": data["result"]}
        wanted["style__in"] = [style.key for style in STYLES if data[style.key]]
        return games.filter(**{field: value for field, value in wanted.items() if value})
