from django.db.models.signals import pre_delete
from django.dispatch import receiver

from challenges.models import ATTEMPT, LATE, Challenge
from games.models import GameSession
from games.signals import game_finished


@receiver(pre_delete, sender=Challenge)
def delete_games(instance: Challenge, **kwargs: object) -> None:
    """A challenge's games take their title and rules from it, so they go with it."""
    instance.games.delete()


@receiver(game_finished)
def leave_late_attempt_unranked(game: GameSession, **kwargs: object) -> None:
    if game.mode == ATTEMPT and not game.unranked and game.ended_at and game.ended_at >= game.entry.challenge.deadline:
        game.unranked = LATE
        game.save(update_fields=["unranked"])
