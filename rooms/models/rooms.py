"""A room, and who is in it."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from accounts.owners import Owned, OwnedQuerySet
from games.models import AtLevel
from games.protocol import AnyGameType
from games.puzzles import Puzzle
from rooms import codes
from rooms.models.rivals import COMPUTER_NAMES

MOST_PLAYERS = 100
MOST_ROUNDS = 1000
MOST_MINUTES = 60
DEFAULT_MINUTES = 10
COUNTDOWN = timedelta(seconds=5)
AWAY = timedelta(minutes=2)  # unseen for this long, a player is not waited for and a host is replaced
KEPT = timedelta(days=30)  # after a room was last used
NAMED_KEPT = timedelta(days=366)
LONGEST_NAME = 60

FORMAT_TITLES: dict[str, StrOrPromise] = {}  # `rooms.formats.register` fills this, by the keys in `Room.format`


@dataclass(frozen=True)
class RoundSettings:
    """What the host has chosen for the next round."""

    game_type: AnyGameType
    puzzle: Puzzle
    minutes: int = DEFAULT_MINUTES
    pattern: str = ""
    difficulty: str = ""


class Room(AtLevel):
    """A place where people play rounds together. Its game, level and `spec` are those of the next round."""

    code = models.CharField(_("code"), max_length=codes.LENGTH, unique=True, default=codes.new_code)
    name = models.CharField(_("name"), max_length=LONGEST_NAME, blank=True)  # a room that has one is kept longer
    format = models.CharField(_("format"), max_length=16)  # a key of `rooms.formats.FORMATS`, and its games' mode
    spec = models.JSONField(editable=False)  # holds the answer, if the host set it
    chosen = models.BooleanField(default=False, editable=False)  # the host set the answer
    minutes = models.PositiveSmallIntegerField(default=DEFAULT_MINUTES)
    # Only questions have these two: see `training.drills.positions`.
    pattern = models.CharField(max_length=16, blank=True)  # empty for a mix
    difficulty = models.CharField(max_length=8, blank=True)
    gate = models.CharField(max_length=16, blank=True)  # a key of `rooms.gates.GATES`, or empty if anyone may join
    # The rival, in a room that "Race the computer" opened. Such a room stays locked, with one person in it.
    rival = models.CharField(max_length=16, blank=True, editable=False)
    locked = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)  # by a moderator
    # Every change but a move adds one, so that a socket can tell cheaply when to read the room again.
    version = models.PositiveBigIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    active_at = models.DateTimeField(_("last used"), default=timezone.now)

    class Meta:
        verbose_name = _("room")
        verbose_name_plural = _("rooms")

    def __str__(self) -> str:
        return self.name if self.name and not self.host_is_banned else gettext("Room %(code)s") % {"code": self.code}

    def get_absolute_url(self) -> str:
        return reverse("rooms:room", args=[self.code])

    @cached_property
    def host_is_banned(self) -> bool:
        """The room's name is its host's own text, so it is hidden for as long as the ban lasts."""
        return self.seats.filter(is_host=True, player__is_active=False).exists()

    @property
    def format_title(self) -> str:
        return str(FORMAT_TITLES[self.format])

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.level_info, self.spec, self.chosen)

    def choose(self, settings: RoundSettings) -> None:
        self.game_key, self.level, self.minutes = settings.game_type.key, settings.puzzle.level.key, settings.minutes
        self.spec, self.chosen = settings.puzzle.spec, settings.puzzle.chosen
        self.pattern, self.difficulty = settings.pattern, settings.difficulty


class Presence(models.TextChoices):
    IN = "in"
    LEFT = "left"
    REMOVED = "removed"


class Seat(Owned):
    """Someone in a room. A seat with neither a player nor a guest key belonged to a deleted account."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seats")
    player = models.ForeignKey(User, models.SET_NULL, null=True, related_name="seats")
    name = models.CharField(max_length=100, blank=True)  # a nickname, a name from the gate, or empty for the username
    computer = models.CharField(max_length=16, blank=True)  # one of `games.rivals.RIVALS`
    presence = models.CharField(max_length=8, choices=Presence, default=Presence.IN)
    is_host = models.BooleanField(default=False)  # never true of a stand-in: see `RoomState.hosts`
    watching = models.BooleanField(default=False)
    ready = models.BooleanField(default=False)
    # In a duel, this is the number that the opponent must find in the next round.
    secret = models.CharField(max_length=10, blank=True, editable=False)
    sits_out = models.PositiveSmallIntegerField(null=True)  # the number of the round whose answer they set
    seen_at = models.DateTimeField(default=timezone.now)

    objects = OwnedQuerySet["Seat"].as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="one_seat_a_player", fields=["room", "player"]),
            models.UniqueConstraint(name="one_seat_a_guest", fields=["guest_key", "room"]),
        ]

    def __str__(self) -> str:
        if self.computer:
            return str(COMPUTER_NAMES[self.computer])
        if self.is_gone:
            return gettext("A former player")
        return self.name or str(self.player or gettext("Guest"))  # racing the computer takes no nickname

    @property
    def public_name(self) -> str:
        """A removed player's results stay in the tables, but their name may be why they were removed."""
        if self.is_removed:
            return gettext("A former player")
        # A card's username means nothing to its pupil. Without a nickname, they are alone with the computer.
        return gettext("You") if self.player and self.player.is_private and not self.name and self.is_in else str(self)

    @property
    def may_name_room(self) -> bool:
        """A class's room is kept with its marks instead, and nobody comes back to a race against the computer."""
        return self.is_host and bool(self.player_id) and not (self.room.gate or self.room.rival)

    @property
    def is_guest(self) -> bool:
        """Whether the others see a guest. A private account under a nickname looks like one too."""
        return bool(self.name) and not self.room.gate

    @property
    def is_gone(self) -> bool:
        """Whether the seat's account has been banned or deleted."""
        return not (self.player.is_active if self.player else self.guest_key)

    @property
    def is_in(self) -> bool:
        return self.presence == Presence.IN and not self.is_gone

    @property
    def is_removed(self) -> bool:
        return self.presence == Presence.REMOVED

    @property
    def plays(self) -> bool:
        return self.is_in and not self.watching
