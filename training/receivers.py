from django.db import transaction
from django.db.models.signals import post_delete
from django.dispatch import receiver

from games.models import GameSession
from games.signals import game_finished, result_changed
from training.insights.services import study_later
from training.models import Attempt, PathProgress
from training.models.drills import AttemptStatus
from training.path import progress
from training.path.steps import DrillStep, steps_awaiting_study
from training.signals import drill_answered


@receiver(game_finished)
def queue_game_for_study(game: GameSession, **kwargs: object) -> None:
    """Most guests never ask for a drill, so a guest's game is queued only if their path needs its verdicts."""
    if game.player_id or steps_awaiting_study(game):
        transaction.on_commit(lambda: study_later([game]))


@receiver(result_changed)
def follow_result(game: GameSession, **kwargs: object) -> None:
    progress.follow_result(game)


@receiver(post_delete, sender=GameSession)
def follow_deletion(instance: GameSession, **kwargs: object) -> None:
    """Guests are left out, because housekeeping deletes their games by the thousand."""
    if instance.player_id and instance.won:
        PathProgress.objects.filter(player=instance.player_id).update(done={})


@receiver(drill_answered)
def follow_drill(attempt: Attempt, **kwargs: object) -> None:
    if attempt.status == AttemptStatus.RIGHT:
        progress.recheck_kind(attempt.learner.owner, attempt.learner.game_key, DrillStep)
