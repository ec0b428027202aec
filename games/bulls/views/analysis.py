"""The analysis board. It reads and stores no game: the URL holds the whole position.

Its work queues with reviews, so it never holds up a hint. The solver is imported late, because NumPy is slow to load.
"""

from typing import TYPE_CHECKING

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from common import queues, responses
from common.refusal import Refusal
from games.bulls import verdicts, wording
from games.bulls.answers import possible_answers, read_answer
from games.bulls.board import board_context, position_fields, position_url
from games.bulls.exports import analysis_export
from games.bulls.forms import AnalysisForm
from games.bulls.rules import Clue, Setup, read_code
from games.protocol import Json

if TYPE_CHECKING:
    from games.bulls.solver.analysis import Analysis
    from games.bulls.solver.contradiction import Contradiction

TEMPLATE = "games/bulls/analysis.html"
USUAL_RULES = "length=4&leading_zero=on"


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    from games.bulls.solver.analysis import Analysis, analyse

    form = _form(request)
    if not form.is_valid():
        return responses.form_page(request, TEMPLATE, form)
    setup, clues = form.setup, form.clues
    refusal = ""
    if "guess" in request.GET or "answer" in request.GET:
        try:
            guess = read_code(request.GET.get("guess", ""), setup.length)
            added = Clue(guess, read_answer(request.GET.get("answer", ""), setup.length))
        except Refusal as error:
            refusal = responses.reason(error)
        else:
            # The fragment puts the caret back in the field, for the next guess.
            return redirect(f"{position_url(setup, (*clues, added))}#guess")

    fields = position_fields(setup, clues)
    shown = AnalysisForm(initial=fields | {"guesses": "\n".join(f"{guess}:{answer}" for guess, answer in clues)})
    context: Json = {"form": shown, "setup": setup, "hidden_fields": fields, "restart": position_url(setup, ())}
    context |= {"take_back": position_url(setup, clues[:-1])} if clues else {}
    result = queues.REVIEWING.once(analyse, setup, clues)
    if isinstance(result, Analysis):
        context |= _analysis_context(setup, clues, result)
    else:
        refusal = wording.contradiction_text(result)
        context["rows"] = _contradiction_rows(setup, clues, result)
    return responses.page(request, TEMPLATE, context | {"refusal": refusal}, refusal)


@require_safe
def export(request: HttpRequest) -> HttpResponse:
    from games.bulls.solver.analysis import Analysis, analyse

    form = _form(request)
    responses.cleaned(form)
    result = queues.REVIEWING.once(analyse, form.setup, form.clues)
    if isinstance(result, Analysis):
        return responses.json_response(analysis_export(result, form.clues))
    error = {"error": wording.contradiction_text(result), "contradiction": result.answers, "smallest": result.smallest}
    return responses.json_response(error, status=400)


def _form(request: HttpRequest) -> AnalysisForm:
    return AnalysisForm(request.GET or QueryDict(USUAL_RULES))


def _analysis_context(setup: Setup, clues: tuple[Clue, ...], analysis: "Analysis") -> Json:
    from games.bulls.solver.review import review

    judgements = queues.REVIEWING.once(review, setup, clues) if clues else ()
    return board_context(setup, clues, judgements) | {
        "analysis": analysis,
        "why_good": verdicts.why_good(analysis.hint) if analysis.hint else "",
        "facts": wording.fact_lines(analysis.facts, clues),
        "answers": [str(answer) for answer in possible_answers(setup.length)],
    }


def _contradiction_rows(setup: Setup, clues: tuple[Clue, ...], contradiction: "Contradiction") -> list[Json]:
    return [
        {"number": index + 1, "clue": clues[index], "without": position_url(setup, clues[:index] + clues[index + 1 :])}
        for index in contradiction.answers
    ]
