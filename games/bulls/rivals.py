"""The five rivals of Bulls & Cows. This module applies the rules, and `solver/codebreaker.py` chooses the guesses."""

from random import Random
from typing import Any

from games.bulls import rules
from games.rivals import Plan, PlannedMove, Rivals

GUESS_SECONDS = {"easy": 28, "medium": 22, "hard": 16, "expert": 11, "best": 6}  # at 4 digits
FIRST_GUESS = 0.3  # of that time, because there is nothing yet to think about


def plan(spec: dict[str, Any], rival: str, seed: int) -> Plan:
    from games.bulls.solver import codebreaker  # imported late, because NumPy is slow to load

    setup = rules.Setup(spec["length"], spec["max_guesses"], spec["leading_zero"], spec["strict"])
    state, rng = rules.State(setup, spec["secret"]), Random(seed)
    moves: list[PlannedMove] = []
    clock = 0.0
    while not (state.won or state.lost):
        state = rules.play(state, codebreaker.guess(rival, setup, state.clues, str(seed)))
        thinking = setup.length / 4 * (1 if moves else FIRST_GUESS)
        clock += GUESS_SECONDS[rival] * thinking * rng.lognormvariate(0, 0.3)
        moves.append(PlannedMove(round(clock * 1000), len(state.clues), rules.progress(setup, state.clues)))
    return Plan(moves, state.won)


# The mean guesses, with a loss as 11, from `benchmarks/rivals.py`.
BULLS_RIVALS = Rivals(
    plan,
    usual_scores={
        "easy": (10.0, 7.0, 5.9, 5.2, 5.0),
        "classic": (10.6, 7.6, 6.3, 5.5, 5.2),
        "five": (10.7, 8.3, 6.7, 5.9, 5.6),
        "expert": (10.9, 9.4, 7.7, 6.6, 6.3),
    },
)
