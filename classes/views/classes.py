"""The list of classes, and a class's own page."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.visitors import Visitor
from classes.access import find_member, may_make_classes, taught_class
from classes.attention import attention_for
from classes.forms import ClassNameForm
from classes.marks import roster_of, work_of
from classes.models import LiveLesson, SchoolClass
from classes.overview import overview_of
from classes.services import live
from classes.views.assignments import assignment_list
from common.responses import form_page, posted
from games.registry import GAME_TYPES
from rooms.models import MOST_PLAYERS
from siteconfig.current import site_settings

LESSONS_SHOWN = 5


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    player = Visitor.of(request).player
    context = {
        "overview": player and overview_of(player),
        "may_make": player and may_make_classes(player),
        "limited": not site_settings().anyone_may_teach,
    }
    return render(request, "classes/index.html", context)


@require_safe
@login_required
def detail(request: HttpRequest, public_id: str) -> HttpResponse:
    member = find_member(request, public_id)
    school_class = member.school_class
    lesson = live.under_way().filter(school_class=school_class).first()
    context = {"school_class": school_class, "lesson": lesson, "teachers": school_class.teachers.order_by("pk")}
    if member.pupil:
        work = sorted(work_of(member.pupil), key=lambda pair: pair[0].due_at, reverse=True)
        return render(request, "classes/for_pupil.html", {**context, "pupil": member.pupil, "work": work})
    return render(request, "classes/for_teacher.html", context | _for_teacher(school_class, lesson))


def _for_teacher(school_class: SchoolClass, lesson: LiveLesson | None) -> dict[str, Any]:
    roster = roster_of(school_class)
    lessons = school_class.live_lessons.filter(room__closed=False).annotate(rounds=Count("room__rounds"))
    past = lessons.filter(rounds__gt=0, assignment=None).exclude(pk=lesson.pk if lesson else 0)
    pupils = [pupil for pupil, _label in roster]
    holders = [pupil.player for pupil in pupils if pupil.code]
    return {
        "roster": roster,
        "cards_unused": bool(holders) and not any(player.last_login for player in holders),
        "attention": None if school_class.archived else attention_for(school_class, pupils),
        **assignment_list(school_class, pupils),
        "past_lessons": past.select_related("room").order_by("-pk")[:LESSONS_SHOWN],
        "most_players": MOST_PLAYERS,
        "game_types": GAME_TYPES.values(),
    }


@login_required
def rename(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    form = ClassNameForm(posted(request), initial={"name": school_class.name})
    if form.is_valid():
        SchoolClass.objects.filter(pk=school_class.pk).update(name=form.cleaned_data["name"])
        messages.success(request, _("Saved."))
        return redirect(school_class)
    return form_page(request, "classes/rename.html", form, school_class=school_class)
