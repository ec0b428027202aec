"""Starting and ending a live lesson. The rest happens in its room."""

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from accounts import quota
from accounts.visitors import Visitor, signed_in
from classes.access import taught_class
from classes.forms import KindAndGameForm
from classes.services import live
from common.responses import cleaned
from rooms.formats import FORMATS, QUESTIONS, RACE
from rooms.forms import RoomForm


class LiveLessonForm(RoomForm):
    format = forms.TypedChoiceField(
        label=gettext_lazy("Format"),
        choices=[(each.key, each.title) for each in (RACE, QUESTIONS)],
        required=False,
        empty_value=RACE.key,
    )


@require_POST
@login_required
def start(request: HttpRequest, public_id: str) -> HttpResponse:
    school_class, game_type = taught_class(request, public_id), cleaned(KindAndGameForm(request.POST))["game"]
    form = LiveLessonForm(game_type.key, request.POST)
    room_format = FORMATS[cleaned(form)["format"]]
    settings = form.settings(room_format, game_type, game_type.puzzle(game_type.default_level))
    quota.spend(Visitor.of(request), quota.GAME_KB)
    teacher = signed_in(request)
    room = live.start_lesson(school_class=school_class, teacher=teacher, room_format=room_format, settings=settings)
    if (room.format, room.game_key) != (room_format.key, game_type.key):
        messages.info(request, _("This live lesson is on already. To start another, end it on the class's page."))
    return redirect(room)


@require_POST
@login_required
def end(request: HttpRequest, public_id: str, code: str) -> HttpResponse:
    school_class = taught_class(request, public_id)
    live.end_lesson(lesson=get_object_or_404(school_class.live_lessons, room__code=code))
    messages.success(request, _("The live lesson has ended."))
    return redirect(school_class)


@require_POST
@login_required
def mark(request: HttpRequest, public_id: str, code: str) -> HttpResponse:
    lesson = get_object_or_404(taught_class(request, public_id).live_lessons, room__code=code)
    quota.spend(Visitor.of(request), quota.ROW_KB)
    live.put_into_marks(lesson=lesson)
    live.end_lesson(lesson=lesson)
    return redirect("classes:marks", public_id)
