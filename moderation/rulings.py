"""What moderators decide about results and challenges. Each write is logged."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from challenges.models import Challenge
from games.models import GameSession, Ruling
from games.modes import mode_of
from games.services.locks import lock_player
from games.signals import result_changed
from moderation import log, users


def void(*, moderator: User, game: GameSession, reason: str) -> None:
    _rule(moderator, game, Ruling.VOIDED, reason)


def accept(*, moderator: User, game: GameSession, reason: str) -> None:
    """Let a held or reported result stand, or restore a voided one. It is never held again."""
    _rule(moderator, game, Ruling.ACCEPTED, reason)


@transaction.atomic
def delete_game(*, moderator: User, game: GameSession, reason: str) -> None:
    lock_game(moderator, game)
    if obstacle := mode_of(game).why_undeletable(game):
        raise ValidationError(obstacle)
    log.record(moderator=moderator, subject=game, player=game.player, action=log.DELETED, reason=reason)
    game.delete()


@transaction.atomic
def clear_title(*, moderator: User, challenge: Challenge, reason: str) -> None:
    users.require_may_moderate(moderator, challenge.maker)
    old, challenge.title = challenge.title, ""
    challenge.save(update_fields=["title"])
    log.record(
        moderator=moderator,
        subject=challenge,
        player=challenge.maker,
        action=gettext_noop("Title cleared"),
        change=old,
        reason=reason,
    )


@transaction.atomic
def _rule(moderator: User, game: GameSession, ruling: Ruling, reason: str) -> None:
    lock_game(moderator, game)
    if not game.over:
        raise ValidationError(_("A game in play has no result yet."))
    if ruling == Ruling.VOIDED:
        action = gettext_noop("Voided")
    else:
        action = gettext_noop("Restored") if game.ruling == Ruling.VOIDED else gettext_noop("Accepted")
    game.ruling, game.ruling_reason, game.ruled_by = ruling, reason, moderator
    game.save(update_fields=["ruling", "ruling_reason", "ruled_by"])
    game.reports.filter(ruling="").update(ruling=ruling)
    result_changed.send(GameSession, game=game)
    log.record(moderator=moderator, subject=game, player=game.player, action=action, reason=reason)


def lock_game(moderator: User, game: GameSession) -> None:
    """Lock the game and read it afresh: a player may have claimed it since the page was shown."""
    lock_player(game.player_id)
    try:
        game.refresh_from_db(from_queryset=GameSession.objects.select_for_update(no_key=True))
    except GameSession.DoesNotExist:
        raise ValidationError(_("That game has been deleted.")) from None
    users.require_may_moderate(moderator, game.player)
