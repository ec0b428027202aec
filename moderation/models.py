from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import MAX_REASON, GameSession, Ruling
from games.protocol import Suspicion


class Cause(models.TextChoices):
    PACE = Suspicion.PACE.value, _("Held: faster than a human can play")
    LUCK = Suspicion.LUCK.value, _("Held: a run of wins far luckier than chance allows")
    RESULT = "result", _("Reported result")
    NAME = "name", _("Reported username")


class Report(models.Model):
    """An entry in the moderators' queue: about a result, or else about a player's name."""

    cause = models.CharField(_("cause"), max_length=8, choices=Cause)
    game = models.ForeignKey(
        GameSession, models.CASCADE, null=True, related_name="reports", verbose_name=_("game"), db_column="session_id"
    )
    player = models.ForeignKey(User, models.CASCADE, null=True, related_name="reports", verbose_name=_("player"))
    reporter = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", verbose_name=_("reported by"))
    reason = models.CharField(_("reason"), max_length=MAX_REASON, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    ruling = models.CharField(_("ruling"), max_length=8, choices=Ruling, blank=True)  # empty while it waits

    class Meta:
        db_table = "games_report"
        verbose_name = _("report")
        verbose_name_plural = _("reports and held results")
        constraints = [
            models.CheckConstraint(
                name="one_subject",
                condition=Q(game__isnull=False, player=None) | Q(game=None, player__isnull=False),
            )
        ]
        indexes = [models.Index(name="report_queue", fields=["ruling", "id"])]

    def __str__(self) -> str:
        return f"{self.get_cause_display()}: {self.game or self.player}"
