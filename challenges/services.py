"""Making, ending and attempting a challenge."""

from datetime import datetime

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from accounts.visitors import Visitor
from challenges import today
from challenges.models import ATTEMPT, GRACE, PRACTICE, Challenge, ChallengeEntry
from common.refusal import Refusal, gettext_noop
from games.models import GameSession, GameSessionQuerySet
from games.protocol import AnyGameType
from games.puzzles import Puzzle
from games.services.finishing import time_out
from games.services.starting import check_start_limit, create_game


def make_challenge(
    *, maker: User, game_type: AnyGameType, puzzle: Puzzle, title: str, closes_at: datetime, allow_guests: bool
) -> Challenge:
    event = game_type.for_event(puzzle)  # may deal boards, so it runs before the write lock is taken
    with transaction.atomic():
        check_start_limit(Visitor(maker))
        return Challenge.objects.create(
            maker=maker,
            title=title,
            game_key=game_type.key,
            level=event.level.key,
            spec=event.spec,
            one_answer=event.chosen,
            chosen=event.chosen,
            closes_at=closes_at,
            allow_guests=allow_guests,
        )


def close_challenge(*, challenge: Challenge) -> None:
    now = timezone.now()
    Challenge.objects.filter(pk=challenge.pk, closes_at__gt=now).update(closes_at=now)


def end_challenge(*, challenge: Challenge) -> None:
    """Close it and end the attempts in play, so that the answer is public at once."""
    close_challenge(challenge=challenge)
    now = timezone.now()
    Challenge.objects.filter(pk=challenge.pk, ended_at=None, closes_at__gt=now - GRACE).update(ended_at=now)
    end_overdue(challenge.attempts)


def end_overdue(games: GameSessionQuerySet) -> None:
    """End the attempts that are past their deadline. No timer does this, so the pages that list them call it."""
    over = Q(entry__challenge__closes_at__lte=timezone.now() - GRACE) | Q(entry__challenge__ended_at__isnull=False)
    for game in games.in_play().filter(over, mode=ATTEMPT).select_related("entry__challenge"):
        time_out(game=game, at=game.entry.challenge.deadline)


def delete_challenge(*, challenge: Challenge) -> bool:
    """Returns False if others have played it. Their games need the challenge, so it only ends and loses its maker."""
    with transaction.atomic():
        _lock(challenge)
        if not challenge.games.exclude(player=challenge.maker_id).exists():
            challenge.delete()
            return True
    end_challenge(challenge=challenge)
    Challenge.objects.filter(pk=challenge.pk).update(maker=None)
    return False


def admits_guests(challenge: Challenge) -> bool:
    return challenge.allow_guests or (challenge.day is not None and not challenge.is_open)


def attempt_of(visitor: Visitor, challenge: Challenge) -> GameSession | None:
    return challenge.attempts.begun_by(visitor).order_by("as_guest", "pk").first()


def why_cannot_play(visitor: Visitor, challenge: Challenge) -> Refusal | None:
    """Why the visitor cannot begin a game of this challenge now, if they cannot."""
    if challenge.revealed:
        return None
    if challenge.answer_was_set_by(visitor.player):
        return Refusal(gettext_noop("You set the answer, so you cannot play this challenge while it is open."))
    if not challenge.is_open:
        return Refusal(gettext_noop("This has closed. Practice opens when the last attempts end, within 15 minutes."))
    return None


def play_challenge(*, visitor: Visitor, challenge: Challenge, may_practise: bool = True) -> GameSession:
    """Start or resume the visitor's one attempt or, once the challenge is over, a practice game."""
    practice = challenge.revealed and may_practise
    if begun := _begun(visitor, challenge, practice=practice):
        return begun
    puzzle = challenge.game_type.draw(challenge.puzzle)  # may deal a board, so it runs before the write lock is taken
    with transaction.atomic():
        check_start_limit(visitor)
        if not _lock(challenge):
            raise Refusal(gettext_noop("Its maker has deleted this challenge."))
        if begun := _begun(visitor, challenge, practice=practice):  # in another tab, meanwhile
            return begun
        if challenge.revealed and not practice:
            raise Refusal(gettext_noop("This puzzle closed while your page was open. You can still practise it."))
        if refusal := why_cannot_play(visitor, challenge):
            raise refusal
        mode = PRACTICE if practice else ATTEMPT
        game = create_game(visitor=visitor, game_type=challenge.game_type, puzzle=puzzle, mode=mode)
        ChallengeEntry.objects.create(game=game, challenge=challenge)
        today.recount(game)
    if practice or (latest := Challenge.objects.get(pk=challenge.pk)).is_open:
        return game
    # The challenge closed while this attempt was being stored, so its answer may already have been shown.
    game.delete()
    return play_challenge(visitor=visitor, challenge=latest, may_practise=may_practise)


def _begun(visitor: Visitor, challenge: Challenge, *, practice: bool) -> GameSession | None:
    if practice:
        return challenge.games.begun_by(visitor).filter(mode=PRACTICE).in_play().first()
    return attempt_of(visitor, challenge)


def _lock(challenge: Challenge) -> bool:
    """Lock the challenge, so that it is not deleted while an attempt begins. Returns False if it is already gone."""
    return bool(Challenge.objects.select_for_update(no_key=True).filter(pk=challenge.pk).values_list("pk"))
