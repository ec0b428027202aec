"""Drills: exactly one code fits the answers, and every answer is needed."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from games.bulls.rules import MAX_GUESSES, Clue, Setup, draw_secret, score
from games.bulls.solver import codeset
from games.bulls.solver.codeset import CodeSet
from games.bulls.solver.steps import Pattern, ProofStep, hardest, solve
from training.solver_results import EASIEST, HARDEST, Drill

NEAR = 100  # a drill this close to the difficulty that was asked for ends the search
TRIES = 8
STEP_POINTS = {
    Pattern.NONE: 0,
    Pattern.ALL: 0,
    Pattern.COUNT: 30,
    Pattern.PLACE: 30,
    Pattern.COMPARE: 200,
    Pattern.CASES: 250,
}
# The highest difficulty for a drill on each pattern. A harder drill would be about a harder pattern.
CEILINGS = {Pattern.NONE: 600, Pattern.ALL: 600, Pattern.COUNT: 700, Pattern.PLACE: 700, Pattern.COMPARE: 1100}
CASE_POINTS = 40  # for each step inside a case
DIGIT_POINTS = 150  # for each digit above three
ANSWER_POINTS = 50


def make_drill(rng: Random, difficulty: int, pattern: str | None = None) -> Drill:
    """The drill nearest to `difficulty` among a few games. With a `pattern`, its proof uses that one."""
    chosen = Pattern(pattern) if pattern else None
    difficulty = min(difficulty, CEILINGS.get(chosen, HARDEST) if chosen else HARDEST)
    drills = []
    for drill in islice(_drills(rng, difficulty, chosen), TRIES):
        drills.append(drill)
        if abs(drill.difficulty - difficulty) <= NEAR:
            break
    return min(drills, key=lambda drill: abs(drill.difficulty - difficulty))


def drill_from(setup: Setup, clues: tuple[Clue, ...]) -> Drill | None:
    """A position from a game as a drill, if one code fits it and steps can show that."""
    if setup.length > codeset.MAX_LENGTH or (codes := CodeSet.fitting(setup, clues)).count != 1:
        return None
    clues = _needed(setup, clues)
    steps = solve(setup, clues)
    return _drill(setup, clues, codes.draw(Random(0)), steps, hardest(steps)) if steps else None


def _difficulty(setup: Setup, clues: tuple[Clue, ...], steps: tuple[ProofStep, ...]) -> int:
    points = sum(STEP_POINTS[step.pattern] + CASE_POINTS * len(step.case) for step in steps)
    points += DIGIT_POINTS * (setup.length - 3) + ANSWER_POINTS * len(clues)
    return max(EASIEST, min(HARDEST, 150 + points))


def _drills(rng: Random, difficulty: int, pattern: Pattern | None) -> Iterator[Drill]:
    while True:
        length = 3 + (difficulty > rng.randint(800, 1200)) + (difficulty > rng.randint(2000, 2800))
        setup = Setup(length, MAX_GUESSES)
        secret = draw_secret(setup, rng)
        clues = _needed(setup, _play(setup, secret, _first_guess(setup, secret, pattern, rng), rng))
        steps = solve(setup, clues)
        if steps and (pattern is None or any(step.pattern is pattern for step in steps)):
            yield _drill(setup, clues, secret, steps, pattern or hardest(steps))


def _first_guess(setup: Setup, secret: str, pattern: Pattern | None, rng: Random) -> str:
    """Few games have the answers that the two easiest patterns read, so those are played on purpose."""
    right_digits = {Pattern.NONE: 0, Pattern.ALL: setup.length}.get(pattern) if pattern else None
    while True:
        guess = "".join(rng.sample(secret, setup.length)) if right_digits else draw_secret(setup, rng)
        if guess != secret and right_digits in (None, sum(score(secret, guess))):
            return guess


def _play(setup: Setup, secret: str, guess: str, rng: Random) -> tuple[Clue, ...]:
    """A game by someone who guesses codes that fit, and probes instead of winning, until one code is left."""
    clues = []
    codes = CodeSet.whole(setup)
    while codes.count > 1:
        clues.append(Clue(guess, score(secret, guess)))
        codes = codes.narrow(clues[-1])
        guess = codes.draw(rng)
        while guess == secret:
            guess = draw_secret(setup, rng)
    return tuple(clues)


def _needed(setup: Setup, clues: tuple[Clue, ...]) -> tuple[Clue, ...]:
    """The clues, less those without which one code would still be left."""
    for index in reversed(range(len(clues))):
        if CodeSet.fitting(setup, others := clues[:index] + clues[index + 1 :]).count == 1:
            clues = others
    return clues


def _drill(setup: Setup, clues: tuple[Clue, ...], secret: str, steps: tuple[ProofStep, ...], pattern: Pattern) -> Drill:
    guesses = [{"guess": guess, "a": a, "b": b} for guess, (a, b) in clues]
    position = {"length": setup.length, "leading_zero": setup.leading_zero, "guesses": guesses}
    return Drill(position, {"secret": secret}, pattern.value, _difficulty(setup, clues, steps))
