"""An assignment's pages, for its teachers and its pupils."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from accounts import quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor, signed_in
from classes.access import find_assignment, taught_assignment, taught_class
from classes.activity import assignment_activity
from classes.assignment_forms import AssignmentForm, TermsForm
from classes.forms import KindAndGameForm
from classes.marks import Marks, assignments_of, marks_for
from classes.models import SETTABLE, Assignment, Kind, Pupil, SchoolClass
from classes.schedule import notes_on
from classes.scores import RULES
from classes.services import assignments, drills
from common.refusal import Refusal, gettext_noop
from common.responses import cleaned, first_error, form_page, page, posted, refusal_in
from games.registry import GAME_TYPES
from training.lessons import progress as lesson_progress

ASSIGNMENTS_SHOWN = 10


class PupilChoiceForm(forms.Form):
    pupil = forms.IntegerField(label=gettext_lazy("Pupil"))


def assignment_list(school_class: SchoolClass, pupils: list[Pupil]) -> dict[str, object]:
    """The context of `parts/assignments.html`, on the class's page for its teachers."""
    everything = assignments_of(school_class)
    opened = sorted((each for each in everything if each.is_open), key=lambda each: each.due_at, reverse=True)
    later = [each for each in everything if not each.is_open]
    latest = opened[:ASSIGNMENTS_SHOWN]
    tallies = Marks(latest, pupils).tallies()
    return {
        "work": [(assignment, tallies[assignment.pk]) for assignment in latest],
        "current_notes": notes_on(each for each in opened if not each.is_due),
        "later": sorted(later, key=lambda assignment: assignment.opening),
    }


@login_required
@submit_once
def assign(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    work = cleaned(KindAndGameForm(request.POST or request.GET))
    kind, game_type = work["kind"], work["game"]
    terms = AssignmentForm(school_class, signed_in(request), kind, game_type, posted(request))
    terms.initial["lesson"] = request.GET.get("lesson")
    form = game_type.form(posted(request) if kind == Kind.PUZZLE else None, request.FILES or None)
    form.refuse_unused_answer()
    if terms.is_valid() and (kind != Kind.PUZZLE or form.is_valid()):
        assignment, pupils, others = terms.assignment(), terms.pupils(), terms.ticked_classes()
        with refusal_in(terms):
            if kind == Kind.PUZZLE:
                assignments.set_puzzle(assignment=assignment, puzzle=form.puzzle)
            quota.spend(Visitor.of(request), quota.GAME_KB * (1 + len(others)) + quota.ROW_KB * len(pupils))
            assignments.assign(assignment=assignment, pupils=pupils, other_classes=others)
            if others:
                messages.success(request, _("It is set for %(count)d classes.") % {"count": 1 + len(others)})
            return redirect(assignment)
    context = {"school_class": school_class, "kind": kind, "game_type": game_type, "form": form, "terms": terms}
    context |= {"kinds": [(each.value, each.label) for each in SETTABLE], "game_types": GAME_TYPES.values()}
    return page(request, "classes/assign.html", context, first_error(terms, form))


@require_safe
@login_required
def detail(request: HttpRequest, public_id: str) -> HttpResponse:
    assignment, member = find_assignment(request, public_id)
    game_type, spec = assignment.game_type, assignment.shared_spec
    context: dict[str, object] = {
        "assignment": assignment,
        "school_class": assignment.school_class,
        "game_type": game_type,
        "summary": assignment.spec and game_type.summary(assignment.spec),
        "answer": spec and assignments.may_see_answers(assignment, member) and game_type.answer(spec),
        "rule": RULES[Kind(assignment.kind)],
    }
    if member.pupil:
        context["mark"] = Marks([assignment], [member.pupil]).row(member.pupil)[0]
        return render(request, "classes/assignment_for_pupil.html", context)
    context["rows"] = rows = marks_for(assignment)
    context["finished"] = sum(mark.finished for _pupil, _label, mark in rows)
    context["groups"] = assignment_activity(assignment, rows)
    return render(request, "classes/assignment_for_teacher.html", context)


@require_POST
@login_required
def play(request: HttpRequest, public_id: str) -> HttpResponse:
    assignment, member = find_assignment(request, public_id)
    if member.teaches:
        raise Refusal(gettext_noop("Only the pupils of the class can do an assignment."))
    quota.spend(Visitor.of(request), quota.GAME_KB)
    if assignment.kind == Kind.PUZZLE:
        return redirect(assignments.play_puzzle(assignment=assignment, player=member.player))
    if assignment.school_class.archived:
        raise Refusal(gettext_noop("This class is archived, so its assignments are closed."))
    if assignment.kind == Kind.DRILLS:
        attempt = drills.play_drills(assignment=assignment, player=member.player)
        if assignment.drill_counts.filter(player=member.player, finished_at=None).exclude(attempt=attempt).exists():
            messages.info(request, _("You have this drill open. Finish it first."))
        return redirect(attempt)
    if assignment.lesson:
        lesson_progress.begin(visitor=Visitor(member.player), lesson=assignment.lesson)
    return redirect((assignment.lesson or assignment).get_absolute_url())


@login_required
def change(request: HttpRequest, public_id: str) -> HttpResponse:
    assignment = taught_assignment(request, public_id)
    form = TermsForm(posted(request), assignment)
    if form.is_valid():
        assignments.change_assignment(assignment=assignment, changes=form.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect(assignment)
    return form_page(request, "classes/change.html", form, assignment=assignment, school_class=assignment.school_class)


@require_POST
@login_required
def reveal(request: HttpRequest, public_id: str) -> HttpResponse:
    assignment = taught_assignment(request, public_id)
    Assignment.objects.filter(pk=assignment.pk).update(revealed=True)
    return redirect(assignment)


@require_POST
@login_required
@submit_once
def allow_again(request: HttpRequest, public_id: str) -> HttpResponse:
    assignment = taught_assignment(request, public_id)
    pupil = get_object_or_404(assignment.school_class.pupils, pk=cleaned(PupilChoiceForm(request.POST))["pupil"])
    quota.spend(Visitor.of(request), quota.ROW_KB)
    assignments.allow_another_attempt(assignment=assignment, player=pupil.player)
    if assignment.chosen:
        said = _("%(name)s has another attempt at your puzzle, and may know its answer.")
    else:
        said = _("%(name)s has another attempt, with a new puzzle.")
    messages.success(request, said % {"name": pupil.name})
    return redirect(assignment)


@require_POST
@login_required
@submit_once
def delete(request: HttpRequest, public_id: str) -> HttpResponse:
    assignment = taught_assignment(request, public_id)
    assignments.delete_assignment(assignment=assignment)
    messages.success(request, _("“%(title)s” is deleted.") % {"title": assignment})
    return redirect(assignment.school_class)
