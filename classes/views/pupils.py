"""The roster, and each pupil's page."""

from collections import Counter
from collections.abc import Iterable

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import limits, quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor
from classes.access import taught_class, taught_pupil
from classes.forms import PupilsForm, name_rows
from classes.marks import Marks, assignments_of
from classes.models import AssignmentEntry, SchoolClass
from classes.roster.reader import Roster
from classes.services import rosters
from common.refusal import Refusal
from common.responses import form_page, page, posted, reason
from common.sentences import joined

MOST_NAMED = 5  # in one message, which has to fit in a cookie


def report_what_was_read(request: HttpRequest, school_class: SchoolClass, roster: Roster) -> None:
    count = len(roster.pupils)
    added = ngettext(
        "%(count)d pupil was added. Check the name below.",
        "%(count)d pupils were added. Check their names below.",
        count,
    )
    said = [added % {"count": count}]
    if roster.sheet:
        said.append(_("Only the sheet “%(title)s” was read.") % {"title": roster.sheet})
    if hidden := roster.hidden_rows:
        words = ngettext("%(count)d hidden row was left out.", "%(count)d hidden rows were left out.", hidden)
        said.append(words % {"count": hidden})
    if roster.skipped:
        lines = (_("line %(line)d (“%(text)s”)") % {"line": row.line, "text": row.excerpt} for row in roster.skipped)
        said.append(_("Not read as pupils: %(list)s.") % {"list": _first_few(lines)})
    if roster.unused:
        said.append(_("Columns left out: %(list)s.") % {"list": _first_few(roster.unused)})
    messages.success(request, joined(*said))
    alike = Counter(school_class.pupils.values_list("name", "number"))
    if names := [name for (name, _number), times in alike.items() if times > 1]:
        warning = _("More than one pupil is called %(list)s. That works, but an initial or a number tells them apart.")
        messages.info(request, warning % {"list": _first_few(names)})


def _first_few(words: Iterable[str]) -> str:
    words = list(words)
    return _(", ").join(words[:MOST_NAMED]) + ("…" if len(words) > MOST_NAMED else "")


@login_required
@never_cache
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


@login_required
@never_cache
@submit_once
def add(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    form = PupilsForm(posted(request), request.FILES or None)
    if form.is_valid():
        try:
            quota.spend(Visitor.of(request), quota.ROW_KB * len(form.roster.pupils))
            rosters.add_pupils(school_class=school_class, pupils=form.roster.pupils, address=limits.address(request))
            report_what_was_read(request, school_class, form.roster)
            return redirect(school_class)
        except Refusal as refusal:
            form.add_error(None, reason(refusal))
    return form_page(request, "classes/add.html", form, school_class=school_class)


@require_safe
@login_required
@never_cache
def detail(request: HttpRequest, public_id: str, pupil_id: int) -> HttpResponse:
    pupil = taught_pupil(request, public_id, pupil_id)
    assignments = assignments_of(pupil.school_class)[::-1]
    marks = Marks(assignments, [pupil.player_id]).row(pupil.player_id)
    attempts: dict[int, list[str]] = {assignment.pk: [] for assignment in assignments}
    entries = AssignmentEntry.objects.filter(assignment__in=attempts, game__player=pupil.player).order_by("pk")
    for assignment_id, game in entries.values_list("assignment", "game__public_id"):
        attempts[assignment_id].append(game)
    work = [(each, mark, attempts[each.pk][:-1]) for each, mark in zip(assignments, marks, strict=True)]
    return render(request, "classes/pupil.html", {"school_class": pupil.school_class, "pupil": pupil, "work": work})


@require_POST
@login_required
@submit_once
def remove(request: HttpRequest, public_id: str, pupil_id: int) -> HttpResponse:
    school_class = taught_class(request, public_id)
    if pupil := school_class.pupils.filter(pk=pupil_id).first():
        rosters.remove_pupil(pupil=pupil)
        messages.success(request, _("%(name)s is no longer in this class.") % {"name": pupil.name})
    return redirect(school_class)
