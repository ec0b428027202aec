"""How good each guess of a finished game was, and how lucky its answer."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from games.bulls.rules import Answer, Clue, Setup, broken_clue
from games.bulls.solver.candidates import Candidates, fitting
from games.bulls.solver.entropy import WORK, choose, entropy, is_last_guess
from games.bulls.solver.facts import Facts, facts_added
from games.bulls.solver.verdicts import GuessVerdict, verdict

MAX_LISTED = 12
GAME_WORK = 20 * WORK  # shared among the guesses of a longer game


@dataclass(frozen=True)
class GuessJudgement:
    guess: str
    answer: Answer
    before: int  # codes that fitted before this guess
    remaining: int  # and after it
    codes: tuple[str, ...]  # the remaining ones, when they are few
    best_guess: str
    skill: int  # the guess's entropy as a percentage of the best found
    luck: int  # the answer's percentile among those possible
    contradicts: int | None  # the index of the first earlier clue that the guess broke
    sampled: bool  # the best guess was sought in samples, so skill is an estimate
    verdict: GuessVerdict
    facts: Facts  # those that its answer was the first to prove
    hinted: bool = False  # a hint gave this guess away, so its skill is not the player's


def review(setup: Setup, clues: tuple[Clue, ...], hinted: tuple[str, ...] = ()) -> tuple[GuessJudgement, ...]:
    """Judge each guess. `hinted` are those that hints gave away; a mistake is always the player's own."""
    judgements = []
    before = fitting(setup)
    for index, (clue, added) in enumerate(zip(clues, facts_added(setup, clues), strict=True)):
        after = before.narrow(clue)
        work = min(WORK, GAME_WORK // len(clues))
        judgement = _judge(setup, clues[:index], clue, before, after, added, work)
        judgements.append(replace(judgement, hinted=clue.guess in hinted and not judgement.verdict.mistake))
        before = after
    return tuple(judgements)


def _judge(
    setup: Setup, earlier: tuple[Clue, ...], clue: Clue, before: Candidates, after: Candidates, added: Facts, work: int
) -> GuessJudgement:
    win = Answer(setup.length, 0)
    choice = choose(setup, earlier, before, work)
    # Samples only find the site's guess. Both guesses are then measured on every code.
    parts = {guess: before.split(guess) for guess in (clue.guess, choice.guess)}
    bits = {guess: entropy(sizes.values()) for guess, sizes in parts.items()}

    def merit(guess: str) -> tuple[float, float]:
        can_win = win in parts[guess]
        return (can_win, bits[guess]) if is_last_guess(setup, earlier) else (bits[guess], can_win)

    # With one code left there is nothing to learn, and all that counts is to name it.
    share = bits[clue.guess] / max(bits.values()) if before.count > 1 else clue.answer == win
    skill = round(100 * share)
    return GuessJudgement(
        guess=clue.guess,
        answer=clue.answer,
        before=before.count,
        remaining=after.count,
        codes=after.listed() if after.count <= MAX_LISTED else (),
        best_guess=max(clue.guess, choice.guess, key=merit),
        skill=skill,
        luck=_luck(parts[clue.guess], clue.answer, win),
        contradicts=broken_clue(clue.guess, earlier),
        sampled=choice.sampled,
        verdict=verdict(
            codes=before.count,
            answers=len(parts[clue.guess]),
            skill=skill,
            fits=win in parts[clue.guess],
            won=clue.answer == win,
            last=is_last_guess(setup, earlier),
        ),
        facts=added,
    )


def _luck(parts: Mapping[Answer, int], given: Answer, win: Answer) -> int:
    """The percentage of codes whose answer would have left more to search, counting ties as half."""
    to_search = {**parts, win: 0}
    worse = sum(size for answer, size in parts.items() if to_search[answer] > to_search[given])
    equal = sum(size for answer, size in parts.items() if to_search[answer] == to_search[given])
    return round(100 * (worse + equal / 2) / sum(parts.values()))
