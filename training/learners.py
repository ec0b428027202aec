"""Finding a visitor's `Learner`, and clearing those of guests who have gone."""

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from accounts.owners import owner_fields
from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from games.housekeeping import GUEST_GAMES_LAST
from training.models import Attempt, Learner
from training.models.drills import AttemptStatus


def locked_learner(visitor: Visitor, game_key: str) -> Learner:
    """Get or create the learner, and lock it until the transaction ends so that one visitor's changes take turns."""
    if visitor.player and not User.objects.lock(visitor.player.pk):
        raise Refusal(gettext_noop("That player has been deleted."))
    learner, _ = Learner.objects.select_for_update(no_key=True).get_or_create(
        game_key=game_key, **owner_fields(visitor)
    )
    return learner


def learner_or_new(visitor: Visitor, game_key: str) -> Learner:
    """The stored learner, or else an unsaved new one for a page to read."""
    return Learner.objects.begun_by(visitor).filter(game_key=game_key).first() or Learner(game_key=game_key)


def open_attempt(learner: Learner) -> Attempt | None:
    return learner.attempts.filter(status=AttemptStatus.OPEN).first() if learner.pk else None


def old_guest_learners() -> QuerySet[Learner]:
    return Learner.objects.filter(guest_key__isnull=False, active_at__lt=timezone.now() - GUEST_GAMES_LAST)
