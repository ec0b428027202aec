from django.contrib.contenttypes.fields import GenericForeignKey
from django.contrib.contenttypes.models import ContentType
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import names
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
    game = models.ForeignKey(GameSession, models.CASCADE, null=True, related_name="reports", verbose_name=_("game"))
    player = models.ForeignKey(User, models.CASCADE, null=True, related_name="reports", verbose_name=_("player"))
    reporter = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", verbose_name=_("reported by"))
    reason = models.CharField(_("reason"), max_length=MAX_REASON, blank=True)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    ruling = models.CharField(_("ruling"), max_length=8, choices=Ruling, blank=True)  # empty while it waits

    class Meta:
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

    @property
    def about(self) -> User | None:
        """Whose name or result it is; None for a guest's."""
        return self.game.player if self.game else self.player


class LogEntry(models.Model):
    """One thing that a moderator did. It holds no translated text, and outlives everyone that it names."""

    created_at = models.DateTimeField(_("created"), default=timezone.now)
    action = models.CharField(max_length=40)  # in English, and translated for whoever reads it
    change = models.CharField(max_length=200, blank=True)  # such as the old name and the new
    reason = models.TextField(blank=True)

    moderator = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    moderator_name = models.CharField(max_length=names.MAX_LENGTH)

    subject_type = models.ForeignKey(ContentType, models.PROTECT, related_name="+", db_index=False)
    subject_id = models.PositiveBigIntegerField()
    subject = GenericForeignKey("subject_type", "subject_id")
    subject_name = models.CharField(max_length=200)  # its public id or code, if it has one

    # Who the subject is, or whose it is.
    player = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    player_name = models.CharField(max_length=names.MAX_LENGTH, blank=True)

    class Meta:
        verbose_name = _("log entry")
        verbose_name_plural = _("log")
        indexes = [models.Index(name="log_subject", fields=["subject_type", "subject_id"])]

    def __str__(self) -> str:
        details = " · ".join(filter(None, [self.change, gettext(self.reason)]))
        return f"{gettext(self.action)}: {details}" if details else gettext(self.action)
