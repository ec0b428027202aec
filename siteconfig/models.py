import socket
from datetime import timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.utils import timezone

LONGEST_NAME = 40
LONGEST_NOTICE = 500
UPGRADE_BACKUPS_KEPT = timedelta(days=30)


class SiteSettings(models.Model):
    """What an administrator has chosen. There is at most one row: read it through `siteconfig.current`."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    name = models.CharField(max_length=LONGEST_NAME, default="puzzlesite")
    notice = models.TextField(blank=True)  # shown on the home page
    language = models.CharField(max_length=10, blank=True)  # empty to follow each browser
    time_zone = models.CharField(max_length=64, blank=True)  # empty to follow the machine
    registration_open = models.BooleanField(default=True)
    anyone_may_teach = models.BooleanField(default=True)

    class Meta:
        constraints = [models.CheckConstraint(name="one_row_of_settings", condition=models.Q(id=1))]

    def __str__(self) -> str:
        return self.name


class SetupLink(models.Model):
    """A link that makes the first administrator. Only a hash is stored, so that no backup holds the link."""

    digest = models.CharField(max_length=64, primary_key=True)  # the SHA-256 of its token

    def __str__(self) -> str:
        return self.digest


def this_place() -> str:
    return f"{socket.gethostname()}:{settings.BACKUP_DIR}"


class DailyBackupQuerySet(models.QuerySet["DailyBackup"]):
    def made_elsewhere(self) -> Self:
        return self.filter(failure="").exclude(place=this_place()).order_by("-at")

    def failed(self) -> Self:
        return self.exclude(failure="")

    def last_failure(self) -> "DailyBackup | None":
        """Each try deletes the failure before it, so there is one only if the latest try failed."""
        return self.failed().first() if settings.BACKUPS_KEPT else None


class DailyBackup(models.Model):
    """A daily backup, or a failed try at one. It tells the other nodes, and the administrator, what has been done."""

    name = models.CharField(max_length=64)  # of its file
    place = models.TextField(default=this_place)  # the machine and folder that have the file
    at = models.DateTimeField(default=timezone.now)
    failure = models.TextField(blank=True)

    objects = DailyBackupQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name
