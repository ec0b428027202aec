from django.dispatch import receiver

from accounts.models import User
from accounts.signals import renamed
from games.models import GameSession, Ruling
from games.signals import game_finished
from moderation.screening import screen


@receiver(game_finished)
def screen_win(game: GameSession, **kwargs: object) -> None:
    if game.won:
        screen(game)


@receiver(renamed)
def settle_name(player: User, **kwargs: object) -> None:
    player.reports.filter(ruling="").update(ruling=Ruling.VOIDED)
