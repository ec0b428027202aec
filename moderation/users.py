"""What moderators do to accounts. Each write checks who may make it, and is logged."""

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts import lockout, names
from accounts.models import NAME_TAKEN, User
from accounts.signals import ban_changed
from games.models import Ruling
from moderation import log

MODERATORS = "Moderators"


def may_moderate(moderator: User, player: User | None) -> bool:
    """Only an administrator may act on staff. Nobody may act on themselves, so the last administrator stays one."""
    if player is None:  # a guest
        return True
    return moderator != player and (moderator.is_superuser or not (player.is_staff or player.is_superuser))


def require_may_moderate(moderator: User, player: User | None) -> None:
    """Call this before any change to a player, or to something that they own."""
    if not may_moderate(moderator, player):
        raise PermissionDenied(_("Only another administrator can change a staff account, or what belongs to it."))


@transaction.atomic
def ban(*, moderator: User, player: User, reason: str) -> None:
    _lock_player(moderator, player)
    player.is_active = False
    player.sign_in_epoch += 1
    player.save(update_fields=["is_active", "sign_in_epoch"])
    ban_changed.send(User, player=player)
    log.record(moderator=moderator, subject=player, action=gettext_noop("Banned"), reason=reason)


@transaction.atomic
def unban(*, moderator: User, player: User, reason: str) -> None:
    _lock_player(moderator, player)
    player.is_active = True
    player.save(update_fields=["is_active"])
    ban_changed.send(User, player=player)
    log.record(moderator=moderator, subject=player, action=gettext_noop("Unbanned"), reason=reason)


@transaction.atomic
def rename(*, moderator: User, player: User, username: str, reason: str) -> None:
    _lock_player(moderator, player)
    old, new = player.username, User.normalize_username(username)
    if new == old:  # the form came twice
        return
    names.validate_username(new)
    if User.objects.is_taken(new, by_other_than=player):
        raise ValidationError({"username": NAME_TAKEN})
    player.username, player.rename_unseen = new, True
    try:
        with transaction.atomic():
            player.save(update_fields=["username", "rename_unseen"])
    except IntegrityError:
        player.refresh_from_db()
        raise ValidationError({"username": NAME_TAKEN}) from None
    player.former_names.get_or_create(key=names.fold(old))
    player.reports.filter(ruling="").update(ruling=Ruling.VOIDED)  # any report of the old name is settled
    log.record(
        moderator=moderator, subject=player, action=gettext_noop("Renamed"), change=f"{old} → {new}", reason=reason
    )


def set_password(*, moderator: User, player: User, password: str, reason: str) -> None:
    _require_administrator(moderator)
    hashed = make_password(password)  # hashing is slow, so it is done before the write lock is taken
    with transaction.atomic():
        _lock_player(moderator, player)
        player.password = hashed
        player.save(update_fields=["password"])
        lockout.unlock(player)  # whoever forgot a password has usually tried ten
        log.record(moderator=moderator, subject=player, action=gettext_noop("Password set"), reason=reason)


@transaction.atomic
def unlock(*, moderator: User, player: User) -> None:
    _require_administrator(moderator)  # whoever can unlock a name can guess its password without limit
    _lock_player(moderator, player)
    lockout.unlock(player)
    log.record(moderator=moderator, subject=player, action=gettext_noop("Unlocked"))


@transaction.atomic
def delete_player(*, moderator: User, player: User, reason: str) -> None:
    _lock_player(moderator, player)
    log.record(moderator=moderator, subject=player, action=log.DELETED, reason=reason)
    player.delete()


@transaction.atomic
def appoint(*, moderator: User, player: User) -> None:
    _set_staff(moderator, player, is_staff=True)
    player.groups.add(Group.objects.get(name=MODERATORS))
    log.record(moderator=moderator, subject=player, action=gettext_noop("Made a moderator"))


@transaction.atomic
def dismiss(*, moderator: User, player: User) -> None:
    _set_staff(moderator, player, is_staff=False)
    player.groups.clear()
    log.record(moderator=moderator, subject=player, action=gettext_noop("Removed from the staff"))


def _set_staff(moderator: User, player: User, *, is_staff: bool) -> None:
    _require_administrator(moderator)
    _lock_player(moderator, player)
    if is_staff and player.is_private:  # the teacher who holds its card can sign in to it
        raise ValidationError(_("A private account cannot join the staff."))
    player.is_staff, player.is_superuser = is_staff, is_staff and player.is_superuser
    player.save(update_fields=["is_staff", "is_superuser"])


def _require_administrator(moderator: User) -> None:
    if not moderator.is_superuser:
        raise PermissionDenied(_("Only an administrator can do that."))


def _lock_player(moderator: User, player: User) -> None:
    """Lock the account and read it afresh: it may have joined the staff since the page was shown."""
    try:
        player.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
    except User.DoesNotExist:
        raise ValidationError(_("That player has been deleted.")) from None
    require_may_moderate(moderator, player)
