from django.db import models

from games.models import GameSession


class Retry(models.Model):
    """Marks a game as practice that replays `original` from the position after `turn` moves, or races its ghost."""

    game = models.OneToOneField(GameSession, models.CASCADE, primary_key=True, related_name="retry")
    original = models.ForeignKey(GameSession, models.SET_NULL, null=True, related_name="retries")
    turn = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"Retry {self.pk}"
