"""Looking a player up: their stats, progress and history."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from accounts import names, privacy
from accounts.models import User
from accounts.visitors import Visitor, visible_player
from challenges.daily import records_of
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
from players.forms import SORTS, TIME, HistoryFilter, TabForm
from players.stats import Stats, most_played, recent_average, stats_of
from rooms.results import record_against
from training.models import Learner
from training.overview import learn_page
from training.path.progress import medals_of
from training.rating_chart import rating_chart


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
    shown, form = visible_player(request, username), HistoryFilter(request.GET)
    level, tab = cleaned(form)["level"], cleaned(TabForm(request.GET))["show"]
    if tab == "insights":
        return _insights(request, shown)
    if tab == "charts":
        return _charts_tab(request, shown, level)
    return _games_tab(request, shown, form)


def _games_tab(request: HttpRequest, shown: User, form: HistoryFilter) -> HttpResponse:
    viewer, stats = Visitor.of(request).player, stats_of(shown)
    learners = _rated_learners(shown, viewer)
    streaks = {record.game_type.key: record.streak for record in records_of(Visitor(shown))}
    sections = [
        _figures(shown, game_type, stats[key]) | {"learner": learners.get(key), "streak": streaks[key]}
        for key, game_type in GAME_TYPES.items()
    ]
    record = record_against(viewer, shown) if viewer and viewer != shown else {}
    context = {
        "player": shown,
        "sections": sections,
        "medals": medals_of(shown),
        "record": any(record.values()) and record,
    }
    return render(request, "players/games.html", context | _history(request, shown, form))


def _charts_tab(request: HttpRequest, shown: User, level: str) -> HttpResponse:
    stats, learners = stats_of(shown), _rated_learners(shown, Visitor.of(request).player)
    sections = {key: _charts(shown, game_type, stats[key], level) for key, game_type in GAME_TYPES.items()}
    for key, learner in learners.items():
        sections[key] |= {"learner": learner, "rating_chart": rating_chart(learner)}
    context = {"player": shown, "show": "charts", "sections": sections.values(), "calendar": calendar_of(shown)}
    return render(request, "players/charts.html", context)


def _insights(request: HttpRequest, shown: User) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    if shown != request.user:
        return redirect(shown)
    return learn_page(request, unfold="mistakes")


def _rated_learners(shown: User, viewer: User | None) -> dict[str, Learner]:
    """By game. Only its own player sees a rating that a moderator took off the leaderboard."""
    learners = shown.learners.filter(game_key__in=GAME_TYPES, tries__gt=0)
    return {learner.game_key: learner for learner in learners if viewer == shown or not learner.taken_off}


def _figures(shown: User, game_type: AnyGameType, stats: list[Stats]) -> Json:
    rows = most_played(stats)
    return {
        "game_type": game_type,
        "stats": rows,
        "recent": [(row.level, mean) for row in rows if (mean := recent_average(shown, row)) is not None],
        "left_out": len(stats) - len(rows),
        "has_guest_games": any(row.as_guest for row in rows),
    }


def _history(request: HttpRequest, shown: User, form: HistoryFilter) -> Json:
    wanted, visitor = form.cleaned_data, Visitor.of(request)
    games, stat = form.narrow(shown.games.finished()), SORTS.get(wanted["sort"])
    if stat and stat != TIME:
        games = games.exclude(pk__in=with_hidden_stats(visitor, games))
    if stat:
        page = history.by_stat(request, games, stat)
    else:
        page = history.by_date(request, games, fold_restarts=not wanted["result"])
    with_settings(with_titles(page.rows))
    with_speed = [game.pk for game in page.rows if game.speed is not None and game.mode != SOLO]
    return {
        "form": form,
        "filtered": any(wanted.values()),
        "page": page,
        "hidden_stats": with_hidden_stats(visitor, GameSession.objects.filter(pk__in=with_speed)),
        "stat": None if stat == TIME else stat,
        "with_stats": [game_type for game_type in GAME_TYPES.values() if game_type.stats],
    }


def _charts(shown: User, game_type: AnyGameType, stats: list[Stats], level: str) -> Json:
    """Of the level that was asked for, or else of the most played."""
    rows = [row for row in stats if row.mode == SOLO and not row.all_hinted]
    if not rows:
        return {"game_type": game_type}
    charted = max(rows, key=lambda row: (row.level.key == level, row.won > 0, row.level.ranked, row.played))
    results = shown.games.results().filter(**charted.group)
    return {
        "game_type": game_type,
        "levels": list({row.level.key: row.level for row in rows}.values()),
        "charted": charted,
        "trend": progress.trend(results),
        "distribution": game_type.move_count and progress.distribution(results),
    }
