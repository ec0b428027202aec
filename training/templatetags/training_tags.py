from django import template
from django.http import HttpRequest

from accounts.visitors import Visitor
from training import claiming

register = template.Library()


@register.simple_tag
def guest_training(request: HttpRequest) -> claiming.GuestProgress | None:
    """What a guest did in this browser, for the player who is signed in now."""
    visitor = Visitor.of(request)
    return claiming.guest_progress(visitor.guest_key) if visitor.player else None
