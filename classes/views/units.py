"""A term's work: setting a unit, seeing it week by week, and moving it past a holiday."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from accounts import quota
from accounts.double_submit import submit_once
from accounts.visitors import Visitor, signed_in
from classes import schedule
from classes.access import other_classes, taught_class
from classes.marks import assignments_of
from classes.messages import first_few
from classes.models import SETTABLE, Assignment
from classes.services import units
from classes.unit_forms import HolidayForm, UnitForm
from common.refusal import Refusal, gettext_noop
from common.responses import form_page, posted, reason, refusal_in
from games.registry import GAME_TYPES
from training.registry import UNITS


@login_required
@submit_once
def set_unit(request: HttpRequest, public_id: str) -> HttpResponse:
    """`unit` is the key of a game, or the id of a class whose assignments are used again."""
    school_class, teacher = taught_class(request, public_id), signed_in(request)
    reusable = Assignment.objects.filter(kind__in=SETTABLE, for_everyone=True)
    with_work = teacher.classes_taught.filter(Exists(reusable.filter(school_class=OuterRef("pk"))))
    sources = {each.public_id: each for each in with_work.order_by("-pk")}
    key = (request.POST or request.GET).get("unit") or next(iter(UNITS), "")
    if key in UNITS:
        source = schedule.of_unit(key)
    else:
        source = schedule.of_assignments(reusable.filter(school_class=sources[key]) if key in sources else [])
    if not source:
        raise Refusal(gettext_noop("There is no such unit. Choose one from the list."))
    form = UnitForm(school_class, teacher, source, posted(request))
    if form.is_valid() and "preview" not in request.POST:
        try:
            _set(request, form)
            return redirect(school_class)
        except units.AlreadySet as question:
            form.add_error("again", reason(question))
        except Refusal as refusal:
            form.add_error(None, reason(refusal))
    return form_page(
        request,
        "classes/units.html",
        form,
        school_class=school_class,
        unit=key,
        game_types=[GAME_TYPES[game_key] for game_key in UNITS],
        sources=sources.values(),
        source=sources.get(key),
        has_unit=school_class.assignments.filter(game_key=key, week__isnull=False).exists(),
    )


def _set(request: HttpRequest, form: UnitForm) -> None:
    assignments, classes = form.assignments(), form.classes()
    asked = len(assignments) * len(classes)
    quota.spend(Visitor.of(request), quota.GAME_KB * asked)
    added, moved = units.set_unit(assignments=assignments, classes=classes, again=form.cleaned_data["again"])
    if moved:
        _say_moved(request, moved)
    if added:
        words = ngettext(
            "%(count)d assignment is set for %(classes)s.",
            "%(count)d assignments are set for %(classes)s.",
            len(assignments),
        )
        messages.success(
            request, words % {"count": len(assignments), "classes": first_few(each.name for each in classes)}
        )
    if added + moved < asked:
        messages.info(request, _("What was set already for the same time has not been set again."))


def _say_moved(request: HttpRequest, count: int) -> None:
    words = ngettext("%(count)d assignment has moved.", "%(count)d assignments have moved.", count)
    messages.success(request, words % {"count": count})


@require_safe
@login_required
def by_week(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    assignments = assignments_of(school_class)
    context = {
        "school_class": school_class,
        "weeks": schedule.of_assignments(assignments),
        "may_drop": not school_class.archived and any(not each.is_open for each in assignments),
        "reusable": any(each.kind in SETTABLE and each.for_everyone for each in assignments),
        "others": other_classes(signed_in(request), school_class),
    }
    return render(request, "classes/by_week.html", context)


@login_required
@submit_once
def holiday(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    form = HolidayForm(school_class, signed_in(request), posted(request))
    if form.is_valid():
        first_day, weeks = form.cleaned_data["holiday_on"], form.cleaned_data["holiday_weeks"]
        with refusal_in(form):
            if count := units.move_past_holiday(classes=form.classes(), first_day=first_day, weeks=weeks):
                _say_moved(request, count)
            else:
                messages.info(request, _("Nothing opens or is due in that holiday, so nothing has moved."))
            return redirect("classes:by_week", public_id)
    return form_page(request, "classes/holiday.html", form, school_class=school_class)


@require_POST
@login_required
@submit_once
def drop(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    ticked = set(school_class.assignments.values_list("public_id", flat=True)) & {*request.POST.getlist("assignment")}
    count = units.drop_unopened(school_class=school_class, public_ids=ticked)
    words = ngettext("%(count)d assignment is deleted.", "%(count)d assignments are deleted.", count)
    messages.info(request, words % {"count": count})
    if count < len(ticked):
        messages.info(request, _("What has opened meanwhile is kept. Delete it on its own page."))
    return redirect("classes:by_week", public_id)
