"""Each rival's results at each standard level, how often it beats the one below, and the cost of planning it."""

import os
import time
from itertools import pairwise
from random import Random
from statistics import fmean, median

from benchmarks.report import figure, heading
from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from games.rivals import RIVALS, Plan

GAMES = int(os.environ.get("GAMES", "1000"))


def run() -> None:
    for game_type in GAME_TYPES.values():
        for name in game_type.rivals.usual_scores if game_type.rivals else ():
            _level(game_type, name)


def _level(game_type: AnyGameType, name: str) -> None:
    """The puzzles are drawn as in a race: one board for all, or a secret each."""
    assert game_type.rivals
    heading(f"{game_type.title}: {GAMES:,} {name} races")
    puzzle, rng = game_type.puzzle(game_type.levels[name]), Random(name)
    plans: dict[str, list[Plan]] = {rival: [] for rival in RIVALS}
    slowest = dict.fromkeys(RIVALS, 0.0)
    for _ in range(GAMES):
        shared = game_type.draw(puzzle)
        for rival in RIVALS:
            spec = (shared if game_type.one_puzzle_per_race else game_type.draw(puzzle)).spec
            started = time.thread_time()
            plans[rival].append(game_type.rivals.plan(spec, rival, rng.getrandbits(64)))
            slowest[rival] = max(slowest[rival], time.thread_time() - started)
    for rival, played in plans.items():
        wins = [plan.moves[-1] for plan in played if plan.won]
        figure(f"{rival}: solved", 100 * len(wins) / GAMES, "%")
        if game_type.move_count:
            figure(f"{rival}: mean guesses, with a loss as one more", fmean(map(_guesses, played)), "")
        if wins:
            figure(f"{rival}: median time of a win", median(move.ms for move in wins) / 1000, "s")
    for below, rival in pairwise(RIVALS):
        races = zip(plans[rival], plans[below], strict=True)
        ahead = sum(_place(game_type, own) < _place(game_type, other) for own, other in races)
        figure(f"{rival} comes ahead of {below}", 100 * ahead / GAMES, "%")
    figure("the slowest plan, CPU", max(slowest.values()) * 1000, "ms", at_most=1000)


def _guesses(plan: Plan) -> int:
    return plan.moves[-1].turn + (not plan.won)


def _place(game_type: AnyGameType, plan: Plan) -> tuple[float, ...]:
    """A key that sorts plans as a race ranks its players."""
    last = plan.moves[-1]
    return (0, last.turn if game_type.move_count else 0, last.ms) if plan.won else (1, -last.progress)
