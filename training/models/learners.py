from typing import Self

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.visitors import Visitor
from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from training.rating import SETTLED_AFTER, Rating

LISTED = Q(player__isnull=False, tries__gte=SETTLED_AFTER, taken_off=False)


class LearnerQuerySet(models.QuerySet["Learner"]):
    def of(self, visitor: Visitor) -> Self:
        """A player's own: what a guest did at the same computer is not theirs."""
        return self.filter(player=visitor.player) if visitor.player else self.filter(guest_key=visitor.guest_key)


class Learner(models.Model):
    """One player or guest at one game. Their drills, mistakes and verdicts hang from it, and go with it."""

    player = models.ForeignKey(User, models.CASCADE, null=True, related_name="learners", db_index=False)
    guest_key = models.CharField(max_length=32, null=True, editable=False)  # noqa: DJ001 - nulls stay out of its index
    game_key = models.CharField(max_length=16)
    rating = models.PositiveIntegerField(_("rating"), default=Rating().points)
    deviation = models.FloatField(default=Rating().deviation)
    tries = models.PositiveIntegerField(_("rated drills"), default=0)
    taken_off = models.BooleanField(default=False)  # the leaderboard, by a moderator
    active_at = models.DateTimeField(default=timezone.now)

    objects = LearnerQuerySet.as_manager()

    class Meta:
        verbose_name = _("drill rating")
        verbose_name_plural = _("drill ratings")
        constraints = [
            models.CheckConstraint(
                name="learner_one_owner",
                condition=Q(player__isnull=False, guest_key=None) | Q(player=None, guest_key__isnull=False),
            ),
            models.UniqueConstraint(name="learner_player", fields=["player", "game_key"]),
            models.UniqueConstraint(name="learner_guest", fields=["guest_key", "game_key"]),
        ]
        indexes = [models.Index(name="learner_listed", fields=["game_key", "-rating", "player"], condition=LISTED)]

    def __str__(self) -> str:
        return f"{self.game_type.title} {self.rating}"

    @property
    def game_type(self) -> AnyGameType:
        return GAME_TYPES[self.game_key]

    @property
    def tries_to_settle(self) -> int:
        return max(0, SETTLED_AFTER - self.tries)

    def belongs_to(self, visitor: Visitor) -> bool:
        if self.player_id:
            return visitor.player is not None and visitor.player.pk == self.player_id
        return self.guest_key == visitor.guest_key
