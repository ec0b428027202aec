from django.contrib.auth.signals import user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest
from django.middleware.csrf import rotate_token

from accounts import cookies


@receiver(user_logged_out)
def expire_open_forms(request: HttpRequest, **kwargs: object) -> None:
    """Change the CSRF token, as Django does at sign-in, so that no form in an older tab goes through as a guest's."""
    rotate_token(request)
    request.COOKIES.pop(cookies.SIGNED_IN, None)
