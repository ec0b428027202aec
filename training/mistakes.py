"""Mistakes come back as drills, at growing intervals, until they are right three times running."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.visitors import Visitor
from games.models import GameSession
from games.modes import is_secret
from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from training.models import Learner, Mistake, StudiedGame
from training.solver_results import Drill, MissedPattern

INTERVALS = (timedelta(minutes=10), timedelta(days=1), timedelta(days=4))  # by the streak of right answers
MAX_DUE = 50


def store_for_game(studied_game: StudiedGame, found: Iterable[MissedPattern]) -> None:
    """Replace a game's mistakes. One that is found again keeps its row, and so its streak and its next date."""
    earlier = list(Mistake.objects.filter(studied_game=studied_game).order_by("pk"))
    for mistake in (_from_game(studied_game, missed) for missed in found):
        if same := next((each for each in earlier if _identity(each) == _identity(mistake)), None):
            earlier.remove(same)
            mistake.pk, mistake.streak, mistake.due_at = same.pk, same.streak, same.due_at
        mistake.save()
    Mistake.objects.filter(pk__in=[each.pk for each in earlier]).delete()


def _identity(mistake: Mistake) -> object:
    return mistake.drill["position"] if mistake.drill else mistake.pattern


def _from_game(studied_game: StudiedGame, missed: MissedPattern) -> Mistake:
    """A mistake from a game is due at once, since its player has not yet tried it as a drill."""
    mistake = Mistake(
        learner=studied_game.learner, studied_game=studied_game, pattern=missed.pattern, made_at=studied_game.ended_at
    )
    if missed.drill:
        mistake.drill, mistake.due_at = asdict(missed.drill), timezone.now()
    return mistake


def from_drill(learner: Learner, drill: Drill) -> Mistake:
    return Mistake(learner=learner, pattern=drill.pattern, drill=asdict(drill), due_at=_next_time(streak=0))


def reschedule(mistake: Mistake, *, right: bool) -> None:
    mistake.streak = mistake.streak + 1 if right else 0
    mistake.due_at = _next_time(mistake.streak)
    Mistake.objects.filter(pk=mistake.pk).update(streak=mistake.streak, due_at=mistake.due_at)


def due(learner: Learner) -> list[Mistake]:
    """The learner's mistakes that are due, the most recently due first."""
    if not learner.pk:
        return []
    rows = Mistake.objects.current().filter(learner=learner, due_at__lte=timezone.now())
    rows = rows.select_related("studied_game__game").order_by("-due_at")
    return [each for each in rows[:MAX_DUE] if not each.studied_game or _may_return(each.studied_game.game, learner)]


def count_due(visitor: Visitor) -> list[tuple[AnyGameType, int]]:
    """How many mistakes are due, for each game type that has any."""
    counts = {learner.game_key: len(due(learner)) for learner in Learner.objects.begun_by(visitor)}
    return [(game_type, counts[key]) for key, game_type in GAME_TYPES.items() if counts.get(key)]


def _may_return(game: GameSession, learner: Learner) -> bool:
    """A game's mistakes return only to its present owner, and not while its answer is hidden: a drill shows it."""
    owned = (game.player_id, game.guest_key) == (learner.player_id, learner.guest_key)
    return owned and not is_secret(game)


def _next_time(streak: int) -> datetime | None:
    return timezone.now() + INTERVALS[streak] if streak < len(INTERVALS) else None
