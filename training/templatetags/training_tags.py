"""Training's parts of other apps' pages."""

from django import template
from django_stubs_ext import StrOrPromise

from accounts.models import User
from accounts.visitors import Visitor
from games.protocol import AnyGameType, Json
from training.drills.chart import rating_chart
from training.insights.studying import study_later, unstudied
from training.insights.summary import insights_of
from training.lessons.lesson import Lesson
from training.trainers import TRAINERS

register = template.Library()


@register.filter
def has_drills(game_type: AnyGameType) -> bool:
    return game_type.key in TRAINERS


@register.filter
def drill_patterns(lesson: Lesson) -> list[tuple[str, StrOrPromise]]:
    trainer = TRAINERS[lesson.game_key]
    return [(key, trainer.pattern_names[key]) for key in trainer.patterns if key in lesson.patterns]


@register.simple_tag
def training_of(player: User, reader: object) -> Json:
    """Ratings for every reader, and insights for the player alone."""
    own = reader == player
    learners = [
        learner for learner in player.learners.order_by("game_key") if own or (learner.tries and not learner.taken_off)
    ]
    waiting = unstudied(Visitor(player)) if own else []
    study_later(waiting)
    cards = [
        {"learner": learner, "chart": rating_chart(learner), "insights": own and insights_of(learner)}
        for learner in learners
    ]
    return {"own": own, "cards": cards, "waiting": len(waiting)}
