"""The site's routes, written as /games/<id:public_id>/move/."""

import re

from django.urls import URLResolver, get_resolver

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")


def routes(patterns=None):
    """Each with its namespace."""
    return dict(_under(patterns or get_resolver().url_patterns, "/", ""))


def plain(route):
    """Writes a regular expression's groups as parameters."""
    return re.sub(r"\(\?P(<\w+>)[^)]*\)", r"\1", route).strip("^$")


def _under(patterns, prefix, namespace):
    for pattern in patterns:
        route = prefix + plain(str(pattern.pattern))
        if isinstance(pattern, URLResolver):
            yield from _under(pattern.url_patterns, route, pattern.namespace or namespace)
        else:
            yield route, namespace
