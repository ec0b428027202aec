"""The analysis board's judged guesses, which a game's review shows too, and the address of a position."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

from django.urls import reverse
from django.utils.http import urlencode

from common import charts
from games.bulls import verdicts, wording
from games.bulls.answers import clues_text
from games.bulls.rules import MAX_GUESSES, Clue, Setup
from games.protocol import Json

if TYPE_CHECKING:  # it loads NumPy, which is slow
    from games.bulls.solver.review import GuessJudgement

NO_LIMIT = 2 * MAX_GUESSES  # as `max_guesses`, this leaves enough after the longest game that can be typed


def position_fields(setup: Setup, clues: Sequence[Clue]) -> dict[str, str]:
    fields = {
        "length": str(setup.length),
        "leading_zero": "on" if setup.leading_zero else "",
        "strict": "on" if setup.strict else "",
        "max_guesses": "" if setup.max_guesses == NO_LIMIT else str(setup.max_guesses),
        "guesses": clues_text(clues),
    }
    return {name: value for name, value in fields.items() if value}


def position_url(setup: Setup, clues: Sequence[Clue]) -> str:
    query = urlencode(position_fields(setup, clues)).replace("%2C", ",").replace("%3A", ":")
    return f"{reverse('bulls:analysis')}?{query}"


def board_context(setup: Setup, clues: tuple[Clue, ...], judgements: Sequence["GuessJudgement"]) -> Json:
    """The context of `board.html`."""
    counts = [judgements[0].before, *(judgement.remaining for judgement in judgements)] if judgements else []
    cards = [
        {
            "judgement": judgement,
            "verdict": verdicts.name(judgement),
            "reason": verdicts.reason(judgement),
            "misfit": wording.misfit_text(judgement.guess, clues[:turn]),
            "facts": wording.fact_lines(judgement.facts, clues),
            "won": judgement.answer.a == setup.length,
            "url": position_url(setup, clues[:turn]),
        }
        for turn, judgement in enumerate(judgements)
    ]
    return {
        "judgements": judgements,
        "cards": cards,
        # The scale is logarithmic, so that equal drops are equal gains.
        "chart": charts.bars([(str(turn), _short(count), math.log2(count) + 0.5) for turn, count in enumerate(counts)]),
        "estimated": any(judgement.estimate for judgement in judgements),
    }


def _short(count: int) -> str:
    """At most four characters, so that it fits over its bar. The list beside the chart has the exact count."""
    if count < 10_000:
        return str(count)
    return f"{count / 1000:.0f}k" if count < 999_500 else f"{count / 1_000_000:.1f}M"
