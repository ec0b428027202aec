from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from classes.access import taught_class
from classes.grid import MarksGrid
from common.spreadsheets import csv_response, xlsx_response
from training.insights.patterns import missed_patterns
from training.lessons.catalogue import lesson_for


@require_safe
@login_required
@never_cache
def grid(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    return render(request, "classes/marks.html", {"school_class": school_class, "grid": MarksGrid(school_class)})


@require_safe
@login_required
@never_cache
def as_csv(request: HttpRequest, public_id: str) -> HttpResponse:
    marks = MarksGrid(taught_class(request, public_id))
    return csv_response(f"marks-{public_id}.csv", marks.header(), marks.rows())


@require_safe
@login_required
@never_cache
def as_xlsx(request: HttpRequest, public_id: str) -> HttpResponse:
    marks = MarksGrid(taught_class(request, public_id))
    return xlsx_response(f"marks-{public_id}.xlsx", marks.header(), marks.rows())


@require_safe
@login_required
@never_cache
def patterns(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    players, since = list(school_class.pupils.values_list("player", flat=True)), school_class.created_at
    missed = [(each, lesson_for(each.game_type.key, each.pattern)) for each in missed_patterns(players, since, most=10)]
    return render(request, "classes/patterns.html", {"school_class": school_class, "missed": missed})
