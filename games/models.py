import string
from datetime import datetime, timedelta
from typing import Any, Self

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import get_random_string
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.owners import ONE_OWNER, Owned, OwnedQuerySet
from games.protocol import AnyGameType, Status
from games.puzzles import Level
from games.registry import GAME_TYPES

PUBLIC_ID_LENGTH = 16
MAX_REASON = 300
MAX_SENDER = 16
SOLO = "solo"
# The guest key, which no browser holds, of games whose account is deleted and which housekeeping has yet to clear.
DISOWNED = "disowned"


def new_public_id() -> str:
    return get_random_string(PUBLIC_ID_LENGTH, string.ascii_lowercase)


class Ruling(models.TextChoices):
    HELD = "held", _("Held")
    ACCEPTED = "accepted", _("Accepted")
    VOIDED = "voided", _("Voided")


EXCLUDED = (Ruling.HELD, Ruling.VOIDED)
CLEAN_WIN = Q(status=Status.WON, hinted=False)


class AtLevel(models.Model):
    """Something that belongs to one level of one game type, stored as their keys."""

    game_key = models.CharField(_("game"), max_length=16)
    level = models.CharField(_("level"), max_length=32)

    class Meta:
        abstract = True

    @property
    def game_type(self) -> AnyGameType:
        return GAME_TYPES[self.game_key]

    @property
    def level_info(self) -> Level:
        return self.game_type.levels[self.level]


class GameSessionQuerySet(OwnedQuerySet["GameSession"]):
    def in_play(self) -> Self:
        return self.filter(ended_at=None)

    def finished(self) -> Self:
        return self.filter(ended_at__isnull=False)

    def results(self) -> Self:
        """Finished games that no ruling has excluded."""
        return self.filter(ended_on__isnull=False).exclude(ruling__in=EXCLUDED)

    def for_leaderboards(self) -> Self:
        return self.filter(mode=SOLO, unranked="")

    def with_state(self) -> Self:
        return self.select_related(*(game_type.state_name for game_type in GAME_TYPES.values()))


class GameSession(Owned, AtLevel):
    """One game of any type. Each type keeps its puzzle and moves in models of its own."""

    public_id = models.CharField(_("id"), max_length=PUBLIC_ID_LENGTH, unique=True, default=new_public_id)
    as_guest = models.BooleanField(_("begun as a guest"), default=False)
    mode = models.CharField(_("mode"), max_length=24, default=SOLO)  # a key of `games.modes.MODES`
    # Why it stays out of its mode's ranking, as a word that the mode explains.
    unranked = models.CharField(_("why unranked"), max_length=16, blank=True)

    status = models.CharField(_("result"), max_length=8, choices=Status, default=Status.PLAYING)
    timed_out = models.BooleanField(default=False, editable=False)  # given up by the site, when its time ran out
    turn = models.PositiveIntegerField(_("moves"), default=0)
    # The page or form that made the latest move, and how many of its moves are stored: see `services.batches`.
    sender = models.CharField(max_length=MAX_SENDER, blank=True, editable=False)
    received = models.PositiveIntegerField(default=0, editable=False)
    restarted = models.BooleanField(default=False, editable=False)  # given up by starting another
    hinted = models.BooleanField(_("hinted"), default=False)
    hint_turn = models.PositiveIntegerField(null=True, editable=False)
    hinted_moves = models.JSONField(default=list, editable=False)  # all that `GameType.hinted_moves` has given

    created_at = models.DateTimeField(_("created"), default=timezone.now)
    started_at = models.DateTimeField(_("started"), null=True)
    ended_at = models.DateTimeField(_("ended"), null=True)
    # The site's calendar date, stored so that grouping by day needs no time zone arithmetic in SQL.
    ended_on = models.DateField(null=True, editable=False)
    elapsed_ms = models.PositiveBigIntegerField(null=True, editable=False)
    paused_at = models.DateTimeField(null=True, editable=False)
    paused_ms = models.PositiveBigIntegerField(null=True, editable=False)  # null if its clock was never stopped
    # What `GameType.score` gave: lower is better, and null counts towards no average.
    score = models.PositiveBigIntegerField(null=True, editable=False)
    speed = models.FloatField(null=True, editable=False)  # in its game type's own unit
    style = models.CharField(max_length=16, blank=True, editable=False)  # the key of a `Style` that it kept to
    personal_best = models.BooleanField(default=False, editable=False)

    ruling = models.CharField(_("ruling"), max_length=8, choices=Ruling, blank=True)
    ruling_reason = models.CharField(_("reason"), max_length=MAX_REASON, blank=True)
    ruled_by = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="+", db_index=False, verbose_name=_("ruled by")
    )

    objects = GameSessionQuerySet.as_manager()

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        default_related_name = "games"
        constraints = [models.CheckConstraint(name="one_owner", condition=ONE_OWNER)]
        indexes = [
            models.Index(name="game_history", fields=["player", "ended_at"]),
            # Covers personal bests and a player's stats, which then never touch the table, as long as they count one of
            # these fields: on Postgres the id is not in an index.
            models.Index(
                name="game_stats",
                fields=[
                    *("player", "game_key", "level", "mode", "unranked", "ended_on"),
                    *("ruling", "status", "hinted", "as_guest", "score", "elapsed_ms"),
                ],
            ),
            models.Index(name="game_guest", fields=["guest_key"], condition=Q(guest_key__isnull=False)),
            models.Index(name="game_ruled_by", fields=["ruled_by"], condition=Q(ruled_by__isnull=False)),
        ]

    def __str__(self) -> str:
        return f"{self.game_type.title} {self.public_id}"

    def get_absolute_url(self) -> str:
        return reverse("games:game", args=[self.public_id])

    def get_status_display(self) -> str:  # type: ignore[no-redef]  # replaces the one that Django makes
        return str(_("Out of time") if self.timed_out else Status(self.status).label)

    @property
    def state(self) -> Any:
        """The game type's own row, which holds the secret."""
        return getattr(self, self.game_type.state_name)

    @property
    def custom_settings(self) -> str:
        """In a few words. Empty at a ranked level, whose name says them."""
        if self.level_info.ranked:
            return ""
        return self.game_type.summary({name: getattr(self.state, name) for name in self.game_type.setting_fields})

    @property
    def over(self) -> bool:
        return self.status != Status.PLAYING

    @property
    def won(self) -> bool:
        return self.status == Status.WON

    @property
    def shows_hint(self) -> bool:
        """A hint stays on the page until the next move."""
        return self.hint_turn == self.turn and not (self.over or self.paused)

    @property
    def paused(self) -> bool:
        return self.paused_at is not None and not self.over

    @property
    def was_paused(self) -> bool:
        """Its player had time to think that the clock does not show."""
        return self.paused_ms is not None

    @property
    def is_new_best(self) -> bool:
        """A personal best is news for ten minutes; later it may have been beaten."""
        fresh = self.ended_at is not None and timezone.now() - self.ended_at < timedelta(minutes=10)
        return self.personal_best and fresh and not self.excluded

    @property
    def excluded(self) -> bool:
        return self.ruling in EXCLUDED

    @property
    def ranked(self) -> bool:
        return self.mode == SOLO and not (self.unranked or self.hinted or self.excluded)

    @property
    def clock_runs(self) -> bool:
        return self.started_at is not None and not (self.over or self.paused)

    def awaits(self, turn: int) -> bool:
        return turn == self.turn and not self.over

    def clock_ms(self, now: datetime | None = None) -> int:
        if self.elapsed_ms is not None:
            return self.elapsed_ms
        if self.started_at is None:
            return 0
        since_start = ((self.paused_at or now or timezone.now()) - self.started_at) // timedelta(milliseconds=1)
        # Another node's clock may run a little behind the one that started the game.
        return max(0, since_start - (self.paused_ms or 0))
