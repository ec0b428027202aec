from typing import Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property

from games.models import PUBLIC_ID_LENGTH, new_public_id
from training.models.insights import StudiedGame
from training.models.learners import Learner
from training.solver_results import STUDY_VERSION, Drill


class MistakeQuerySet(models.QuerySet["Mistake"]):
    def current(self) -> Self:
        """Without those of games that wait to be studied again, which may turn out not to be mistakes."""
        return self.filter(Q(studied_game=None) | Q(studied_game__version=STUDY_VERSION))


class Mistake(models.Model):
    """A pattern that a learner missed, in a game or in a drill."""

    learner = models.ForeignKey(Learner, models.CASCADE, related_name="mistakes", db_index=False)
    studied_game = models.ForeignKey(StudiedGame, models.CASCADE, null=True, related_name="+")  # null for a drill's
    pattern = models.CharField(max_length=16)
    made_at = models.DateTimeField(default=timezone.now)
    drill = models.JSONField(default=dict)  # the fields of a `Drill`; empty if the position makes none
    streak = models.PositiveSmallIntegerField(default=0)  # right answers in a row since it was last missed
    due_at = models.DateTimeField(null=True)  # null once it is learned, or if it has no drill

    objects = MistakeQuerySet.as_manager()

    class Meta:
        indexes = [
            models.Index(name="mistake_latest", fields=["learner", "made_at"]),
            models.Index(name="mistake_due", fields=["learner", "due_at"], condition=Q(due_at__isnull=False)),
        ]

    def __str__(self) -> str:
        return self.pattern


class DrillKind(models.TextChoices):
    MIXED = "mixed"  # the only kind that is rated
    PATTERN = "pattern"
    MISTAKE = "mistake"


class AttemptStatus(models.TextChoices):
    OPEN = "open"
    RIGHT = "right"
    WRONG = "wrong"


class Attempt(models.Model):
    """One drill, and its learner's one try at it."""

    public_id = models.CharField(max_length=PUBLIC_ID_LENGTH, unique=True, default=new_public_id)
    learner = models.ForeignKey(Learner, models.CASCADE, related_name="attempts", db_index=False)
    kind = models.CharField(max_length=8, choices=DrillKind)
    mistake = models.ForeignKey(Mistake, models.SET_NULL, null=True, related_name="+")

    position = models.JSONField()
    solution = models.JSONField()
    pattern = models.CharField(max_length=16)
    difficulty = models.PositiveSmallIntegerField()

    status = models.CharField(max_length=8, choices=AttemptStatus, default=AttemptStatus.OPEN)
    answer = models.CharField(max_length=16, blank=True)  # empty if the learner asked to be shown
    created_at = models.DateTimeField(default=timezone.now)
    answered_at = models.DateTimeField(null=True)
    rating_before = models.PositiveIntegerField(null=True)
    rating_after = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_open_drill", fields=["learner"], condition=Q(status="open"))]
        indexes = [models.Index(name="attempt_latest", fields=["learner", "id"])]

    def __str__(self) -> str:
        return f"Drill {self.public_id}"

    def get_absolute_url(self) -> str:
        return reverse("drills:drill", args=[self.learner.game_key, self.public_id])

    @property
    def drill(self) -> Drill:
        return Drill(self.position, self.solution, self.pattern, self.difficulty)

    @cached_property
    def current_mistake(self) -> Mistake | None:
        """The mistake that this drill repeats or made, unless its game is gone or has new verdicts."""
        return Mistake.objects.current().filter(pk=self.mistake_id).first() if self.mistake_id else None

    @property
    def is_open(self) -> bool:
        return self.status == AttemptStatus.OPEN

    @property
    def rated(self) -> bool:
        return self.kind == DrillKind.MIXED

    @property
    def rating_change(self) -> str:
        return f"{(self.rating_after or 0) - (self.rating_before or 0):+}".replace("-", "−")
