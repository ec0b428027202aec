"""Hints, reviews and analyses as JSON."""

from typing import TYPE_CHECKING

from games.bulls import verdicts, wording
from games.bulls.rules import Clue
from games.protocol import Json

if TYPE_CHECKING:  # they load NumPy, which is slow
    from games.bulls.solver.analysis import Analysis
    from games.bulls.solver.exact import Outlook
    from games.bulls.solver.facts import Facts
    from games.bulls.solver.hint import Hint
    from games.bulls.solver.review import GuessJudgement

DECIMALS = 4


def hint_export(hint: "Hint", clues: tuple[Clue, ...]) -> Json:
    return {"guess": hint.guess, "remaining": hint.remaining} | _advice(hint) | _facts(hint.facts, clues)


def analysis_export(analysis: "Analysis", clues: tuple[Clue, ...]) -> Json:
    best_guess = analysis.hint.guess if analysis.hint else analysis.numbers[0] if analysis.found else None
    position = {"remaining": analysis.remaining, "numbers": analysis.numbers, "best_guess": best_guess}
    return position | _advice(analysis.hint) | _facts(analysis.facts, clues)


def judgement_export(judgement: "GuessJudgement", clues: tuple[Clue, ...]) -> Json:
    names = ("guess", "before", "remaining", "codes", "best_guess", "skill", "luck", "contradicts", "verdict", "hinted")
    return {
        **{name: getattr(judgement, name) for name in names},
        "answer": str(judgement.answer),
        "sampled": judgement.estimate,
        **_outlook(judgement.outlook),
        **{f"best_{name}": value for name, value in _outlook(judgement.best_outlook).items()},
        **_facts(judgement.facts, clues),
    }


def _advice(hint: "Hint | None") -> Json:
    if not hint:
        return {"exact": True, "text": ""} | _outlook(None)
    return {"exact": not hint.estimate, "text": verdicts.why_good(hint)} | _outlook(hint.outlook)


def _outlook(outlook: "Outlook | None") -> Json:
    return {
        "win_chance": round(outlook.win_chance, DECIMALS) if outlook else None,
        "guesses_needed": round(outlook.guesses_needed, DECIMALS) if outlook else None,
    }


def _facts(facts: "Facts", clues: tuple[Clue, ...]) -> Json:
    found = [
        {
            "digit": fact.statement.digit,
            "is": fact.kind,
            "place": fact.statement.place,
            "answers": fact.answers,
            "text": wording.fact_text(fact, clues),
        }
        for fact in facts.found
    ]
    return {"facts": found, "facts_complete": facts.complete}
