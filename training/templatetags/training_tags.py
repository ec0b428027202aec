from django import template
from django.http import HttpRequest

from accounts.visitors import Visitor
from training import claiming

register = template.Library()


@register.simple_tag
def guest_training(request: HttpRequest) -> claiming.GuestProgress | None:
    return claiming.guest_progress(Visitor.of(request))
