"""The Learn page and its data."""

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.visitors import Visitor, next_url
from common.responses import json_response
from training import claiming
from training.insights.services import study_for_path
from training.overview import learn_page
from training.path import exports


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    game_key = request.GET.get("lessons", "")
    return learn_page(request, unfold="path" if game_key else "", game_key=game_key)


@require_safe
@never_cache
def path_export(request: HttpRequest) -> HttpResponse:
    visitor = Visitor.of(request)
    study_for_path(visitor)
    return json_response(exports.paths_of(visitor))


@require_POST
@login_required
def keep(request: HttpRequest) -> HttpResponse:
    claiming.claim(request)
    return redirect(next_url(request) or "lessons:index")
