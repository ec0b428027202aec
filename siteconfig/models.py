from django.db import models

DEFAULT_NAME = "puzzlesite"
LONGEST_NAME = 40
LONGEST_NOTICE = 500


class SiteSettings(models.Model):
    """What an administrator has chosen. There is at most one row: read it through `siteconfig.current`."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1)
    name = models.CharField(max_length=LONGEST_NAME, default=DEFAULT_NAME)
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
