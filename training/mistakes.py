"""Mistakes come back as drills, at growing intervals, until they are right three times running."""

from dataclasses import asdict
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.visitors import Visitor
from games.models import GameSession
from games.modes import is_secret
from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from training.models import Learner, Mistake, Verdict
from training.solver_results import Drill, Slip

INTERVALS = (timedelta(minutes=10), timedelta(days=1), timedelta(days=4))  # by the streak of right answers
MOST_OFFERED = 50


def from_game(verdict: Verdict, slip: Slip) -> Mistake:
    """Due at once: its player has not tried it as a drill yet."""
    mistake = Mistake(learner=verdict.learner, verdict=verdict, pattern=slip.pattern, made_at=verdict.ended_at)
    if slip.drill:
        mistake.drill, mistake.due_at = asdict(slip.drill), timezone.now()
    return mistake


def from_drill(learner: Learner, drill: Drill) -> Mistake:
    return Mistake(learner=learner, pattern=drill.pattern, drill=asdict(drill), due_at=_next_time(streak=0))


def reschedule(mistake: Mistake, *, right: bool) -> None:
    mistake.streak = mistake.streak + 1 if right else 0
    mistake.due_at = _next_time(mistake.streak)
    Mistake.objects.filter(pk=mistake.pk).update(streak=mistake.streak, due_at=mistake.due_at)


def due(learner: Learner) -> list[Mistake]:
    """The freshest first."""
    if not learner.pk:
        return []
    rows = learner.mistakes.filter(due_at__lte=timezone.now()).select_related("verdict__game").order_by("-due_at")
    return [each for each in rows[:MOST_OFFERED] if not each.verdict or _may_return(each.verdict.game, learner)]


def count_due(visitor: Visitor) -> list[tuple[AnyGameType, int]]:
    """For each game type that has any."""
    counts = {learner.game_key: len(due(learner)) for learner in Learner.objects.begun_by(visitor)}
    return [(game_type, counts[key]) for key, game_type in GAME_TYPES.items() if counts.get(key)]


def _may_return(game: GameSession, learner: Learner) -> bool:
    """Not if a guest's game has changed hands, nor while its puzzle is secret: a drill may be shown around."""
    owned = (game.player_id, game.guest_key) == (learner.player_id, learner.guest_key)
    return owned and not is_secret(game)


def _next_time(streak: int) -> datetime | None:
    return timezone.now() + INTERVALS[streak] if streak < len(INTERVALS) else None
