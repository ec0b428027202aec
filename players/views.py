"""Looking a player up: their stats, progress and history."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts import names, privacy
from accounts.models import User
from accounts.visitors import Visitor, visible_player
from challenges.daily import streak
from common.paging import page_of
from common.responses import cleaned
from common.typed import visible
from games.access import with_hidden_stats
from games.models import SOLO, GameSession
from games.modes import with_settings, with_titles
from games.protocol import AnyGameType, Json
from games.registry import GAME_TYPES
from players import history, progress
from players.calendar import calendar_of
from players.forms import SORTS, TIME, HistoryFilter
from players.stats import Stats, most_played, recent_average, stats_of


@require_safe
def search(request: HttpRequest) -> HttpResponse:
    name = visible(request.GET.get("name", "")).strip()[: names.MAX_LENGTH + 1]
    players = User.objects.filter(privacy.public("pk"), is_active=True)
    matches = players.filter(username_key__startswith=names.fold(name)) if names.is_valid(name) else players.none()
    page = page_of(request, matches.order_by("username_key"))
    if page.number == 1 and [match.username_key for match in page.rows] == [names.fold(name)]:
        return redirect(page.rows[0])
    return render(request, "players/search.html", {"name": name, "page": page})


@require_safe
def player(request: HttpRequest, username: str) -> HttpResponse:
    shown = visible_player(request, username)
    form = HistoryFilter(request.GET)
    wanted = cleaned(form)
    games, stat = form.narrow(shown.games.finished()), SORTS.get(wanted["sort"])
    visitor = Visitor.of(request)
    if stat and stat != TIME:
        games = games.exclude(pk__in=with_hidden_stats(visitor, games))
    if stat:
        page = history.by_stat(request, games, stat)
    else:
        page = history.by_date(request, games, fold_restarts=not wanted["result"])
    with_settings(with_titles(page.rows))
    with_speed = [game.pk for game in page.rows if game.speed is not None and game.mode != SOLO]
    stats = stats_of(shown)
    context = {
        "player": shown,
        "sections": [_section(shown, game_type, stats[key], wanted["level"]) for key, game_type in GAME_TYPES.items()],
        "calendar": calendar_of(shown),
        "form": form,
        "filtered": any(wanted.values()),
        "page": page,
        "hidden_stats": with_hidden_stats(visitor, GameSession.objects.filter(pk__in=with_speed)),
        "stat": None if stat == TIME else stat,
        "with_stats": [game_type for game_type in GAME_TYPES.values() if game_type.stats],
    }
    return render(request, "players/player.html", context)


def _section(shown: User, game_type: AnyGameType, stats: list[Stats], level: str) -> Json:
    """One game's stats, with charts of the level that the filter names, or else of the most played."""
    rows = most_played(stats)
    section: Json = {"game_type": game_type, "stats": rows, "streak": streak(shown, game_type)}
    section["recent"] = [(row.level, mean) for row in rows if (mean := recent_average(shown, row)) is not None]
    section["left_out"] = len(stats) - len(rows)
    section["has_guest_games"] = any(row.as_guest for row in rows)
    own_games = [row for row in rows if row.mode == SOLO and not row.all_hinted]
    if charted := max(
        own_games, key=lambda row: (row.level.key == level, row.won > 0, row.level.ranked, row.played), default=None
    ):
        results = shown.games.results().filter(**charted.group)
        section |= {"charted": charted, "trend": progress.trend(results)}
        section["distribution"] = game_type.counts_guesses and progress.distribution(results)
    return section
