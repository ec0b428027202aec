from collections.abc import Iterable
from typing import Any, ClassVar

from django.contrib.auth import models as auth
from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.urls import reverse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.signals import player_deleting
from common.refusal import Refusal, gettext_noop

NAME_TAKEN = _("That name is taken. Names that differ only in case or width count as one.")


class UserManager(auth.UserManager["User"]):
    use_in_migrations = False

    def named(self, name: str) -> models.QuerySet["User"]:
        # Postgres fails on a NUL instead of finding nothing.
        return self.filter(username_key=names.fold(name)) if name.isprintable() else self.none()

    def lock(self, pk: int) -> bool:
        """Hold a player's row until the transaction ends; False if they have been deleted."""
        return bool(self.select_for_update(no_key=True).filter(pk=pk).values_list("pk"))

    def get_by_natural_key(self, username: str | None) -> "User":
        """Find a player at sign-in. A renamed player may use the old name until they have seen the new one."""
        name = username or ""
        renamed = self.filter(former_names__key=names.fold(name), rename_unseen=True).order_by("-former_names")
        if player := self.named(name).first() or (renamed.first() if name.isprintable() else None):
            return player
        raise User.DoesNotExist

    def is_taken(self, name: str, *, by_other_than: "User") -> bool:
        """A name is taken while it signs someone in. Otherwise a renamed player could be left with no way in."""
        try:
            return self.get_by_natural_key(name) != by_other_than
        except User.DoesNotExist:
            return False


class User(auth.AbstractUser):
    """A player. A ban sets `is_active` to false."""

    username = models.CharField(
        _("username"),
        max_length=names.MAX_LENGTH,
        unique=True,
        validators=[names.validate_username],
        help_text=names.RULE,
        error_messages={"unique": NAME_TAKEN},
    )
    # Folding can make a name longer: "ß" becomes "ss".
    username_key = models.CharField(max_length=4 * names.MAX_LENGTH, unique=True, editable=False)
    # Goes up with each ban and each new card. It is part of the session's hash, so older sign-ins end for good.
    sign_in_epoch = models.PositiveIntegerField(default=0, editable=False)
    # True from a moderator's renaming until the player confirms that they have seen the new name.
    rename_unseen = models.BooleanField(default=False, editable=False)
    # True for a card's account, which strangers cannot see: see `accounts.privacy`.
    is_private = models.BooleanField(default=False, editable=False)
    # What the player has chosen on the page of controls: see `accounts.controls`.
    controls = models.JSONField(default=dict, db_default={}, editable=False)
    first_name = None  # type: ignore[assignment]  # removes Django's field
    last_name = None  # type: ignore[assignment]  # removes Django's field

    objects: ClassVar[UserManager] = UserManager()

    REQUIRED_FIELDS: ClassVar[list[str]] = []

    class Meta:
        verbose_name = _("player")
        verbose_name_plural = _("players")
        indexes = [
            models.Index(name="player_banned", fields=["id"], condition=models.Q(is_active=False)),
            models.Index(name="player_staff", fields=["id"], condition=models.Q(is_staff=True)),
            models.Index(name="player_private", fields=["id"], condition=models.Q(is_private=True)),
        ]

    def save(self, *, update_fields: Iterable[str] | None = None, **kwargs: Any) -> None:
        self.username_key = names.fold(self.username)
        if update_fields and "username" in update_fields:
            update_fields = [*update_fields, "username_key"]
        super().save(update_fields=update_fields, **kwargs)

    @transaction.atomic
    def save_credentials(self, *fields: str) -> None:
        """Save a new way to sign in, unless a ban or a new card has ended this sign-in since the row was read."""
        current = User.objects.select_for_update(no_key=True).filter(pk=self.pk, sign_in_epoch=self.sign_in_epoch)
        if not current.values_list("pk"):
            raise Refusal(gettext_noop("Your sign-in has ended."))
        self.save(update_fields=fields)

    def get_absolute_url(self) -> str:
        return reverse("players:player", args=[self.username])

    @transaction.atomic
    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        User.objects.lock(self.pk)
        player_deleting.send(User, player=self)
        return super().delete(*args, **kwargs)

    def clean(self) -> None:
        super().clean()
        if User.objects.is_taken(self.username, by_other_than=self):
            raise ValidationError({"username": NAME_TAKEN})

    def get_full_name(self) -> str:
        return self.username

    def get_short_name(self) -> str:
        return self.username

    def _get_session_auth_hash(self, secret: str | None = None) -> str:
        signed = f"{self.password}:{self.sign_in_epoch}"
        return salted_hmac("accounts.User.session", signed, secret=secret, algorithm="sha256").hexdigest()


class FormerName(models.Model):
    """A name that a moderator took from a player. Once they have seen the new one, anyone may register it again."""

    player = models.ForeignKey(User, models.CASCADE, related_name="former_names")
    key = models.CharField(max_length=4 * names.MAX_LENGTH, db_index=True)  # the name after `names.fold`

    def __str__(self) -> str:
        return self.key


class RateCounter(models.Model):
    """How much of a limit someone has used. It is in the database so that it holds across nodes."""

    key = models.CharField(max_length=100, primary_key=True)
    count = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.key}: {self.count}"


class Submission(models.Model):
    """The answer that a form got a moment ago, for the second half of a double click. See `accounts.double_submit`."""

    key = models.CharField(max_length=64, primary_key=True)  # a keyed hash, so that no field is stored
    location = models.TextField(blank=True)  # empty while the view runs
    session_changed = models.BooleanField(default=False)
    session_key = models.CharField(max_length=40, blank=True)
    messages = models.TextField(default="[]")  # JSON as text, since Postgres refuses a NUL in its JSON type
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
