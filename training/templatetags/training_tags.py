"""Training's parts of other apps' pages."""

from django import template
from django.http import HttpRequest

from accounts.models import User
from accounts.visitors import Visitor
from games.protocol import AnyGameType, Json
from training import claiming
from training.drills.chart import rating_chart
from training.insights.studying import study_later, unstudied
from training.insights.summary import insights_of
from training.models import Learner
from training.registry import TRAINERS

register = template.Library()


@register.filter
def has_drills(game_type: AnyGameType) -> bool:
    return game_type.key in TRAINERS


@register.simple_tag
def guest_training(request: HttpRequest) -> claiming.Left | None:
    return claiming.left_by_guest(Visitor.of(request))


@register.simple_tag
def rated_learner(player: User, game_type: AnyGameType, reader: object) -> Learner | None:
    """Only its player sees a rating that was taken off."""
    learners = player.learners.filter(game_key=game_type.key, tries__gt=0)
    return (learners if reader == player else learners.filter(taken_off=False)).first()


register.simple_tag(rating_chart)


@register.simple_tag
def own_insights(player: User) -> Json:
    waiting = unstudied(Visitor(player))
    study_later(waiting)
    cards = [(learner.game_type, insights_of(learner)) for learner in player.learners.order_by("game_key")]
    return {"cards": [(game, found) for game, found in cards if found.games or found.missed], "waiting": len(waiting)}
