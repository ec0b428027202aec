"""Minesweeper's explanations: how many need no trial of cases, and how long a hint or a drill takes."""

from collections import Counter
from functools import partial
from random import Random
from statistics import median

from benchmarks.boards import EXPERT
from benchmarks.report import cpu, figure, heading, percentile
from games.mines.generator import deal
from games.mines.rules import Action, Click, Position, play
from games.mines.solver.drills import PATTERNS, make_drill
from games.mines.solver.hint import hint
from games.mines.solver.risk import risks
from games.mines.solver.steps import Pattern, main_pattern
from training.solver_results import EASIEST, HARDEST

BOARDS = 20
DRILLS = 40


def run() -> None:
    rng = Random(1)
    _hints(rng)
    _drills(rng)


def _hints(rng: Random) -> None:
    patterns: Counter[Pattern] = Counter()
    times, baseline = [], []
    for cell in rng.choices(range(EXPERT.size), k=BOARDS):
        layout = deal(EXPERT, 99, cell, rng, no_guess=True, min_bbbv=100)
        position = Position.untouched(EXPERT, 99)
        while not (position := play(layout, position, Click(Action.OPEN, cell))).won:
            times.append(cpu(partial(hint, position, cell)))
            baseline.append(cpu(partial(risks, position)))
            found = hint(position, cell)
            assert found
            patterns[main_pattern(found.steps)] += 1
            cell = found.cell

    heading(f"Minesweeper: the {len(times)} hints that clear {BOARDS} no-guess expert boards (CPU time)")
    for pattern, count in patterns.most_common():
        figure(f"hardest step is {pattern}", 100 * count / len(times), "%")
    by_cases = patterns[Pattern.CASES] + patterns[Pattern.COMBINATIONS]
    figure("hints that try a case", 100 * by_cases / len(times), "%", at_most=5)
    figure("hint with its steps, median", median(times), "ms")
    figure("the same ÷ the risks of the same position", median(times) / median(baseline), "×")
    figure("hint with its steps, slowest", max(times), "ms", at_most=150)


def _drills(rng: Random) -> None:
    heading(f"Minesweeper: making a drill, 95th percentile of {DRILLS} (CPU time)")
    for difficulty in range(EASIEST, HARDEST + 1, 200):
        figure(f"difficulty {difficulty}", _slow_drill(rng, difficulty, None), "ms", at_most=150)
    for pattern in PATTERNS:
        figure(f"pattern {pattern}", _slow_drill(rng, 1200, pattern), "ms", at_most=150)


def _slow_drill(rng: Random, difficulty: int, pattern: str | None) -> float:
    make = partial(make_drill, rng, difficulty, pattern)
    return percentile([cpu(make) for _ in range(DRILLS)], 95)
