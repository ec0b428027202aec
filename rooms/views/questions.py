"""The buttons that only a room of questions has."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from common.responses import cleaned, json_response, reason, wants_json
from rooms.access import Visit, find_room, find_visit
from rooms.formats import QUESTIONS
from rooms.forms import RoundForm, StepForm
from rooms.models import Room
from rooms.questions import Question
from rooms.services.questions import answer_question, show_step
from rooms.views.base import back_to_room, by_code, in_room, require_host, room_page


@require_POST
@by_code
def answer(request: HttpRequest, code: str) -> HttpResponse:
    room, _admission = find_room(request, code)
    try:
        _check_format(room)
        number = cleaned(RoundForm(request.POST))["round"]
        entry = answer_question(room=room, visitor=Visitor.of(request), number=number, fields=request.POST.dict())
    except Refusal as refusal:
        return room_page(request, find_visit(request, code), reason(refusal))
    if wants_json(request):
        context = Question(entry.round).waiting_context(entry.answer)
        return json_response({"html": render_to_string("rooms/questions/waiting.html", context)})
    return redirect(room)


@require_POST
@in_room
def step(request: HttpRequest, visit: Visit) -> HttpResponse:
    require_host(visit)
    _check_format(visit.room)
    chosen = cleaned(StepForm(request.POST))
    show_step(room=visit.room, number=chosen["round"], step=chosen["step"])
    return back_to_room(request, visit.room)


def _check_format(room: Room) -> None:
    if room.format != QUESTIONS.key:
        raise Refusal(gettext_noop("This kind of room has no questions."))
