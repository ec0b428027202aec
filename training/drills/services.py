"""Starting and answering drills."""

from datetime import timedelta
from random import Random

from django.db import transaction
from django.utils import timezone

from accounts.limits import Limit
from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop
from games.protocol import AnyGameType
from training import mistakes, rating
from training.insights.services import study_latest_game
from training.learners import learner_or_new, locked_learner, open_attempt
from training.models import Attempt, Learner, Mistake
from training.models.drills import AttemptStatus, DrillKind
from training.registry import TRAINERS
from training.signals import drill_answered, drill_begun
from training.solver_results import Drill

NEW_DRILLS = Limit("drills", 300, timedelta(minutes=1))


def next_drill(
    *, visitor: Visitor, game_type: AnyGameType, pattern: str = "", only_mistakes: bool = False, only_new: bool = False
) -> Attempt:
    """The open drill if there is one. Unless `only_new`, every other mixed drill is a mistake while any is due."""
    if attempt := open_attempt(learner_or_new(visitor, game_type.key)):
        return attempt
    if not NEW_DRILLS.spend(visitor.key):
        raise Refusal(
            gettext_noop("You have reached the limit of %(most)d drills a minute. Wait a moment."), most=NEW_DRILLS.most
        )
    if not pattern:
        study_latest_game(visitor, game_type.key)
    learner = learner_or_new(visitor, game_type.key)
    wants_mistake = only_mistakes or not (pattern or only_new or _last_was_a_mistake(learner))
    if wants_mistake and (due := mistakes.due(learner)):
        return _begin(visitor, learner.game_key, Drill(**due[0].drill), DrillKind.MISTAKE, due[0])
    if only_mistakes:
        raise Refusal(gettext_noop("None of your mistakes is due now."))
    rng = Random()
    drill = TRAINERS[game_type.key].make(rng, rating.next_difficulty(learner.rating, rng), pattern or None)
    return _begin(visitor, learner.game_key, drill, DrillKind.PATTERN if pattern else DrillKind.MIXED)


def answer_drill(*, attempt: Attempt, answer: str) -> bool:
    """Store an answer; an empty one gives up. Returns False, and changes nothing, if the drill was answered already."""
    if attempt.rated:
        rating.load_model()
    return _store_answer(attempt, answer)


@transaction.atomic
def _store_answer(attempt: Attempt, answer: str) -> bool:
    learner = locked_learner(attempt.learner.owner, attempt.learner.game_key)
    if (current := learner.attempts.filter(pk=attempt.pk, status=AttemptStatus.OPEN).first()) is None:
        return False
    right = TRAINERS[learner.game_key].is_right(current.drill, answer)
    current.answer, current.status = answer, AttemptStatus.RIGHT if right else AttemptStatus.WRONG
    current.answered_at = learner.active_at = timezone.now()
    if current.rated:
        before = rating.Rating(learner.rating, learner.deviation)
        learner.rating, learner.deviation = rating.after(before, current.difficulty, right=right)
        learner.tries += 1
        current.rating_before, current.rating_after = before.points, learner.rating
    if current.mistake:
        mistakes.reschedule(current.mistake, right=right)
    elif not right and current.kind != DrillKind.MISTAKE:  # a mistake that was withdrawn must not come back this way
        current.mistake = mistakes.from_drill(learner, current.drill)
        current.mistake.save()
    current.save()
    learner.save()
    drill_answered.send(Attempt, attempt=current)
    return True


def _last_was_a_mistake(learner: Learner) -> bool:
    last = learner.attempts.values_list("kind", flat=True).last() if learner.pk else None
    return last == DrillKind.MISTAKE


@transaction.atomic
def _begin(visitor: Visitor, game_key: str, drill: Drill, kind: DrillKind, mistake: Mistake | None = None) -> Attempt:
    learner = locked_learner(visitor, game_key)
    learner.active_at = timezone.now()
    learner.save(update_fields=["active_at"])
    if attempt := open_attempt(learner):  # another tab began one while this drill was being made
        return attempt
    attempt = learner.attempts.create(kind=kind, mistake=mistake, **vars(drill))
    drill_begun.send(Attempt, attempt=attempt)
    return attempt
