"""The pages that call a solver, as whole requests."""

from random import Random
from statistics import median

from accounts.models import User
from benchmarks.inprocess import Caller, opened_game, safe_cells, scattered_game, scratch_site
from benchmarks.report import figure, heading, megabytes
from games.bulls.rules import DIGITS, Answer, score
from games.models import GameSession

GAMES = 5


def run() -> None:
    with scratch_site():
        heading("Reviews, hints and the reverse game, as whole requests in process (slowest wall time)")
        caller, rng = Caller(User.objects.create_user("player")), Random(1)
        figure("Baseline: the home page", median(caller.get("/").ms for _ in range(20)), "ms")
        _reverse(caller, rng)
        _bulls(caller, rng)
        _mines(caller)
        _scattered(caller, rng)


def _hint(caller: Caller, game: GameSession) -> float:
    return caller.post(f"{game.get_absolute_url()}hint/", {}).ms + caller.get(game.get_absolute_url()).ms


def _reverse(caller: Caller, rng: Random) -> None:
    cold = caller.get("/bulls/reverse/?length=10&answers=1A9B,1A9B,2A8B,1A9B,2A8B,0A10B")
    figure("Reverse game from a cold link: 10 digits, 6 answers, first import", cold.ms, "ms", at_most=1000)

    from games.bulls.solver import reverse  # imported late, so that the first link's time includes NumPy

    times = []
    for length in range(1, 11):
        secret = "".join(rng.sample(DIGITS, length))
        answers: list[Answer] = []
        for _ in range(30):
            times.append(caller.get(f"/bulls/reverse/?length={length}&answers={','.join(map(str, answers))}").ms)
            played = reverse.play(length, tuple(answers))
            if played.solved or played.guess is None:
                break
            answers.append(score(secret, played.guess))
    figure("Reverse move, 1 to 10 digits", max(times), "ms", at_most=150)

    memory = megabytes(lambda: caller.get("/bulls/reverse/?length=10&answers=0A10B,3A7B"))
    figure("Its peak memory at 10 digits", memory, "MB", at_most=50)


def _bulls(caller: Caller, rng: Random) -> None:
    hints, reviews = [], []
    for _ in range(GAMES):
        game = caller.start("bulls", level="custom", length=10, max_guesses=10, leading_zero="on")
        while not game.over:
            hints.append(_hint(caller, game))
            caller.move(game, guess="".join(rng.sample(DIGITS, 10)))
        reviews.append(caller.get(f"{game.get_absolute_url()}review/").ms)
    figure("Hint at 10 digits", max(hints), "ms", at_most=150)
    figure("Review of a 10-digit game", max(reviews), "ms", at_most=1000)


def _mines(caller: Caller) -> None:
    hints, reviews, steps = [], [], []
    for _ in range(GAMES):
        game = opened_game(caller)
        for cell in safe_cells(game):
            if game.turn % 10 == 1:
                hints.append(_hint(caller, game))
            caller.click(game, cell)
        reviews.append(caller.get(f"{game.get_absolute_url()}review/").ms)
        steps += [caller.get(f"{game.get_absolute_url()}review/?step={step}").ms for step in range(1, game.turn, 10)]
    figure("Hint on expert", max(hints), "ms", at_most=150)
    figure("Review of a won expert game", max(reviews), "ms", at_most=1000)
    figure("A further step of it", max(steps), "ms")


def _scattered(caller: Caller, rng: Random) -> None:
    game = scattered_game(caller, rng)
    figure("Hint on 50×50 with 700 scattered numbers", _hint(caller, game), "ms", at_most=2000)
    caller.click(game, game.board.mines.index("*"))
    figure("Review of that game", caller.get(f"{game.get_absolute_url()}review/").ms, "ms", at_most=2000)
