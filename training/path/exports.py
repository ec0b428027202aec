"""Paths and medals as data: `path.json`, and a player's download."""

from collections.abc import Iterator

from accounts.models import User
from accounts.visitors import Visitor
from games.protocol import Json
from training.models import FlawlessWin
from training.path.progress import StepProgress, medals_of, progress_of
from training.path.protocol import PATHS


def paths_of(visitor: Visitor) -> Json:
    return {key: [*map(_step, progress_of(visitor, key, path.steps))] for key, path in PATHS.items()}


def steps_done(player: User) -> Iterator[Json]:
    for game_key, steps in paths_of(Visitor(player)).items():
        yield from ({"game": game_key, "key": step["key"], "title": step["title"]} for step in steps if step["done"])


def medals_won(player: User) -> Iterator[Json]:
    for game_type, medal in medals_of(player):
        yield {"game": game_type.key, "key": medal.key, "title": str(medal.title)}


def flawless_wins(player: User) -> Iterator[Json]:
    for game, best in (
        FlawlessWin.objects.filter(game__player=player).order_by("pk").values_list("game__public_id", "best")
    ):
        yield {"game": game, "best": best}


def _step(progress: StepProgress) -> Json:
    step = progress.step
    return {"key": step.key, "title": str(step.title), "takes": str(step.takes), "done": progress.done}
