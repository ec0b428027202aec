"""Bulls & Cows hints, reviews and reverse moves, in CPU time, beside listing every code."""

import subprocess
import sys
from collections.abc import Iterable
from functools import partial
from itertools import chain, islice, permutations
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.report import cpu, figure, heading, megabytes, percentile
from games.bulls.answers import possible_answers
from games.bulls.rules import DIGITS, MAX_GUESSES, MAX_LENGTH, Answer, Clue, Setup, draw_secret, score
from games.bulls.solver import reverse
from games.bulls.solver.analysis import analyse
from games.bulls.solver.candidates import fitting
from games.bulls.solver.codes import answer_number, answer_table, as_codes
from games.bulls.solver.hint import hint
from games.bulls.solver.review import review

Clues = tuple[Clue, ...]

SETUPS = [Setup(length, MAX_GUESSES) for length in range(1, MAX_LENGTH + 1)]
LONGEST = SETUPS[-1]
COLD_LINK = """
import sys, time
start = time.process_time()
from games.bulls.answers import read_answers
from games.bulls.solver.reverse import play
length = int(sys.argv[1])
play(length, read_answers(sys.argv[2], length))
print((time.process_time() - start) * 1000)
"""


def wrong_guesses(secret: str, guesses: Iterable[str], count: int) -> Clues:
    wrong = (guess for guess in dict.fromkeys(guesses) if guess != secret)
    return tuple(Clue(guess, score(secret, guess)) for guess in islice(wrong, count))


def random_game(setup: Setup, count: int) -> Clues:
    rng = Random(setup.length)
    return wrong_guesses(draw_secret(setup, rng), (draw_secret(setup, rng) for _ in range(count)), count)


def dull_game(setup: Setup) -> Clues:
    """Guesses that reorder the same few digits, and so leave many codes until the end."""
    rng = Random(setup.length)
    guesses = ("".join(rng.sample(DIGITS[:5], 5)) + DIGITS[5:] for _ in range(1000))
    secret = DIGITS[5:] + DIGITS[:5]
    return wrong_guesses(secret[: setup.length], (guess[: setup.length] for guess in guesses), MAX_GUESSES)


def count_by_listing(clues: Clues) -> int:
    codes = np.fromiter(chain.from_iterable(permutations(range(MAX_LENGTH))), np.uint8).reshape(-1, MAX_LENGTH)
    for guess, answer in clues:
        fits = answer_table(as_codes([guess]), codes)[0] == answer_number(answer, MAX_LENGTH)
        codes = codes[fits]
    return len(codes)


def counting() -> None:
    heading("Bulls & Cows: counting the codes left after 5 guesses of 10 digits")
    clues = random_game(LONGEST, 5)
    counts: set[int] = set()
    listing = cpu(lambda: counts.add(count_by_listing(clues)))
    halves = cpu(lambda: counts.add(fitting(LONGEST, clues).count))
    if len(counts) != 1:
        raise SystemExit(f"The two counts differ: {counts}.")
    figure("listing every code", listing, "ms")
    figure("by halves", halves, "ms")
    figure("listing / by halves", listing / halves, "×")


def hints() -> None:
    heading("Bulls & Cows: hints at 1 to 10 digits, after 0 to 99 random or dull guesses")
    positions = [
        partial(hint, setup, clues[:made])
        for setup in SETUPS
        for clues in (random_game(setup, MAX_GUESSES), dull_game(setup))
        for made in (0, 1, 2, 3, 5, 8, 30, 99)
    ]
    memory = max(map(megabytes, positions))  # first, so that it includes the tables that are kept
    times = [cpu(position) for position in positions]
    figure("median", percentile(times, 50), "ms")
    figure("slowest", max(times), "ms", at_most=150)
    figure("most memory", memory, "MB", at_most=50)


def reviews() -> None:
    heading("Bulls & Cows: reviews")
    figure(
        "10 random guesses of 10 digits",
        cpu(partial(review, LONGEST, random_game(LONGEST, 10))),
        "ms",
        at_most=1000,
    )
    games = [partial(review, setup, dull_game(setup)) for setup in SETUPS]
    figure("up to 100 dull guesses, slowest of 1 to 10 digits", max(map(cpu, games)), "ms", at_most=1500)
    figure("the same, most memory at 8 to 10 digits", max(map(megabytes, games[-3:])), "MB", at_most=50)


def analyses() -> None:
    heading("Bulls & Cows: analysis at 1 to 10 digits of up to 100 guesses, whose last answer contradicts")
    times = []
    for setup in SETUPS:
        for *clues, (guess, answer) in (random_game(setup, MAX_GUESSES), dull_game(setup)):
            wrong = (Clue(guess, other) for other in possible_answers(setup.length) if other != answer)
            positions = ((*clues, clue) for clue in wrong)
            if position := next((each for each in positions if not fitting(setup, each).count), None):
                times.append(cpu(partial(analyse, setup, position)))
    figure("slowest", max(times), "ms", at_most=1000)


def reverse_games() -> None:
    heading("Bulls & Cows: reverse games at 1 to 10 digits, each answer leaving the most codes")
    moves, links = [], []
    for setup in SETUPS:
        answers: tuple[Answer, ...] = ()
        current = reverse.play(setup.length, answers)
        while current.guess and current.remaining > 1:
            parts = fitting(setup, current.clues).split(current.guess)
            del parts[Answer(setup.length, 0)]
            answers += (parts.most_common(1)[0][0],)
            moves.append(cpu(partial(reverse.play, setup.length, answers)))
            current = reverse.play(setup.length, answers)
        command = [sys.executable, "-c", COLD_LINK, str(setup.length), ",".join(map(str, answers))]
        links.append(float(subprocess.check_output(command, cwd=Path(__file__).parents[1])))
    figure("slowest move", max(moves), "ms", at_most=150)
    figure("slowest link to a whole game in a new process, with imports", max(links), "ms", at_most=1000)


def run() -> None:
    hints()
    reviews()
    analyses()
    reverse_games()
    counting()
