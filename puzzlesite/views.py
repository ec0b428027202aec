"""The pages that join several apps."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.double_submit import submit_once
from accounts.visitors import Visitor
from challenges.today import Today, today_of
from challenges.views import new_challenge
from classes.drill_page import assignment_context
from classes.modes import AssignmentMode
from classes.overview import Overview, overview_of
from common.refusal import Refusal
from common.responses import reason
from games.models import GameSession
from games.modes import caught_up, with_titles
from games.protocol import AnyGameType
from games.services.claiming import guest_games
from games.services.starting import levels_at_stake
from games.views.start import new_game
from rooms.listing import rooms_of
from training.drills.detail import drill_page, find_attempt, submit_answer
from training.mistakes import count_due
from training.path.suggestion import Suggestion, suggest


@never_cache
def home(request: HttpRequest) -> HttpResponse:
    visitor = Visitor.of(request)
    begun = with_titles(GameSession.objects.begun_by(visitor).in_play().order_by("-pk")[:30])
    dailies = today_of(visitor)
    suggestion = suggest(visitor)
    overview = overview_of(visitor.player) if visitor.player else Overview()
    # A pupil's assignments and live lessons are on their class's card, so are not offered again.
    lessons = {news.lesson.room.pk for news in overview.attended if news.lesson}
    # The same goes for today's dailies, which have cards of their own.
    attempts = {daily.attempt.public_id for daily in dailies if daily.attempt}
    in_play = [game for game in caught_up(begun) if not game.over and game.mode != AssignmentMode.key]
    leading = None if overview.leads else _leading(dailies, suggestion)
    mistakes_due = count_due(visitor)
    has_played = any(daily.attempt or daily.streak for daily in dailies) or (suggestion and suggestion.done)
    context = {
        "dailies": dailies,
        "leading": leading,
        "path_leads": leading is suggestion,
        "suggestion": suggestion,
        "in_play": [game for game in in_play if game.public_id not in attempts],
        "rooms": [room for room in rooms_of(visitor, used_within=timedelta(days=2), most=2) if room.pk not in lessons],
        "mistakes_due": mistakes_due,
        "overview": overview,
        "at_stake": levels_at_stake(visitor) if begun else set(),
        "guest_has_played": not visitor.player and (has_played or mistakes_due),
        "has_guest_games": visitor.player and visitor.guest_key and guest_games(visitor.guest_key).exists(),
    }
    return render(request, "home.html", context)


def _leading(dailies: list[Today], suggestion: Suggestion | None) -> Today | Suggestion | None:
    """What gets the main button: a daily that is begun, or the day's first, and after that the path's next step."""
    to_play = sorted((daily for daily in dailies if daily.is_to_play), key=lambda daily: not daily.attempt)
    if to_play and (to_play[0].attempt or len(to_play) == len(dailies) or not suggestion):
        return to_play[0]
    return suggestion


@never_cache
@submit_once
def new_game_or_challenge(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    view = new_challenge if "challenge" in request.POST or "challenge" in request.GET else new_game
    return view(request, game_type)


@require_safe
@never_cache
def drill(request: HttpRequest, game_type: AnyGameType, public_id: str) -> HttpResponse:
    attempt = find_attempt(request, game_type, public_id)
    return drill_page(request, attempt, assignment_context(attempt))


@require_POST
@submit_once
def answer_drill(request: HttpRequest, game_type: AnyGameType, public_id: str) -> HttpResponse:
    attempt = find_attempt(request, game_type, public_id)
    try:
        submit_answer(request, attempt)
    except Refusal as refusal:
        return drill_page(request, attempt, assignment_context(attempt), reason(refusal))
    return redirect(attempt)
