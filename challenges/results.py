"""Who did how well at a challenge. None of this gives away a move or the answer."""

from collections.abc import Iterator

from django.db.models import BigIntegerField, Case, F, When
from django.utils.translation import gettext as _

from accounts import privacy
from challenges.models import ATTEMPT, Challenge
from common.spreadsheets import seconds
from games.models import CLEAN_WIN, GameSession, GameSessionQuerySet
from games.modes import why_unranked
from games.ranking import Ranking

LAST = 2**62


def counted(games: GameSessionQuerySet) -> GameSessionQuerySet:
    return games.results().filter(mode=ATTEMPT, unranked="", as_guest=False, player__is_active=True)


def ranking(challenge: Challenge) -> Ranking[GameSession]:
    """Winners as on a `best` leaderboard; all the others come after them, and are shown with no rank."""
    of_winners = {
        f"winning_{field}": Case(When(CLEAN_WIN, then=F(field)), default=LAST, output_field=BigIntegerField())
        for field in ("score", "elapsed_ms")
    }
    return Ranking(_ranked(challenge).annotate(**of_winners), tuple(of_winners))


def uncounted(challenge: Challenge) -> GameSessionQuerySet:
    """The attempts that the ranking leaves out, newest first."""
    return _attempts(challenge).exclude(pk__in=_ranked(challenge).values("pk")).order_by("-pk")


def _ranked(challenge: Challenge) -> GameSessionQuerySet:
    return counted(challenge.games).filter(privacy.public())


def _attempts(challenge: Challenge) -> GameSessionQuerySet:
    """The attempts that the challenge's maker may see."""
    attempts = challenge.attempts.filter(privacy.seen_by(challenge.maker))
    return attempts.exclude(player__is_active=False).select_related("player")


def header() -> list[str]:
    return [
        _("Rank"),
        _("Player"),
        _("Result"),
        _("Moves"),
        _("Seconds"),
        _("Started"),
        _("Ended"),
        _("Note"),
    ]


def rows(challenge: Challenge) -> Iterator[list[object]]:
    """A row for each attempt: the ranked ones in order, then the rest."""
    table = ranking(challenge)
    ranks = {attempt.pk: rank for rank, attempt in table.ranked(table.ordered)}
    for attempt in sorted(_attempts(challenge), key=lambda attempt: (ranks.get(attempt.pk, LAST), attempt.pk)):
        remarkable = attempt.unranked or attempt.as_guest or attempt.excluded
        yield [
            ranks.get(attempt.pk) if attempt.won else None,
            privacy.name_for(challenge.maker, attempt.player) if attempt.player else _("(guest)"),
            attempt.get_status_display(),
            attempt.turn,
            seconds(attempt.elapsed_ms),
            attempt.started_at,
            attempt.ended_at,
            why_unranked(attempt) if remarkable else "",
        ]
