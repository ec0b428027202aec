"""Drills as JSON: one for its page, and all of a player's training for their download."""

from collections.abc import Iterator

from accounts.models import User
from games.access import EXPORT_FORMAT
from games.protocol import Json
from training.models import Attempt, Mistake, Verdict
from training.models.drills import Kind


def export(attempt: Attempt) -> Json:
    """While it is open, nothing here points to the answer: not even the pattern, unless the player chose it."""
    learner = attempt.learner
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
        "pattern": None if attempt.is_open and attempt.kind != Kind.PATTERN else attempt.pattern,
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
    """Without their positions, which have yet to be solved again."""
    keys = ("game", "game_id", "pattern", "made_at", "streak", "due_at")
    rows = Mistake.objects.filter(learner__player=player).order_by("pk")
    for row in rows.values_list("learner__game_key", "verdict__game__public_id", *keys[2:]):
        yield dict(zip(keys, row, strict=True))


def verdicts_of(player: User) -> Iterator[Json]:
    keys = ("game", "game_id", "ending", "moves", "mistakes")
    rows = Verdict.objects.filter(learner__player=player).order_by("pk")
    for row in rows.values_list("learner__game_key", "game__public_id", *keys[2:]):
        yield dict(zip(keys, row, strict=True))
