from django.db import models

from games.models import GameSession
from training.models.learners import Learner


class Ending(models.TextChoices):
    LUCK = "luck"  # lost by it
    MISTAKE = "mistake"
    OTHER = "other"  # won, given up, or too hard to judge


class Verdict(models.Model):
    """What the solver made of one finished game. A guest's game gets another when a player claims it."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="verdicts", db_index=False)
    game = models.ForeignKey(GameSession, models.CASCADE, related_name="+")
    ended_at = models.DateTimeField()
    counted = models.BooleanField()  # in the figures; its mistakes come back either way
    ending = models.CharField(max_length=8, choices=Ending)
    moves = models.PositiveIntegerField()
    mistakes = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_verdict_a_game", fields=["learner", "game"])]
        indexes = [models.Index(name="verdict_latest", fields=["learner", "ended_at"])]

    def __str__(self) -> str:
        return f"{self.mistakes} mistakes in game {self.game_id}"
