from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.dispatch import receiver
from django.http import HttpRequest
from django.middleware.csrf import CSRF_SECRET_LENGTH


@receiver(user_logged_in)
def keep_csrf_token(request: HttpRequest, **kwargs: object) -> None:
    """Django changes it at sign-in, which breaks every form in other tabs, and in other sites on this host.

    Someone who noted the token on a shared computer still cannot use it: a form from another origin is refused.
    """
    token = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
    if len(token) == CSRF_SECRET_LENGTH and token.isascii() and token.isalnum():
        request.META["CSRF_COOKIE"] = token
