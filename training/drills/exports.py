"""Drills as JSON: one for its page, and all of a player's training for their download."""

from collections.abc import Iterator

from accounts.models import User
from games.access import EXPORT_FORMAT
from games.protocol import Json
from training.models import Attempt, Mistake, StudiedGame
from training.models.drills import DrillKind
from training.registry import TRAINERS


def export(attempt: Attempt) -> Json:
    """An open drill's export has no solution, and no pattern unless the player chose it or its task tells it."""
    learner = attempt.learner
    trainer = TRAINERS[learner.game_key]
    pattern_is_known = attempt.kind == DrillKind.PATTERN or trainer.task_of(attempt.drill) != trainer.task
    return {
        "format": EXPORT_FORMAT,
        "id": attempt.public_id,
        "game": learner.game_key,
        "kind": attempt.kind,
        "rated": attempt.rated,
        "status": attempt.status,
        "difficulty": attempt.difficulty,
        "rating": learner.rating,
        "uncertain": learner.tries_to_settle > 0,
        "rating_after": attempt.rating_after,
        "answered_at": attempt.answered_at,
        "pattern": None if attempt.is_open and not pattern_is_known else attempt.pattern,
        "answer": attempt.answer or None,
        "solution": None if attempt.is_open else attempt.solution,
        **attempt.position,
    }


def drills_of(player: User) -> Iterator[Json]:
    for learner in player.learners.order_by("game_key"):
        yield from map(export, learner.attempts.order_by("pk"))


def ratings_of(player: User) -> Iterator[Json]:
    for learner in player.learners.order_by("game_key"):
        figures = {name: getattr(learner, name) for name in ("rating", "deviation", "tries", "taken_off")}
        yield {"game": learner.game_key, **figures}


def mistakes_of(player: User) -> Iterator[Json]:
    """The positions are left out, because the player has yet to solve them again."""
    keys = ("game", "game_id", "pattern", "made_at", "streak", "due_at")
    rows = Mistake.objects.current().filter(learner__player=player).order_by("pk")
    for row in rows.values_list("learner__game_key", "studied_game__game__public_id", *keys[2:]):
        yield dict(zip(keys, row, strict=True))


def studied_games_of(player: User) -> Iterator[Json]:
    keys = ("game", "game_id", "ending", "moves", "mistakes")
    rows = StudiedGame.objects.current().filter(learner__player=player).order_by("pk")
    for row in rows.values_list("learner__game_key", "game__public_id", *keys[2:]):
        yield dict(zip(keys, row, strict=True))
