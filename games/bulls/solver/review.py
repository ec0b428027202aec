"""How good each guess of a game was, and how lucky its answer."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from games.bulls.rules import Answer, Clue, Setup, broken_clue
from games.bulls.solver import choice, entropy
from games.bulls.solver.budget import Budget, OverBudget
from games.bulls.solver.candidates import Candidates, fitting
from games.bulls.solver.choice import Choice
from games.bulls.solver.exact import Outlook
from games.bulls.solver.facts import Facts, facts_added
from games.bulls.solver.verdicts import GuessVerdict, skill_after_losing, verdict

MAX_LISTED = 12
# The work for a whole game, as a multiple of the work for one position.
GAME_SEARCHES = 4
GAME_ESTIMATES = 15


class Comparison(NamedTuple):
    """A guess beside the best one."""

    best_guess: str  # the guess itself, if none was better
    skill: int
    estimate: bool
    outlook: Outlook | None = None  # of the guess; None if there was no search
    best_outlook: Outlook | None = None


@dataclass(frozen=True)
class GuessJudgement:
    guess: str
    answer: Answer
    before: int  # codes that fitted before this guess
    remaining: int  # and after it
    codes: tuple[str, ...]  # the remaining ones, when they are few
    best_guess: str
    skill: int
    estimate: bool  # the position was too large to search, so skill compares entropies
    outlook: Outlook | None
    best_outlook: Outlook | None
    luck: int  # the answer's percentile among those possible
    contradicts: int | None  # the index of the first earlier clue that the guess broke
    verdict: GuessVerdict
    facts: Facts  # those that its answer was the first to prove
    hinted: bool  # a hint gave this guess away, so its skill is not the player's


def review(setup: Setup, clues: tuple[Clue, ...], hinted: tuple[str, ...] = ()) -> tuple[GuessJudgement, ...]:
    """Judge each guess. `hinted` are those that hints gave away; a mistake is always the player's own."""
    win = Answer(setup.length, 0)
    positions = accumulate(clues, Candidates.narrow, initial=fitting(setup))
    searches = Budget(GAME_SEARCHES * choice.search_work(setup))
    entropy_work = entropy.WORK * GAME_ESTIMATES // max(GAME_ESTIMATES, len(clues))
    estimates: dict[tuple[int, int], Choice] = {}  # a guess that tells nothing leaves the same position
    judgements = []
    before = next(positions)
    for turn, (clue, after, added) in enumerate(zip(clues, positions, facts_added(setup, clues), strict=True)):
        earlier, parts = clues[:turn], before.split(clue.guess)
        if not (compared := _search(setup, earlier, clue.guess, before, searches)):
            key = before.count, min(setup.max_guesses - turn, 3)  # an estimate treats three or more guesses left alike
            if key not in estimates:
                estimates[key] = choice.choose_by_entropy(setup, earlier, before, entropy_work)
            compared = _estimate(setup, earlier, clue.guess, before, parts, estimates[key])
        judged = verdict(
            codes=before.count,
            answers=len(parts),
            skill=compared.skill,
            estimate=compared.estimate,
            fits=win in parts,
            won=clue.answer == win,
            last=turn + 1 == setup.max_guesses,
        )
        judgements.append(
            GuessJudgement(
                guess=clue.guess,
                answer=clue.answer,
                before=before.count,
                remaining=after.count,
                codes=after.listed() if after.count <= MAX_LISTED else (),
                luck=_luck(parts, clue.answer, win),
                contradicts=broken_clue(clue.guess, earlier),
                verdict=judged,
                facts=added,
                hinted=clue.guess in hinted and not judged.mistake,
                **compared._asdict(),
            )
        )
        before = after
    return tuple(judgements)


def _search(
    setup: Setup, earlier: tuple[Clue, ...], guess: str, before: Candidates, searches: Budget
) -> Comparison | None:
    """The exact comparison, or None if it takes too much work.

    Finding the best guess gets the same work as in a hint, so that the two agree. Costing the player's gets it again.
    """
    budget = searches.portion(choice.search_work(setup))
    if not (solved := choice.solve(setup, earlier, before, budget)):
        return None
    solved.search.budget = searches.portion(choice.search_work(setup))
    with suppress(OverBudget):
        played = solved.outlook if guess == solved.guess else solved.search.outlook(solved.search.cost_of(guess))
        return _compare(guess, played, solved.guess, solved.outlook)
    return None


def _compare(guess: str, played: Outlook, best_guess: str, best: Outlook) -> Comparison:
    skill = skill_after_losing(chance=1 - played.wins / best.wins, guesses=played.guesses_needed - best.guesses_needed)
    return Comparison(guess if skill == 100 else best_guess, skill, False, played, best)


def _estimate(
    setup: Setup, earlier: tuple[Clue, ...], guess: str, before: Candidates, parts: Mapping[Answer, int], chosen: Choice
) -> Comparison:
    """A sample of the codes may have found the site's guess, but both guesses are measured on every code."""
    win = Answer(setup.length, 0)
    if chosen.outlook:  # it is the last guess
        return _compare(guess, chosen.outlook._replace(wins=int(win in parts)), chosen.guess, chosen.outlook)
    splits = {guess: parts, chosen.guess: before.split(chosen.guess)}
    bits = {each: entropy.entropy(split.values()) for each, split in splits.items()}
    if setup.max_guesses - len(earlier) == 2:  # then each answer that a guess can get wins for one code
        best = max(splits, key=lambda each: len(splits[each]))
        skill = skill_after_losing(chance=1 - len(parts) / len(splits[best]))
    else:
        best = max(splits, key=lambda each: (bits[each], win in splits[each]))
        skill = round(100 * bits[guess] / bits[best]) if bits[best] else 100 * (win in parts)
    return Comparison(best, skill, chosen.estimate)


def _luck(parts: Mapping[Answer, int], given: Answer, win: Answer) -> int:
    """The percentage of codes whose answer would have left more to search, counting ties as half."""
    to_search = {**parts, win: 0}
    worse = sum(size for answer, size in parts.items() if to_search[answer] > to_search[given])
    equal = sum(size for answer, size in parts.items() if to_search[answer] == to_search[given])
    return round(100 * (worse + equal / 2) / sum(parts.values()))
