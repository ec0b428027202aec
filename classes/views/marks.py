"""A class's marks, as a page and as spreadsheets, and the patterns that it misses."""

from django import forms
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from classes.access import taught_class
from classes.assignment_forms import USUAL_DRILLS
from classes.grid import MarksGrid, Order
from classes.models import Kind
from common.responses import cleaned
from common.spreadsheets import csv_response, xlsx_response
from training.insights.patterns import missed_patterns


class OrderForm(forms.Form):
    sort = forms.ChoiceField(label=_("Sort by"), choices=Order, required=False)


@require_safe
@login_required
def grid(request: HttpRequest, public_id: str) -> HttpResponse:
    marks = _grid(request, public_id)
    context = {"school_class": marks.school_class, "grid": marks, "orders": Order.choices}
    return render(request, "classes/marks.html", context)


@require_safe
@login_required
def as_csv(request: HttpRequest, public_id: str, name: str) -> HttpResponse:
    marks = _grid(request, public_id)
    sheet = marks.scores_sheet() if name == "scores" else marks.marks_sheet()
    return csv_response(f"{name}-{public_id}.csv", sheet.header, sheet.rows)


@require_safe
@login_required
def as_xlsx(request: HttpRequest, public_id: str) -> HttpResponse:
    marks = _grid(request, public_id)
    return xlsx_response(f"marks-{public_id}.xlsx", [marks.marks_sheet(), marks.scores_sheet()])


def _grid(request: HttpRequest, public_id: str) -> MarksGrid:
    return MarksGrid(taught_class(request, public_id), cleaned(OrderForm(request.GET))["sort"])


@require_safe
@login_required
def patterns(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    players, since = list(school_class.pupils.values_list("player", flat=True)), school_class.created_at
    running = school_class.assignments.filter(kind=Kind.DRILLS, for_everyone=True, due_at__gt=timezone.now())
    drills = {(each.game_key, each.pattern): each for each in running if each.is_open}
    missed = [
        (each, drills.get((each.game_type.key, each.pattern))) for each in missed_patterns(players, since, most=10)
    ]
    context = {"school_class": school_class, "missed": missed, "drill_count": USUAL_DRILLS}
    return render(request, "classes/patterns.html", context)
