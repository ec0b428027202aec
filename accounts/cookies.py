"""Cookies that outlast a session. `accounts.middleware` sends each when it changes in `request.COOKIES`."""

from datetime import timedelta

from django.conf import settings

# A random id, so that a rate limit can tell apart the browsers of one school.
BROWSER = f"{settings.SESSION_COOKIE_NAME}_browser"
# Set while the browser's open pages may belong to a sign-in. Without a signed-in session, it means that one has ended.
SIGNED_IN = f"{settings.SESSION_COOKIE_NAME}_signed_in"
# The forms with typed text that this browser's history can send again: see `accounts.expired`.
ANSWERED = f"{settings.SESSION_COOKIE_NAME}_answered"
# The controls that a guest has chosen: see `accounts.controls`.
CONTROLS = f"{settings.SESSION_COOKIE_NAME}_controls"
MAX_AGE = timedelta(days=365)
