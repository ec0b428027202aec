from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor, signed_in
from challenges import calendar, daily, results, services
from challenges.forms import ChallengeForm
from challenges.models import Challenge
from challenges.today import Today
from common.addresses import shared_url
from common.paging import page_number
from common.refusal import Refusal
from common.responses import first_error, page, posted, reason, refusal_in
from common.spreadsheets import csv_response
from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from games.views.start import starting_visitor

MOST_UNRANKED = 100  # the CSV has them all


def new_challenge(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect_to_login(f"{request.path}?challenge=on")
    form, terms = game_type.form(posted(request), request.FILES or None), ChallengeForm(posted(request))
    form.refuse_unused_answer()
    if form.is_valid() and terms.is_valid():
        with refusal_in(form):
            maker = signed_in(request)
            quota.spend(Visitor.of(request), quota.GAME_KB)
            return redirect(
                services.make_challenge(maker=maker, game_type=game_type, puzzle=form.puzzle, **terms.cleaned_data)
            )
    context = {"game_type": game_type, "game_types": GAME_TYPES.values(), "form": form, "terms": terms}
    return page(request, "challenges/new.html", context, first_error(form, terms))


@require_safe
@never_cache
def detail(request: HttpRequest, public_id: str) -> HttpResponse:
    return _page(request, get_object_or_404(Challenge, public_id=public_id))


@require_POST
@submit_once
def play(request: HttpRequest, public_id: str) -> HttpResponse:
    challenge = get_object_or_404(Challenge, public_id=public_id)
    if not (request.user.is_authenticated or services.admits_guests(challenge)):
        return redirect_to_login(challenge.get_absolute_url())
    try:
        visitor, may_practise = starting_visitor(request), "attempt" not in request.POST
        return redirect(services.play_challenge(visitor=visitor, challenge=challenge, may_practise=may_practise))
    except Refusal as refusal:
        return _page(request, challenge, reason(refusal))


@require_POST
@login_required
def close(request: HttpRequest, public_id: str) -> HttpResponse:
    challenge = get_object_or_404(signed_in(request).challenges, public_id=public_id)
    if "reveal" in request.POST:
        services.end_challenge(challenge=challenge)
    else:
        services.close_challenge(challenge=challenge)
    return redirect(challenge)


@require_POST
@login_required
@submit_once
def delete(request: HttpRequest, public_id: str) -> HttpResponse:
    challenge = get_object_or_404(signed_in(request).challenges, public_id=public_id)
    if services.delete_challenge(challenge=challenge):
        messages.success(request, _("The challenge is deleted."))
    else:
        messages.success(request, _("The challenge has ended and left your list. Its players keep their games."))
    return redirect("rooms:challenges")


@require_safe
@login_required
def results_csv(request: HttpRequest, public_id: str) -> HttpResponse:
    challenge = get_object_or_404(signed_in(request).challenges, public_id=public_id)
    _catch_up(challenge, Visitor.of(request))
    return csv_response(f"results-{public_id}.csv", results.header(), results.rows(challenge))


@require_safe
@never_cache
def dailies(request: HttpRequest) -> HttpResponse:
    return _dailies_page(request)


@require_POST
def play_daily(request: HttpRequest, game_type: AnyGameType) -> HttpResponse:
    today = daily.todays(game_type)
    if request.POST.get("attempt", today.public_id) != today.public_id:
        return _dailies_page(request, _("That page was from an earlier day. These are today's puzzles."))
    return play(request, public_id=today.public_id)


def _catch_up(challenge: Challenge, visitor: Visitor) -> None:
    """End the overdue attempts that this visitor's page lists: all of them for the maker, or else their own."""
    if challenge.is_over:
        attempts = challenge.attempts
        services.end_overdue(attempts if challenge.was_made_by(visitor.player) else attempts.owned_by(visitor))


def _page(request: HttpRequest, challenge: Challenge, refusal: str = "") -> HttpResponse:
    visitor = Visitor.of(request)
    _catch_up(challenge, visitor)
    is_maker = challenge.was_made_by(visitor.player)
    attempt = services.attempt_of(visitor, challenge)
    shows_answer = challenge.one_answer and not challenge.hides_answer_from(visitor.player)
    counts = challenge.attempts.aggregate(begun=Count("pk"), finished=Count("ended_at"))
    context = {
        "challenge": challenge,
        "game_type": challenge.game_type,
        "link": shared_url(request, challenge.get_absolute_url()).url,
        "attempt": attempt,
        "is_maker": is_maker,
        "unranked": is_maker and results.uncounted(challenge)[:MOST_UNRANKED],
        "why_cannot_play": reason(why) if (why := services.why_cannot_play(visitor, challenge)) else "",
        "guest_attempt": visitor.player and services.attempt_of(Visitor(guest_key=visitor.guest_key), challenge),
        "admitted": visitor.player or services.admits_guests(challenge),
        "answer": shows_answer and challenge.game_type.answer(challenge.spec),
        "table": results.ranking(challenge).table(request),
        "counts": counts,
        "results_first": attempt.over if attempt else is_maker and counts["finished"],
        "refusal": refusal,
    }
    return page(request, "challenges/detail.html", context, refusal)


def _dailies_page(request: HttpRequest, refusal: str = "") -> HttpResponse:
    visitor = Visitor.of(request)
    challenges = [daily.todays(game_type) for game_type in GAME_TYPES.values()]
    records = daily.records_of(visitor, challenges[0].day)
    weeks = calendar.weeks_on(page_number(request), records[0].day)
    leading = next((each for each in records if Today(each.game_type, each.today).is_to_play), None)
    context = {
        "today": [
            {
                "challenge": challenge,
                "attempt": services.attempt_of(visitor, challenge),
                "admitted": visitor.player or services.admits_guests(challenge),
                "record": record,
                "secondary": record is not leading,
                "calendar": weeks.of(record),
            }
            for challenge, record in zip(challenges, records, strict=True)
        ],
        "weeks": weeks,
        "refusal": refusal,
    }
    return page(request, "challenges/daily.html", context, refusal)
