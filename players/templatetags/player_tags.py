from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlencode

from accounts.visitors import Visitor
from games.services.claiming import guest_games
from players.endings import ending_of
from training.claiming import guest_progress

register = template.Library()
register.simple_tag(ending_of, name="get_ending")


@register.simple_tag
def after_registering(request: HttpRequest, destination: str) -> str:
    """A guest who registers is asked on the way whether this browser's games and lessons are theirs."""
    guest_key, claim_url = Visitor.of(request).guest_key, reverse("players:claim")
    if not guest_key or destination.startswith(claim_url):
        return destination
    if not (guest_games(guest_key).exists() or guest_progress(guest_key)):
        return destination
    return f"{claim_url}?{urlencode({'next': destination or reverse('home')})}"
