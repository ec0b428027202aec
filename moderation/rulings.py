"""What moderators decide about results, reports and challenges. Each write is logged."""

import secrets

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from challenges.models import Challenge
from games.models import GameSession, Ruling
from games.modes import mode_of
from games.services.playing import lock_player
from games.signals import result_changed
from moderation import log, users
from moderation.models import Cause, Report

# The player reads why a result was voided, and a reporter's own words are for moderators only.
VOID_REASONS = {
    Cause.PACE.value: gettext_noop("It was faster than a human can play."),
    Cause.LUCK.value: gettext_noop("It was part of a run far luckier than chance allows."),
    Cause.RESULT.value: gettext_noop("It was reported, and judged unfair."),
}


def void(*, moderator: User, game: GameSession, reason: str) -> None:
    _rule(moderator, game, Ruling.VOIDED, reason)


def accept(*, moderator: User, game: GameSession, reason: str) -> None:
    """Let a held or reported result stand, or restore a voided one. It is never held again."""
    _rule(moderator, game, Ruling.ACCEPTED, reason)


@transaction.atomic
def accept_report(*, moderator: User, report: Report) -> None:
    """Let the result or the name stand."""
    _take_report(report)
    if report.game and report.game.ruling == Ruling.VOIDED:  # it stays void: only Restore undoes that
        report.game.reports.filter(ruling="").update(ruling=Ruling.VOIDED)
    elif report.game:
        accept(moderator=moderator, game=report.game, reason=report.get_cause_display())
    elif report.player:
        report.player.reports.filter(ruling="").update(ruling=Ruling.ACCEPTED)
        log.record(moderator=moderator, subject=report.player, action=gettext_noop("Name accepted"))


@transaction.atomic
def void_report(*, moderator: User, report: Report) -> None:
    """Void the result, or replace the name with a neutral one."""
    _take_report(report)
    if report.game:
        void(moderator=moderator, game=report.game, reason=VOID_REASONS[report.cause])
    elif report.player:
        users.rename(
            moderator=moderator, player=report.player, username=_neutral_name(), reason=report.get_cause_display()
        )


@transaction.atomic
def delete_game(*, moderator: User, game: GameSession, reason: str) -> None:
    _take(game)
    if obstacle := mode_of(game).why_undeletable(game):
        raise ValidationError(obstacle)
    log.record(moderator=moderator, subject=game, action=log.DELETED, reason=reason)
    game.delete()


@transaction.atomic
def clear_title(*, moderator: User, challenge: Challenge, reason: str) -> None:
    old, challenge.title = challenge.title, ""
    challenge.save(update_fields=["title"])
    log.record(moderator=moderator, subject=challenge, action=gettext_noop("Title cleared"), reason=f"{old} · {reason}")


@transaction.atomic
def _rule(moderator: User, game: GameSession, ruling: Ruling, reason: str) -> None:
    _take(game)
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
    log.record(moderator=moderator, subject=game, action=action, reason=reason)


def _take(game: GameSession) -> None:
    """Lock the game and read it afresh: a player may have claimed it since the page was shown."""
    lock_player(game.player_id)
    try:
        game.refresh_from_db(from_queryset=GameSession.objects.select_for_update(no_key=True))
    except GameSession.DoesNotExist:
        raise ValidationError(_("That game has been deleted.")) from None


def _take_report(report: Report) -> None:
    """Of two moderators who click at once, the first decides."""
    if report.game:
        _take(report.game)
    else:
        lock_player(report.player_id)
    if not Report.objects.filter(pk=report.pk, ruling="").exists():
        raise ValidationError(_("That has been settled already, so nothing was changed."))


def _neutral_name() -> str:
    while User.objects.named(name := f"player-{secrets.randbelow(10**8):08}").exists():
        pass
    return name
