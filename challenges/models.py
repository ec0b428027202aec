from datetime import datetime, timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import PUBLIC_ID_LENGTH, AtLevel, GameSession, GameSessionQuerySet, new_public_id
from games.puzzles import Puzzle

GRACE = timedelta(minutes=15)
MAX_TITLE = 80
# The modes of its games: a try before the answer was public, ranked or not, and one after.
ATTEMPT, PRACTICE = "challenge", "challenge-practice"
# Why an attempt is unranked.
LATE, TWICE = "late", "twice"


class Challenge(AtLevel):
    """An event in which each player gets one attempt. With a `day`, it is that day's daily."""

    public_id = models.CharField(_("id"), max_length=PUBLIC_ID_LENGTH, unique=True, default=new_public_id)
    # Other players' attempts outlive the maker's account.
    maker = models.ForeignKey(User, models.SET_NULL, null=True, related_name="challenges", verbose_name=_("maker"))
    title = models.CharField(_("title"), max_length=MAX_TITLE, blank=True)
    day = models.DateField(_("day"), null=True)
    spec = models.JSONField(editable=False)
    # Everyone gets the answer that `spec` holds. Otherwise a puzzle is drawn for each player.
    # This equals `chosen`, except in challenges from before 1.2, which shared a random answer too.
    one_answer = models.BooleanField(default=False, editable=False)
    chosen = models.BooleanField(default=False, editable=False)  # the maker set the answer
    allow_guests = models.BooleanField(_("guests may play"), default=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    closes_at = models.DateTimeField(_("closes"))
    ended_at = models.DateTimeField(null=True, editable=False)  # by its maker, with no grace

    class Meta:
        verbose_name = _("challenge")
        verbose_name_plural = _("challenges")
        constraints = [models.UniqueConstraint(name="one_daily_a_day", fields=["day", "game_key"])]

    def __str__(self) -> str:
        if self.day:
            return _("%(game)s daily, %(day)s") % {"game": self.game_type.title, "day": self.day.isoformat()}
        return self.public_title or _("%(game)s challenge") % {"game": self.game_type.title}

    def get_absolute_url(self) -> str:
        return reverse("challenges:challenge", args=[self.public_id])

    @property
    def public_title(self) -> str:
        """The title is its maker's own text, so it is hidden for as long as they are banned."""
        return "" if self.title and self.maker and not self.maker.is_active else self.title

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.level_info, self.spec, self.chosen)

    @property
    def summary(self) -> str:
        return self.game_type.summary(self.spec)

    @property
    def games(self) -> GameSessionQuerySet:
        return GameSession.objects.filter(entry__challenge=self)

    @property
    def attempts(self) -> GameSessionQuerySet:
        return self.games.filter(mode=ATTEMPT)

    @property
    def is_open(self) -> bool:
        return timezone.now() < self.closes_at

    @property
    def deadline(self) -> datetime:
        """When an attempt that was begun in time must have ended."""
        return self.ended_at or self.closes_at + GRACE

    @property
    def is_over(self) -> bool:
        return timezone.now() >= self.deadline

    @cached_property
    def revealed(self) -> bool:
        """The answer is public once no attempt that could count is left."""
        return not self.is_open and (self.is_over or not self.attempts.in_play().exists())

    def was_made_by(self, player: User | None) -> bool:
        return player is not None and self.maker_id == player.pk

    def answer_was_set_by(self, player: User | None) -> bool:
        return self.chosen and self.was_made_by(player)

    def hides_answer_from(self, player: User | None) -> bool:
        return self.one_answer and not (self.revealed or self.answer_was_set_by(player))


class ChallengeEntry(models.Model):
    """Links a game to its challenge."""

    game = models.OneToOneField(GameSession, models.CASCADE, primary_key=True, related_name="entry")
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="entries")

    def __str__(self) -> str:
        return f"Game {self.pk} of challenge {self.challenge_id}"


class LatestDaily(models.Model):
    """A player's last attempt at one game's daily, and their streak on that day. See `challenges.today`."""

    player = models.ForeignKey(User, models.CASCADE, related_name="latest_dailies", db_index=False)
    game_key = models.CharField(max_length=16)
    day = models.DateField()
    public_id = models.CharField(max_length=PUBLIC_ID_LENGTH)  # of the attempt's game
    outcome = models.CharField(max_length=16)  # a `challenges.daily.Outcome`
    streak = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_latest_daily", fields=["player", "game_key"])]

    def __str__(self) -> str:
        return f"Player {self.player_id} at the {self.game_key} daily of {self.day}"
