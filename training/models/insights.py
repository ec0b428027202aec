from typing import Self

from django.db import models

from games.models import GameSession
from training.models.learners import Learner
from training.solver_results import STUDY_VERSION


class Ending(models.TextChoices):
    LUCK = "luck"  # lost by bad luck
    MISTAKE = "mistake"  # lost by a mistake
    OTHER = "other"  # won, given up, or too hard to judge


class StudiedGameQuerySet(models.QuerySet["StudiedGame"]):
    def current(self) -> Self:
        return self.filter(version=STUDY_VERSION)

    def outdated(self) -> Self:
        return self.exclude(version=STUDY_VERSION)


class StudiedGame(models.Model):
    """What the solver found in one finished game. A guest's game is studied again when a player claims it."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="studied_games", db_index=False)
    game = models.ForeignKey(GameSession, models.CASCADE, related_name="+")
    ended_at = models.DateTimeField()
    counted = models.BooleanField()  # towards the player's insights; its mistakes come back as drills either way
    ending = models.CharField(max_length=8, choices=Ending)
    moves = models.PositiveIntegerField()
    mistakes = models.PositiveIntegerField()
    version = models.PositiveSmallIntegerField(null=True)  # the `STUDY_VERSION` that made it; null for 1.1.0

    objects = StudiedGameQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(name="studied_once", fields=["learner", "game"])]
        indexes = [models.Index(name="studied_game_latest", fields=["learner", "ended_at"])]

    def __str__(self) -> str:
        return f"{self.mistakes} mistakes in game {self.game_id}"
