"""The work that a class is set, and how far each pupil is with it."""

from datetime import datetime

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from classes.models.people import LONGEST_TITLE, SchoolClass
from games.models import PUBLIC_ID_LENGTH, AtLevel, GameSession, new_public_id
from games.puzzles import Puzzle
from rooms.models import Room
from training.lessons.catalogue import find_lesson
from training.models import Attempt
from training.models.drills import DrillKind
from training.protocol import Lesson
from training.registry import TRAINERS

MOST_ASSIGNMENTS = 500
MOST_DRILLS = 100


class Kind(models.TextChoices):
    PUZZLE = "puzzle", _("A puzzle")
    LESSON = "lesson", _("A lesson")
    DRILLS = "drills", _("Drills")
    LIVE = "live", _("Live lesson")  # made when a live lesson's results are put into the marks


SETTABLE = (Kind.PUZZLE, Kind.LESSON, Kind.DRILLS)


class Assignment(AtLevel):
    """A piece of work that a teacher has set, and a column of the marks. Only a puzzle has a level."""

    public_id = models.CharField(max_length=PUBLIC_ID_LENGTH, unique=True, default=new_public_id)
    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="assignments")
    kind = models.CharField(max_length=8, choices=Kind)
    title = models.CharField(max_length=LONGEST_TITLE, blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    opens_at = models.DateTimeField(null=True)  # null if it opened as it was set
    due_at = models.DateTimeField()
    for_everyone = models.BooleanField(default=True)
    # The chosen pupils, unless it is for everyone. They are accounts, because a move replaces the `Pupil`.
    players = models.ManyToManyField(User, related_name="+")
    week = models.PositiveSmallIntegerField(null=True)  # in its game's unit, from 1, if it came from there

    spec = models.JSONField(null=True, editable=False)  # what each pupil's puzzle is drawn from
    # The answer, if everyone gets the same: a chosen one, or a random one in an assignment from before 1.2.
    shared_spec = models.JSONField(null=True, editable=False)
    chosen = models.BooleanField(default=False, editable=False)  # the teacher set the answer
    revealed = models.BooleanField(default=False)
    lesson_slug = models.CharField(max_length=64, blank=True)
    count = models.PositiveSmallIntegerField(default=0)  # how many drills
    pattern = models.CharField(max_length=16, blank=True)  # of the drills, unless they are mixed

    def __str__(self) -> str:
        return self.title or self.about

    def get_absolute_url(self) -> str:
        return reverse("classes:assignment", args=[self.public_id])

    @property
    def about(self) -> str:
        match self.kind:
            case Kind.PUZZLE:
                what = str(self.level_info.title)
            case Kind.LESSON:
                what = str(self.lesson.title if self.lesson else self.get_kind_display())
            case Kind.DRILLS:
                what = ngettext("%(count)d drill", "%(count)d drills", self.count) % {"count": self.count}
                if self.pattern:
                    what = f"{what} · {TRAINERS[self.game_key].pattern_names[self.pattern]}"
            case _:
                return gettext("Live lesson")
        return f"{self.game_type.title} · {what}"

    @property
    def lesson(self) -> Lesson | None:
        """None for other kinds of assignment, and for a lesson that the site no longer has."""
        return find_lesson(self.game_key, self.lesson_slug)

    @property
    def opening(self) -> datetime:
        """A live lesson is put into the marks after it was held, and its due time is when it began."""
        return self.opens_at or min(self.created_at, self.due_at)

    @property
    def is_open(self) -> bool:
        return self.opens_at is None or self.opens_at <= self.school_class.now()

    @property
    def is_due(self) -> bool:
        return self.due_at <= timezone.now()

    @property
    def shows_answers(self) -> bool:
        return self.revealed or self.is_due

    def takes(self, attempt: Attempt) -> bool:
        """Whether a drill is of the kind that was set. A repeated mistake never is: its answer has been shown."""
        if self.pattern:
            return attempt.kind == DrillKind.PATTERN and attempt.pattern == self.pattern
        return attempt.kind == DrillKind.MIXED  # a pattern that the pupil chose would tell them what to look for

    def is_for(self, player: User) -> bool:
        return self.for_everyone or self.players.filter(pk=player.pk).exists()

    def copy_for(self, school_class: SchoolClass) -> "Assignment":
        """The same work at the same times, for all the pupils of a class. It is not saved."""
        same = ("kind", "game_key", "level", "title", "opens_at", "due_at", "week")
        same_work = ("spec", "chosen", "lesson_slug", "count", "pattern")
        fields = {name: getattr(self, name) for name in (*same, *same_work)}
        return Assignment(school_class=school_class, shared_spec=self.shared_spec if self.chosen else None, **fields)

    def puzzle(self, *, first_attempt: bool) -> Puzzle:
        """The puzzle for a pupil's attempt. A further attempt gets a new one, unless the teacher set the answer."""
        if self.shared_spec and (first_attempt or self.chosen):
            return Puzzle(self.level_info, self.shared_spec, self.chosen)
        return self.game_type.draw(Puzzle(self.level_info, self.spec or {}))


class AssignmentEntry(models.Model):
    """Links a game to its assignment. It outlives the `Pupil`, so leaving and joining again gives no new attempt."""

    game = models.OneToOneField(GameSession, models.CASCADE, primary_key=True, related_name="assignment_entry")
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="entries")
    last_move_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"Game {self.pk} of assignment {self.assignment_id}"


class ExtraAttempt(models.Model):
    """A further attempt that a teacher has allowed. It is deleted when the pupil begins it."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="extra_attempts", db_index=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(name="one_extra_attempt", fields=["assignment", "player"])]

    def __str__(self) -> str:
        return f"Player {self.player_id} at assignment {self.assignment_id}"


class DrillCount(models.Model):
    """How far a pupil is with an assignment of drills."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="drill_counts", db_index=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="+")
    opened_at = models.DateTimeField(null=True)  # when the pupil last pressed Start or Continue
    attempt = models.OneToOneField(Attempt, models.SET_NULL, null=True, related_name="+")  # the latest that counts
    done = models.PositiveSmallIntegerField(default=0)
    right = models.PositiveSmallIntegerField(default=0)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_drill_count", fields=["assignment", "player"])]

    def __str__(self) -> str:
        return f"Player {self.player_id} at assignment {self.assignment_id}: {self.done}"


class FinalMark(models.Model):
    """A copy of a pupil's `Progress`, made as the class is archived. It is deleted if the class is opened again."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="final_marks", db_index=False)
    player = models.ForeignKey(User, models.CASCADE, related_name="+")
    outcome = models.CharField(max_length=16)
    late = models.BooleanField(default=False)
    tries = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)
    score = models.PositiveBigIntegerField(default=0)
    game = models.CharField(max_length=PUBLIC_ID_LENGTH, blank=True)
    rounds = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_final_mark", fields=["assignment", "player"])]

    def __str__(self) -> str:
        return f"Player {self.player_id} at assignment {self.assignment_id}: {self.outcome}"


class LiveLesson(models.Model):
    """Links a room to the class that may enter it, and to its column of the marks if it has one."""

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="live_lessons")
    room = models.OneToOneField(Room, models.CASCADE, related_name="live_lesson")
    ended = models.BooleanField(default=False)
    assignment = models.OneToOneField(Assignment, models.SET_NULL, null=True, related_name="live_lesson")

    def __str__(self) -> str:
        return f"Room {self.room_id} of class {self.school_class_id}"
