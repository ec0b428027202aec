"""The reverse game, in which the site guesses. It stores nothing: the URL holds every answer."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import urlencode
from django.views.decorators.http import require_safe

from common import queues
from common.refusal import Refusal, gettext_noop
from common.responses import cleaned, json_response, reason
from games.bulls.answers import possible_answers, read_answers
from games.bulls.forms import DEFAULT_LENGTH, LengthForm
from games.bulls.rules import Answer, Clue, read_code
from games.protocol import Json

CONTRADICTION = gettext_noop("No number fits all of these answers, so at least one of them is wrong.")


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    from games.bulls.solver import reverse  # late, because NumPy is slow to load

    length = _length(request)
    answers = read_answers(request.GET.get("answers", ""), length)
    played = queues.SOLVING.once(reverse.play, length, answers)
    answers = answers[: len(played.clues)]
    context: Json = {"refusal": "" if played.remaining else reason(Refusal(CONTRADICTION))}
    try:
        if "answer" in request.GET:
            if typed := read_answers(request.GET["answer"], length):
                # The fragment puts the caret back in the field, for the next answer.
                return redirect(f"{request.path}{_query(length, (*answers, *typed))}#answer")
            raise Refusal(gettext_noop("Nothing was entered. Type an answer such as 1A2B."))
        if "secret" in request.GET:
            secret = read_code(request.GET["secret"], length)
            context |= {"secret": secret, "mistakes": _mistakes(length, played.clues, secret)}
    except Refusal as refusal:
        context["refusal"] = reason(refusal)
    context |= {
        "length": length,
        "form": LengthForm(initial={"length": length}),
        "position": played,
        "answers": ",".join(map(str, answers)),
        "choices": [(answer, _query(length, (*answers, answer))) for answer in possible_answers(length)],
        "take_back": _query(length, answers[:-1]),
    }
    return render(request, "games/bulls/reverse.html", context, status=400 if context["refusal"] else 200)


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    from games.bulls.solver import reverse

    length = _length(request)
    played = queues.SOLVING.once(reverse.play, length, read_answers(request.GET.get("answers", ""), length))
    if not played.remaining:
        raise Refusal(CONTRADICTION)
    return json_response({"guess": played.guess, "remaining": played.remaining})


def _length(request: HttpRequest) -> int:
    return cleaned(LengthForm(request.GET))["length"] or DEFAULT_LENGTH


def _query(length: int, answers: Sequence[Answer]) -> str:
    return "?" + urlencode({"length": str(length), "answers": ",".join(map(str, answers))}).replace("%2C", ",")


def _mistakes(length: int, clues: tuple[Clue, ...], secret: str) -> list[Json]:
    from games.bulls.solver.reverse import wrong_answers

    return [
        {
            "number": index + 1,
            "clue": clues[index],
            "right": right,
            "corrected_url": _query(length, [*(clue.answer for clue in clues[:index]), right]),
        }
        for index, right in wrong_answers(clues, secret)
    ]
