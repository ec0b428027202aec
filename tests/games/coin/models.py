from django.db import models

from games.models import GameSession


class Toss(models.Model):
    game = models.OneToOneField(GameSession, models.CASCADE, primary_key=True, related_name="toss")
    side = models.CharField(max_length=5)
    calls = models.JSONField(default=list)

    def __str__(self):
        return f"Toss of game {self.pk}"
