from django import template

from games.protocol import AnyGameType
from games.registry import GAME_TYPES
from training.registry import TRAINERS

register = template.Library()


@register.simple_tag
def games_with_drills() -> list[AnyGameType]:
    return [GAME_TYPES[key] for key in TRAINERS]
