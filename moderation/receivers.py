from django.dispatch import receiver

from games.models import GameSession
from games.signals import game_finished
from moderation.screening import screen


@receiver(game_finished)
def screen_win(game: GameSession, **kwargs: object) -> None:
    if game.won:
        screen(game)
