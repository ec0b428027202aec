from collections.abc import Mapping
from typing import NamedTuple

from django import forms
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe
from django_stubs_ext import StrOrPromise

from accounts import privacy
from common.responses import cleaned
from games.protocol import AnyGameType, Json
from games.registry import GAME_TYPES
from leaderboard.rankings import drills_ranking, level_ranking
from training.rating import SETTLED_AFTER
from training.registry import TRAINERS

RANK_BY = {"best": _("Best"), "rate": _("Success rate"), "average": _("Average")}
PERIODS = {"all": _("All time"), "week": _("This week")}


class FilterLink(NamedTuple):
    """A link that turns one filter on or off."""

    title: StrOrPromise
    on: bool
    query: str


class RankingForm(forms.Form):
    def __init__(self, query: QueryDict, by_choices: Mapping[str, StrOrPromise]) -> None:
        super().__init__(query)
        self.fields["by"] = forms.ChoiceField(label=_("Rank by"), required=False, choices=list(by_choices.items()))
        self.fields["period"] = forms.ChoiceField(label=_("Period"), required=False, choices=list(PERIODS.items()))


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    game_type = next(iter(GAME_TYPES.values()))
    return level(request, game_type, game_type.default_level.name)


@require_safe
def level(request: HttpRequest, game_type: AnyGameType, name: str) -> HttpResponse:
    return render(request, "leaderboard/board.html", level_context(request, game_type, name))


@require_safe
def drills(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    return render(request, "leaderboard/drills.html", drills_context(request, game_type, privacy.public()))


def drills_context(request: HttpRequest, game_type: AnyGameType, among: Q) -> Json:
    if game_type.key not in TRAINERS:
        raise Http404
    return {
        "boards_url": reverse("leaderboard:index"),
        "game_types": [GAME_TYPES[key] for key in TRAINERS],
        "game_type": game_type,
        "has_drills": True,
        "table": drills_ranking(game_type, among).table(request),
        "settled_after": SETTLED_AFTER,
    }


def level_context(request: HttpRequest, game_type: AnyGameType, name: str, among: Q | None = None) -> Json:
    by_choices = RANK_BY | ({"speed": game_type.speed.title} if game_type.speed else {})
    query = cleaned(RankingForm(request.GET, by_choices))
    by, period = query["by"] or "best", query["period"] or "all"
    named = [level for level in game_type.levels.values() if level.ranked and level.name == name]
    if not named:
        raise Http404
    shown = next((level for level in named if level.variant and _ticked(request, level.variant.checkbox)), named[0])
    style = game_type.style.key if game_type.style and _ticked(request, game_type.style.key) else ""
    switches = [
        _filter_link(request, each.variant.title, each.variant.checkbox, on=each == shown)
        for each in named
        if each.variant
    ]
    if game_type.style and by != "rate":
        switches.append(_filter_link(request, game_type.style.title, game_type.style.key, on=bool(style)))
    switches.append(_filter_link(request, PERIODS["week"], "period", "week", on=period == "week"))
    ranking = level_ranking(game_type, shown, by=by, period=period, style="" if by == "rate" else style, among=among)
    return {
        "boards_url": reverse("leaderboard:index"),
        "game_types": GAME_TYPES.values(),
        "game_type": game_type,
        "has_drills": game_type.key in TRAINERS,
        "level": shown,
        "by": by,
        "by_choices": by_choices,
        "period": period,
        "style": style,
        "switches": switches,
        "table": ranking.table(request),
    }


def _filter_link(request: HttpRequest, title: StrOrPromise, name: str, value: str = "on", *, on: bool) -> FilterLink:
    query = {key: each for key, each in request.GET.dict().items() if key not in (name, "page")}
    return FilterLink(title, on, f"?{urlencode(query if on else query | {name: value})}")


def _ticked(request: HttpRequest, checkbox: str) -> bool:
    return bool(forms.CheckboxInput().value_from_datadict(request.GET, request.FILES, checkbox))
