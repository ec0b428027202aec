"""The challenges that a player has made or attempted, without the dailies."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from accounts.models import User
from challenges.models import ATTEMPT, Challenge
from games.models import GameSession
from games.modes import caught_up


class ChallengeRow(NamedTuple):
    challenge: Challenge
    attempt: GameSession | None  # the player's own


def challenges_of(player: User) -> QuerySet[Challenge]:
    """The newest first."""
    attempted = player.games.filter(mode=ATTEMPT).values("entry__challenge")
    theirs = Challenge.objects.filter(Q(maker=player) | Q(pk__in=attempted), day=None).select_related("maker")
    return theirs.annotate(attempt_count=Count("entries", filter=Q(entries__game__mode=ATTEMPT))).order_by("-pk")


def with_attempts(player: User, challenges: Sequence[Challenge]) -> list[ChallengeRow]:
    attempts = player.games.filter(mode=ATTEMPT, entry__challenge__in=challenges).select_related("entry__challenge")
    attempts = attempts.order_by("-as_guest", "-pk")  # so that their own replaces one recorded from a guest
    by_challenge = {attempt.entry.challenge_id: attempt for attempt in caught_up(attempts)}
    return [ChallengeRow(challenge, by_challenge.get(challenge.pk)) for challenge in challenges]
