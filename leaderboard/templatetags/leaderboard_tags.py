from django import template
from django.template.context import RequestContext

from leaderboard.boards import leaderboard_url

register = template.Library()
register.simple_tag(leaderboard_url)


@register.simple_tag(takes_context=True)
def with_checkbox(context: RequestContext, name: str, *, ticked: bool) -> str:
    """The query of this board's first page, with one checkbox changed."""
    query = context.request.GET.copy()
    for key in (name, "page"):
        query.pop(key, None)
    if ticked:
        query[name] = "on"
    return f"?{query.urlencode()}"
