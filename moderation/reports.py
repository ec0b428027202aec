"""Filing reports, and settling those that wait in the queue."""

import secrets

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import User
from games.models import GameSession, Ruling
from games.services.locks import lock_player
from moderation import log, rulings, users
from moderation.models import Cause, Report

MOST_COUNTED = 99
# The player reads why a result was voided, and a reporter's own words are for moderators only.
VOID_REASONS = {
    Cause.PACE.value: gettext_noop("It was faster than a human can play."),
    Cause.LUCK.value: gettext_noop("It was part of a run far luckier than chance allows."),
    Cause.RESULT.value: gettext_noop("It was reported, and judged unfair."),
}


@transaction.atomic
def file_report(*, reporter: User, report: Report, reason: str) -> bool:
    """False if its subject has just been deleted. A second report of the same thing replaces the reporter's first."""
    # A deletion takes these locks too, so it either finds this report or is over before the report is written.
    players = sorted({reporter.pk, (report.about or reporter).pk})
    if not all(map(User.objects.lock, players)):
        return False
    if report.game and not GameSession.objects.select_for_update(no_key=True).filter(pk=report.game.pk).values("pk"):
        return False
    earlier = Report.objects.filter(reporter=reporter, game=report.game, player=report.player, ruling="")
    if not earlier.update(reason=reason):
        report.reporter, report.reason = reporter, reason
        report.save()
    return True


def count_waiting(moderator: AbstractBaseUser | AnonymousUser) -> str:
    """How many reports this moderator could settle, as a menu shows it. Empty for none."""
    if not isinstance(moderator, User):
        return ""
    not_theirs_to_settle = Q(player=moderator) | Q(game__player=moderator)
    if not moderator.is_superuser:
        not_theirs_to_settle |= Q(player__is_staff=True) | Q(game__player__is_staff=True)
    count = len(Report.objects.filter(ruling="").exclude(not_theirs_to_settle).values("pk")[: MOST_COUNTED + 1])
    return f"{MOST_COUNTED}+" if count > MOST_COUNTED else str(count or "")


@transaction.atomic
def settle(*, moderator: User, report: Report, ruling: Ruling) -> None:
    """Of two moderators who click at once, the first decides. Repeating the same ruling is not an error."""
    if report.game:
        rulings.lock_game(moderator, report.game)
    else:
        lock_player(report.player_id)
        users.require_may_moderate(moderator, report.player)
    settled = Report.objects.filter(pk=report.pk).values_list("ruling", flat=True).first()
    if report.game and report.game.ruling == Ruling.VOIDED and settled == "":
        # It stays void, for the reason that was given then: only Restore undoes that.
        report.game.reports.filter(ruling="").update(ruling=Ruling.VOIDED)
        action = gettext_noop("Report closed")
        log.record(moderator=moderator, subject=report.game, player=report.game.player, action=action)
    elif settled == "":
        (_void if ruling == Ruling.VOIDED else _accept)(moderator, report)
    elif settled != ruling:
        raise ValidationError(_("That has been settled already, so nothing was changed."))


def _accept(moderator: User, report: Report) -> None:
    if report.game:
        rulings.accept(moderator=moderator, game=report.game, reason=_cause_in_english(report))
    elif report.player:
        report.player.reports.filter(ruling="").update(ruling=Ruling.ACCEPTED)
        log.record(moderator=moderator, subject=report.player, action=gettext_noop("Name accepted"))


def _void(moderator: User, report: Report) -> None:
    if report.game:
        rulings.void(moderator=moderator, game=report.game, reason=VOID_REASONS[report.cause])
    elif report.player:
        name, reason = _neutral_name(), _cause_in_english(report)
        users.rename(moderator=moderator, player=report.player, username=name, reason=reason)


def _cause_in_english(report: Report) -> str:
    with translation.override("en"):
        return report.get_cause_display()


def _neutral_name() -> str:
    while User.objects.named(name := f"player-{secrets.randbelow(10**8):08}").exists():
        pass
    return name
