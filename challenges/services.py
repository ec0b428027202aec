"""Making, closing and attempting a challenge."""

from datetime import datetime

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.visitors import Visitor
from challenges.models import ATTEMPT, PRACTICE, Challenge, Entry
from common.refusal import Refusal, gettext_noop
from games.models import GameSession
from games.protocol import AnyGameType, Puzzle
from games.services.starting import check_start_limit, create_game


def make_challenge(
    *, maker: User, game_type: AnyGameType, puzzle: Puzzle, title: str, closes_at: datetime, allow_guests: bool
) -> Challenge:
    shared = game_type.share(puzzle)  # may deal a board, so it runs before the write lock is taken
    with transaction.atomic():
        check_start_limit(Visitor(maker))
        return Challenge.objects.create(
            maker=maker,
            title=title,
            game_key=game_type.key,
            level=shared.level.key,
            spec=shared.spec,
            chosen=shared.chosen,
            closes_at=closes_at,
            allow_guests=allow_guests,
        )


def close_challenge(*, challenge: Challenge) -> None:
    now = timezone.now()
    Challenge.objects.filter(pk=challenge.pk, closes_at__gt=now).update(closes_at=now)


def admits_guests(challenge: Challenge) -> bool:
    return challenge.allow_guests or (challenge.day is not None and not challenge.is_open)


def attempt_of(visitor: Visitor, challenge: Challenge) -> GameSession | None:
    return challenge.attempts.begun_by(visitor).order_by("as_guest", "pk").first()


def obstacle(visitor: Visitor, challenge: Challenge) -> Refusal | None:
    """Why the visitor cannot begin a game of it now."""
    if challenge.revealed:
        return None
    if challenge.answer_was_set_by(visitor.player):
        return Refusal(gettext_noop("You set the answer, so you cannot play this challenge while it is open."))
    if not challenge.is_open:
        return Refusal(gettext_noop("This has closed. Practice opens when the last attempts end, within 15 minutes."))
    return None


def play_challenge(*, visitor: Visitor, challenge: Challenge) -> GameSession:
    """Start or resume the visitor's one attempt or, once the answer is public, a practice game."""
    with transaction.atomic():
        check_start_limit(visitor)
        practice = challenge.revealed
        begun = challenge.games.begun_by(visitor).in_play().first() if practice else attempt_of(visitor, challenge)
        if begun:
            return begun
        if refusal := obstacle(visitor, challenge):
            raise refusal
        mode = PRACTICE if practice else ATTEMPT
        game = create_game(visitor=visitor, game_type=challenge.game_type, puzzle=challenge.puzzle, mode=mode)
        Entry.objects.create(game=game, challenge=challenge)
    if practice or (latest := Challenge.objects.get(pk=challenge.pk)).is_open:
        return game
    # It closed before others could see this attempt, so they may have been shown the answer.
    game.delete()
    return play_challenge(visitor=visitor, challenge=latest)
