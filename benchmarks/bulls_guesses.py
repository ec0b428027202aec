"""Bulls & Cows hints and reviews in played games, and the stored 5-digit strategy beside guessing by entropy."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from benchmarks.report import cpu, figure, heading, percentile
from games.bulls.rules import MAX_GUESSES, Clue, Setup, draw_secret, score
from games.bulls.solver import entropy, strategy
from games.bulls.solver.candidates import Candidates, fitting
from games.bulls.solver.codes import as_text
from games.bulls.solver.hint import Hint, hint
from games.bulls.solver.review import review

Clues = tuple[Clue, ...]
Strategy = Callable[[Clues, Candidates], str]

GAMES = 30  # for each set of rules
SETUPS = {
    "Easy": Setup(3, 10),
    "3 digits, 5 guesses, no leading zero": Setup(3, 5, leading_zero=False),
    "Classic": Setup(4, 10),
    "Classic, strict": Setup(4, 10, strict=True),
    "Five": Setup(5, 10, leading_zero=False),
    "Expert": Setup(6, 10),
    "8 digits": Setup(8, 15),
}
FIVE_DIGITS = Setup(5, MAX_GUESSES)


def played_game(setup: Setup, seed: int) -> Clues:
    """The player guesses a code that fits, or else any code: never, a third of the time or two thirds, by the seed."""
    rng = Random(seed)
    secret, careless = draw_secret(setup, rng), 0 if setup.strict else seed % 3 / 3
    clues: Clues = ()
    while len(clues) < setup.max_guesses and not (clues and clues[-1].guess == secret):
        known = () if rng.random() < careless else clues
        guess = as_text(fitting(setup, known).sample(1, np.random.default_rng(rng.getrandbits(32)))[0])
        clues += (Clue(guess, score(secret, guess)),)
    return clues


def timed_hint(setup: Setup, clues: Clues) -> tuple[float, Hint]:
    hints = []
    return cpu(lambda: hints.append(hint(setup, clues))), hints[0]


def hints_and_reviews() -> None:
    for name, setup in SETUPS.items():
        heading(f"Bulls & Cows, {name}: a hint at every position of {GAMES} games, and their reviews")
        games = [played_game(setup, seed) for seed in range(GAMES)]
        review(setup, games[0])  # this builds the tables that a process keeps
        hints = [timed_hint(setup, clues[:made]) for clues in games for made in range(len(clues))]
        times = [time for time, _ in hints]
        figure(f"hints that are exact, of {len(hints)}", 100 * sum(not h.estimate for _, h in hints) / len(hints), "%")
        figure("hint, median", percentile(times, 50), "ms")
        figure("hint, 99th percentile", percentile(times, 99), "ms", at_most=150)
        figure("slowest review", max(cpu(partial(review, setup, clues)) for clues in games), "ms", at_most=1000)


def total_guesses(choose: Strategy, clues: Clues, candidates: Candidates) -> int:
    if candidates.count <= 2:
        return 2 * candidates.count - 1
    guess = choose(clues, candidates)
    misses = [Clue(guess, answer) for answer in candidates.split(guess) if answer.a < len(guess)]
    return candidates.count + sum(total_guesses(choose, (*clues, clue), candidates.narrow(clue)) for clue in misses)


def five_digits() -> None:
    heading("Bulls & Cows: the guesses for all 30,240 codes of 5 digits, added up")
    strategies: dict[str, Strategy] = {
        "the stored strategy": lambda clues, _: strategy.next_guess(5, (clue.answer for clue in clues)),
        "by entropy": partial(entropy.best_guess, FIVE_DIGITS),
    }
    for name, choose in strategies.items():
        figure(name, total_guesses(choose, (), fitting(FIVE_DIGITS)), "guesses")


def run() -> None:
    hints_and_reviews()
    five_digits()
