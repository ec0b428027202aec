"""A room's rounds, and each seat's part in them."""

from bisect import bisect_right
from datetime import datetime, timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.models import PUBLIC_ID_LENGTH, AtLevel, GameSession, Ruling
from rooms.models.rooms import Room, Seat


class Round(AtLevel):
    """A round's start and limit are stored times, so no timer has to survive a restart."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()  # from 1
    spec = models.JSONField(editable=False)  # holds the answer, unless each player has their own
    puzzle_each = models.BooleanField(default=False)  # each racer gets a random puzzle drawn from `spec`
    head_start = models.FloatField(default=0)  # the progress that the opening gives everyone
    step = models.PositiveSmallIntegerField(default=0)  # how far the host has walked through a question's reasoning
    starts_at = models.DateTimeField()
    limit_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_round_a_number", fields=["room", "number"])]
        indexes = [models.Index(name="round_running", fields=["room"], condition=Q(ended_at=None))]

    def __str__(self) -> str:
        return gettext("Round %(number)d") % {"number": self.number}

    @property
    def limit_ms(self) -> int:
        return self.clock_ms(self.limit_at)

    def clock_ms(self, now: datetime) -> int:
        return max(0, (min(now, self.limit_at) - self.starts_at) // timedelta(milliseconds=1))

    def progress_after_opening(self, progress: float) -> float:
        return (progress - self.head_start) / (1 - self.head_start)


class EntryStatus(models.TextChoices):
    """A game's own status, or STOPPED or STALLED if the round ended before the game did."""

    PLAYING = "playing", _("In play")
    WON = "won", _("Solved")
    LOST = "lost", _("Not solved")
    GAVE_UP = "gave_up", _("Gave up")
    STOPPED = "stopped", _("Not finished")
    STALLED = "stalled", _("Too slow")
    ANSWERED = "answered", _("Answered")  # a question, which is marked only when its round ends


class RoundEntry(models.Model):
    """One seat's part in one round. It copies the game's figures, because the game may be deleted first."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="entries", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="entries")
    game = models.OneToOneField(GameSession, models.SET_NULL, null=True, related_name="room_entry")
    game_public_id = models.CharField(max_length=PUBLIC_ID_LENGTH)
    status = models.CharField(max_length=8, choices=EntryStatus, default=EntryStatus.PLAYING)
    turn = models.PositiveIntegerField(default=0)
    progress = models.FloatField(default=0)  # from 0 to 1
    elapsed_ms = models.PositiveBigIntegerField(default=0)  # at the latest move, and then at the end
    score = models.PositiveBigIntegerField(null=True)
    rank = models.PositiveSmallIntegerField(null=True)
    points = models.PositiveSmallIntegerField(default=0)
    voided = models.BooleanField(default=False)  # by a moderator
    answer = models.CharField(max_length=16, blank=True)  # to a question, which has no game
    # A rival in a race has no game. Until the round ends, its figures are read from this: see `rooms.rivals.plans`.
    plan = models.JSONField(null=True, editable=False)

    class Meta:
        constraints = [models.UniqueConstraint(name="one_entry_a_round", fields=["round", "seat"])]

    def __str__(self) -> str:
        return f"Seat {self.seat_id} in round {self.round_id}"

    def follow_plan(self, clock_ms: int) -> None:
        """Set a rival's figures as they stand at this time of the round. Nothing is saved."""
        if self.plan and (made := bisect_right(self.plan["moves"], clock_ms, key=lambda move: move[0])):
            self.elapsed_ms, self.turn, self.progress = self.plan["moves"][made - 1]
            if made == len(self.plan["moves"]):
                self.status, self.score = self.plan["status"], self.plan["score"]

    @property
    def in_play(self) -> bool:
        return self.status == EntryStatus.PLAYING and self.game_id is not None

    @property
    def won(self) -> bool:
        return self.status == EntryStatus.WON

    @property
    def label(self) -> str:
        return str(Ruling.VOIDED.label) if self.voided else self.get_status_display()

    @property
    def percent(self) -> int:
        return int(round(self.progress * 100, 6))  # without rounding, 0.29 × 100 would give 28

    @property
    def game_url(self) -> str | None:
        return reverse("games:game", args=[self.game_public_id]) if self.game_id else None


class Placing(models.Model):
    """Where a game came in its round. It outlives the room, to keep one player's record against another.

    The rank takes no account of voids, which can come and go after the room has been cleared.
    """

    game = models.OneToOneField(GameSession, models.CASCADE, primary_key=True, related_name="placing")
    round_key = models.CharField(max_length=PUBLIC_ID_LENGTH, db_index=True)  # shared by the games of one round
    rank = models.PositiveSmallIntegerField()

    def __str__(self) -> str:
        return f"Game {self.pk}: {self.rank}"
