"""The roster, and each pupil's page."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from accounts import quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor, signed_in
from classes.access import other_classes, taught_class, taught_pupil
from classes.forms import name_rows
from classes.marks import work_of
from classes.models import AssignmentEntry
from classes.services import rosters
from common.responses import cleaned, page


class MoveForm(forms.Form):
    to = forms.SlugField(label=gettext_lazy("Move to"))


@login_required
def roster(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    rows, changes = name_rows(school_class, request.POST)
    refusal = (
        _("Nothing was saved. Correct the marked names.") if request.POST and any(row.error for row in rows) else ""
    )
    if request.method == "POST" and not refusal:
        rosters.rename_pupils(school_class=school_class, changes=changes)
        messages.success(request, _("Saved."))
        return redirect(school_class)
    context = {"school_class": school_class, "rows": rows, "refusal": refusal}
    return page(request, "classes/roster.html", context, refusal)


@require_safe
@login_required
def detail(request: HttpRequest, public_id: str, pupil_id: int) -> HttpResponse:
    pupil = taught_pupil(request, public_id, pupil_id)
    marks = work_of(pupil)[::-1]
    attempts: dict[int, list[str]] = {assignment.pk: [] for assignment, _mark in marks}
    entries = AssignmentEntry.objects.filter(assignment__in=attempts, game__player=pupil.player).order_by("pk")
    for assignment_id, game in entries.values_list("assignment", "game__public_id"):
        attempts[assignment_id].append(game)
    work = [(each, mark, attempts[each.pk][:-1]) for each, mark in marks]
    others = other_classes(signed_in(request), pupil.school_class)
    context = {"school_class": pupil.school_class, "pupil": pupil, "work": work, "others": others}
    return render(request, "classes/pupil.html", context)


@require_POST
@login_required
@submit_once
def remove(request: HttpRequest, public_id: str, pupil_id: int) -> HttpResponse:
    school_class = taught_class(request, public_id)
    if pupil := school_class.pupils.filter(pk=pupil_id).first():
        rosters.remove_pupil(pupil=pupil)
        messages.success(request, _("%(name)s is no longer in this class.") % {"name": pupil.name})
    return redirect(school_class)


@require_POST
@login_required
@submit_once
def move(request: HttpRequest, public_id: str, pupil_id: int) -> HttpResponse:
    school_class = taught_class(request, public_id)
    target = taught_class(request, cleaned(MoveForm(request.POST))["to"])
    if pupil := school_class.pupils.filter(pk=pupil_id).first():
        quota.spend(Visitor.of(request), quota.ROW_KB)
        rosters.move_pupil(pupil=pupil, target=target)
        messages.success(request, _("%(name)s is now in “%(class)s”.") % {"name": pupil.name, "class": target})
    else:
        messages.info(request, _("That pupil is no longer in this class."))
    return redirect(school_class)
