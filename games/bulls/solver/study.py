"""A finished game's mistakes, for insights and for drills."""

from collections.abc import Iterator

from games.bulls.rules import Clue, Setup
from games.bulls.solver.drills import drill_from
from games.bulls.solver.review import GuessJudgement, review
from games.bulls.solver.steps import ORDER, hardest
from games.bulls.solver.verdicts import BEST_SKILL, GuessVerdict
from training.solver_results import MAX_MISSED, MissedPattern, Study


def study(setup: Setup, clues: tuple[Clue, ...], hinted: tuple[str, ...] = ()) -> Study:
    judgements = review(setup, clues, hinted)
    mistakes = sum(each.verdict.mistake for each in judgements)
    own = sum(not each.hinted for each in judgements)
    missed = tuple(_missed_patterns(setup, clues, judgements))[-MAX_MISSED:]  # only the last can have a drill
    all_best = all(each.verdict is GuessVerdict.BEST or each.skill == BEST_SKILL for each in judgements)
    return Study(own, mistakes, mistakes > 0, missed, all_best)


def _missed_patterns(
    setup: Setup, clues: tuple[Clue, ...], judgements: tuple[GuessJudgement, ...]
) -> Iterator[MissedPattern]:
    """For each mistake, the easiest pattern among the facts that it went against."""
    for turn, judgement in enumerate(judgements):
        if not judgement.verdict.mistake:
            continue
        known = (fact for earlier in judgements[:turn] for fact in earlier.facts.found)
        patterns = [hardest(fact.steps) for fact in known if not fact.statement.holds_for(judgement.guess)]
        missed = judgement.verdict is GuessVerdict.MISSED
        if patterns:
            drill = drill_from(setup, clues[:turn]) if missed else None
            yield MissedPattern(min(patterns, key=ORDER.index).value, drill)
        if missed:
            return  # every later guess had the same code to find
