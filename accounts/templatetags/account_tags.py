from collections.abc import Mapping

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlencode

from accounts import privacy
from accounts.models import User
from accounts.visitors import next_url

register = template.Library()


@register.simple_tag
def next_query(request: HttpRequest) -> str:
    """`?next=…` for a link to Sign in or Register, so that the visitor comes back to this page afterwards."""
    is_detour = request.path.startswith(reverse("accounts:account")) or request.path == reverse("home")
    back = next_url(request) if is_detour else request.get_full_path()
    return f"?{urlencode({'next': back})}" if back else ""


@register.filter
def name_for(player: User, viewer: object) -> str:
    return privacy.name_for(viewer if isinstance(viewer, User) else None, player)


@register.filter
def is_seen_by(player: User, viewer: object) -> bool:
    return privacy.may_see(viewer if isinstance(viewer, User) else None, player)


@register.filter
def name_in(player: User, names: Mapping[int, str]) -> str:
    """Look up a player in a mapping of ids to names, which a class's pages read in one query."""
    return names[player.pk]
