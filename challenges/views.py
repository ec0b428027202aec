import math

from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.visitors import Visitor, ensure_guest, signed_in
from challenges import daily, results, services
from challenges.forms import ChallengeForm
from challenges.models import ATTEMPT, Challenge
from common.paging import page_of
from common.refusal import Refusal
from common.responses import first_error, page, posted, reason
from common.spreadsheets import csv_response
from games.protocol import AnyGameType
from games.registry import GAME_TYPES

MOST_UNRANKED = 100  # the CSV has them all


def new_challenge(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(f"{request.path}?challenge=on")
    form, terms = game_type.form(posted(request), request.FILES or None), ChallengeForm(posted(request))
    if form.is_valid() and terms.is_valid():
        try:
            maker = signed_in(request)
            return redirect(
                services.make_challenge(maker=maker, game_type=game_type, puzzle=form.puzzle, **terms.cleaned_data)
            )
        except Refusal as refusal:
            form.add_error(None, reason(refusal))
    context = {"game_type": game_type, "form": form, "terms": terms}
    return page(request, "challenges/new.html", context, first_error(form, terms))


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    context: dict[str, object] = {"game_types": GAME_TYPES.values()}
    if player := Visitor.of(request).player:
        attempts = Count("entries", filter=Q(entries__game__mode=ATTEMPT))
        tried = player.games.filter(mode=ATTEMPT, entry__challenge__day=None)
        context["page"] = page_of(request, player.challenges.annotate(attempt_count=attempts).order_by("-pk"))
        context["tried"] = tried.select_related("entry__challenge").order_by("-entry__challenge")[:10]
    return render(request, "challenges/index.html", context)


@require_safe
@never_cache
def detail(request: HttpRequest, public_id: str) -> HttpResponse:
    return _page(request, get_object_or_404(Challenge, public_id=public_id))


@require_POST
def play(request: HttpRequest, public_id: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge, public_id=public_id)
    if not (request.user.is_authenticated or services.admits_guests(challenge)):
        return redirect_to_login(challenge.get_absolute_url())
    try:
        return redirect(services.play_challenge(visitor=ensure_guest(request), challenge=challenge))
    except Refusal as refusal:
        return _page(request, challenge, reason(refusal))


@require_POST
@login_required
def close(request: HttpRequest, public_id: str) -> HttpResponse:
    challenge = get_object_or_404(signed_in(request).challenges, public_id=public_id)
    services.close_challenge(challenge=challenge)
    return redirect(challenge)


@require_safe
@login_required
@never_cache
def results_csv(request: HttpRequest, public_id: str) -> HttpResponse:
    challenge = get_object_or_404(signed_in(request).challenges, public_id=public_id)
    return csv_response(f"results-{public_id}.csv", results.header(), results.rows(challenge))


@require_safe
@never_cache
def dailies(request: HttpRequest) -> HttpResponse:
    player = Visitor.of(request).player
    today = [daily.todays(game_type) for game_type in GAME_TYPES.values()]
    context = {
        "today": [
            {
                "challenge": challenge,
                "attempt": player and services.attempt_of(Visitor(player), challenge),
                "streak": player and daily.streak(player, challenge.game_type),
            }
            for challenge in today
        ],
        "until_next": divmod(max(0, math.ceil((today[0].closes_at - timezone.now()).total_seconds() / 60)), 60),
        "page": page_of(request, Challenge.objects.filter(day__lt=today[0].day).order_by("-day", "game_key"), size=20),
    }
    return render(request, "challenges/daily.html", context)


@require_POST
def play_daily(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(reverse("challenges:dailies"))
    return play(request, daily.todays(game_type).public_id)


def _page(request: HttpRequest, challenge: Challenge, refusal: str = "") -> HttpResponse:
    visitor = Visitor.of(request)
    is_maker = visitor.player is not None and visitor.player.pk == challenge.maker_id
    context = {
        "challenge": challenge,
        "game_type": challenge.game_type,
        "link": request.build_absolute_uri(challenge.get_absolute_url()),
        "attempt": services.attempt_of(visitor, challenge),
        "is_maker": is_maker,
        "unranked": is_maker and results.uncounted(challenge)[:MOST_UNRANKED],
        "obstacle": reason(obstacle) if (obstacle := services.obstacle(visitor, challenge)) else "",
        "guest_attempt": visitor.player and services.attempt_of(Visitor(guest_key=visitor.guest_key), challenge),
        "admitted": visitor.player or services.admits_guests(challenge),
        "answer": challenge.shows_answer_to(visitor.player) and challenge.game_type.answer(challenge.spec),
        "table": results.ranking(challenge).table(request),
        "counts": challenge.attempts.aggregate(begun=Count("pk"), finished=Count("ended_at")),
        "refusal": refusal,
    }
    return page(request, "challenges/detail.html", context, refusal)
