"""The next drill as whole requests, what studying a game costs, and how well ratings order players."""

import time
from collections import defaultdict
from functools import partial
from random import Random
from statistics import median

from accounts.models import User
from benchmarks import ratings
from benchmarks.inprocess import Caller, scratch_site, won_game
from benchmarks.report import cpu, figure, heading, percentile
from games.mines.solver.ending_drills import GUESSING
from training.insights.services import study_game
from training.models import Attempt, Learner, Mistake
from training.rating import SETTLED_AFTER
from training.registry import TRAINERS
from training.solver_results import EASIEST, HARDEST, Drill

RATINGS = range(EASIEST, HARDEST + 1, 200)
DRILLS = 40  # at each rating
PLAYERS = 300


def run() -> None:
    with scratch_site():
        for key in TRAINERS:
            _simulate(key, _next_drills(key))
        _insights()


def _player(name: str) -> Caller:
    return Caller(User.objects.create_user(name), time.process_time)


def _next_drills(key: str) -> dict[int, list[Drill]]:
    heading(f"The next {key} drill: its POST and its page, in process (CPU time, 95th percentile of {DRILLS})")
    made, times, baseline = defaultdict(list), [], []
    for rating in RATINGS:
        caller = _player(f"{key}{rating}")
        _next_drill(caller, key)  # stores the learner, and pays for imports
        samples = []
        for _ in range(DRILLS):
            Learner.objects.update(rating=rating)
            Mistake.objects.all().delete()
            samples.append(_next_drill(caller, key))
            made[rating].append(Attempt.objects.latest("pk").drill)
        figure(f"at a rating of {rating}", percentile(samples, 95), "ms", at_most=150)
        times += samples
        baseline += [caller.get("/").ms for _ in range(5)]
    figure("median ÷ the home page's", median(times) / median(baseline), "×")
    of_pattern = {pattern: _of_pattern(key, pattern) for pattern in TRAINERS[key].patterns}
    figure("of a chosen pattern, the slowest", max(of_pattern.values()), "ms", at_most=150)
    if GUESSING in of_pattern:
        figure("on choosing a guess", of_pattern[GUESSING], "ms", at_most=150)
    return made


def _of_pattern(key: str, pattern: str) -> float:
    caller = _player(f"{key}-{pattern}")
    return percentile([_next_drill(caller, key, pattern=pattern) for _ in range(DRILLS // 2)], 95)


def _next_drill(caller: Caller, key: str, **fields: str) -> float:
    started = caller.post(f"/drills/{key}/", fields)
    ms = started.ms + caller.get(started.location).ms
    caller.post(f"{started.location}answer/", {"show": "on"})
    return ms


def _simulate(key: str, made: dict[int, list[Drill]]) -> None:
    """Simulate players on the drills that were just made, with their difficulties and chances of a lucky guess."""

    def make(rng: Random, difficulty: int) -> tuple[int, float]:
        drill = rng.choice(made[min(made, key=lambda rating: abs(rating - difficulty))])
        closed = "".join(drill.position.get("view", ())).count("#")
        return drill.difficulty, len(drill.solution["safe"]) / closed if closed else 0.0

    rng = Random(1)
    heading(f"{PLAYERS} simulated players of known skill at {key}")
    figure(f"rank correlation after {ratings.DRILLS} drills", ratings.rank_correlation(make, PLAYERS, rng), "")
    guessers = [ratings.rated(ratings.BLIND, make, rng, SETTLED_AFTER) for _ in range(PLAYERS)]
    figure("the best of as many blind guessers, when first listed", max(guessers), "points")


def _insights() -> None:
    heading("Insights (CPU time, median)")
    player = User.objects.create_user("player")
    caller = Caller(player, time.process_time)
    games = [won_game(caller) for _ in range(10)]
    studies = [cpu(partial(study_game, game.pk)) for game in games]
    figure("studying an expert game, in the background", median(studies), "ms")
    page = player.get_absolute_url()
    insights, history = (median(caller.get(url).ms for _ in range(20)) for url in (f"{page}?show=insights", page))
    figure("a player's insights", insights, "ms")
    figure("the same ÷ their games", insights / history, "×")
