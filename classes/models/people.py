"""A class, and who is in it."""

from datetime import datetime
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from classes.roster.reader import LONGEST_NAME, LONGEST_NUMBER
from games.models import PUBLIC_ID_LENGTH, new_public_id
from rooms.codes import CARD_LENGTH

MOST_CLASSES = 50
MOST_TEACHERS = 10
LONGEST_TITLE = 80


class SchoolClass(models.Model):
    public_id = models.CharField(max_length=PUBLIC_ID_LENGTH, unique=True, default=new_public_id)
    name = models.CharField(max_length=LONGEST_TITLE)
    teachers = models.ManyToManyField(User, related_name="classes_taught")
    archived = models.BooleanField(default=False)
    archived_at = models.DateTimeField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("classes:class", args=[self.public_id])

    def now(self) -> datetime:
        """Time stands still in an archived class: nothing more opens, and nothing more falls due in its marks."""
        return self.archived_at or timezone.now()


class PupilQuerySet(models.QuerySet["Pupil"]):
    def with_cards(self) -> Self:
        return self.exclude(code=None)


class Pupil(models.Model):
    """A player's place in a class. If it has a `code`, the account was made for it and is signed in to by a card."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="pupils", db_index=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="class_places")
    name = models.CharField(max_length=LONGEST_NAME)
    number = models.CharField(max_length=LONGEST_NUMBER, blank=True)  # the school's own number for the pupil
    # The code is not hashed, because teachers must be able to print the card again.
    code = models.CharField(max_length=CARD_LENGTH, null=True, unique=True, editable=False)  # noqa: DJ001 - nulls stay out of its index
    may_keep = models.BooleanField(default=False)  # the pupil may turn the card's account into their own
    joined_at = models.DateTimeField(null=True, default=timezone.now)  # null for a pupil from before 1.2
    excused = models.JSONField(default=list)  # the spans that they spent out of the class, as [left, back] timestamps

    objects = PupilQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]  # the order of the teacher's list
        constraints = [models.UniqueConstraint(name="one_place_a_class", fields=["school_class", "player"])]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("classes:pupil", args=[self.school_class.public_id, self.pk])

    @property
    def printed_code(self) -> str:
        code = self.code or ""
        return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


class FormerPupil(models.Model):
    """A pupil who is no longer in the class, with the dates on which they joined and left it.

    One who was moved to another class is still listed in the marks. One who left or was removed is stored without a
    name and is not listed, so that their marks can come back if they do.
    """

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="former_pupils", db_index=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="former_places")
    name = models.CharField(max_length=LONGEST_NAME)
    number = models.CharField(max_length=LONGEST_NUMBER, blank=True)
    joined_at = models.DateTimeField(null=True)
    excused = models.JSONField(default=list)
    moved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(name="one_former_place_a_class", fields=["school_class", "player"])]

    def __str__(self) -> str:
        return self.name


class Invitation(models.Model):
    """An invitation names one account. A link would let a pupil join twice, with a second account."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="invitations", db_index=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="class_invitations")
    to_teach = models.BooleanField(default=False)
    name = models.CharField(max_length=LONGEST_NAME, blank=True)  # what an invited pupil will be called in the class

    class Meta:
        constraints = [models.UniqueConstraint(name="one_invitation_a_class", fields=["school_class", "player"])]

    def __str__(self) -> str:
        return f"Player {self.player_id} to class {self.school_class_id}"


class ApprovedTeacher(models.Model):
    """A player who may make classes on a site that does not let everyone."""

    player = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return str(self.player)
