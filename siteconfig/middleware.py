from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from siteconfig import current


class SiteSettingsMiddleware:
    """Applies the site's time zone and language to a request. It must come before Django's `LocaleMiddleware`."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # A move must be quick, so it uses the copy that the last page left.
        if not (request.path_info.endswith("/move/") and current.is_loaded()):
            current.refresh()
        current.activate_time_zone()
        prefer_site_language(request)
        return self.get_response(request)


def prefer_site_language(request: HttpRequest) -> None:
    """Put the site's language in place of the browser's. A visitor's own choice is a cookie, which still wins."""
    if language := current.site_settings().language:
        request.META["HTTP_ACCEPT_LANGUAGE"] = language
