"""Training's parts of other apps' pages."""

from django import template
from django.http import HttpRequest

from accounts.visitors import Visitor
from games.protocol import AnyGameType
from training import claiming
from training.registry import TRAINERS

register = template.Library()


@register.filter
def has_drills(game_type: AnyGameType) -> bool:
    return game_type.key in TRAINERS


@register.simple_tag
def guest_training(request: HttpRequest) -> claiming.GuestProgress | None:
    return claiming.guest_progress(Visitor.of(request))
