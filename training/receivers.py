from django.db import transaction
from django.dispatch import receiver

from games.models import GameSession
from games.signals import game_finished
from training.insights.studying import study_later


@receiver(game_finished)
def study_when_there_is_time(game: GameSession, **kwargs: object) -> None:
    """Most guests never ask for a drill, so their games wait until they do."""
    if game.player_id:
        transaction.on_commit(lambda: study_later([game]))
