from django.db import transaction
from django.dispatch import receiver

from games.models import GameSession
from games.signals import game_finished
from training.insights.services import study_later


@receiver(game_finished)
def queue_game_for_study(game: GameSession, **kwargs: object) -> None:
    """A guest's game is not queued, because most guests never ask for a drill. Asking for one queues it."""
    if game.player_id:
        transaction.on_commit(lambda: study_later([game]))
