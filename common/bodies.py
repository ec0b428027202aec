"""How large a request's body may be."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.urls import Resolver404, resolve

View = TypeVar("View", bound=Callable[..., Any])

USUAL_LIMIT = 256 * 1024


def accepts_up_to(size: int) -> Callable[[View], View]:
    """Let one view take an upload over the site's limit."""

    def decorate(view: View) -> View:
        vars(view)["body_limit"] = size  # `functools.wraps` carries this through other decorators
        return view

    return decorate


def body_limit(path: str) -> int:
    try:
        return getattr(resolve(path).func, "body_limit", USUAL_LIMIT)
    except Resolver404:
        return USUAL_LIMIT


def too_large(size: int, path: str) -> bool:
    return size > USUAL_LIMIT and size > body_limit(path)
