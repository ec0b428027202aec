"""Django's database sessions, with an idle limit for a sign-in that is not remembered."""

from datetime import datetime, timedelta

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

# A school's browsers restore their cookies, so closing the browser cannot be trusted to end a sign-in.
IDLE_LIMIT = timedelta(hours=2)
EXTEND_EVERY = timedelta(minutes=1)


class SessionStore(db.SessionStore):
    expires_at: datetime | None = None  # as it was last read or extended

    def __init__(self, session_key: str | None = None) -> None:
        # A cookie can spell a NUL, on which Postgres fails instead of finding nothing.
        super().__init__(session_key if session_key and session_key.isprintable() else None)

    def get_session_cookie_age(self) -> int:
        """Django also takes this as the life on the server of a session whose cookie ends with the browser."""
        if self.get_expire_at_browser_close():
            return int(IDLE_LIMIT.total_seconds())
        return super().get_session_cookie_age()

    def _get_session_from_db(self) -> Session | None:
        # Every page and every move by HTTP runs this, so it is in plain SQL: see `common.plain_sql`.
        sql = "SELECT * FROM django_session WHERE session_key = %s AND expire_date > %s"
        row: Session | None = next(iter(Session.objects.raw(sql, [self.session_key, timezone.now()])), None)
        if row is None:
            self._session_key = None  # as Django does, so that a key which a visitor made up is never stored
        self.expires_at = row.expire_date if row else None
        return row


def keep_alive(request: HttpRequest) -> None:
    """Start the idle time again. This writes at most once a minute, and otherwise makes no query."""
    session, now = request.session, timezone.now()
    assert isinstance(session, SessionStore)
    is_due = session.expires_at and session.expires_at < now + IDLE_LIMIT - EXTEND_EVERY
    if is_due and session.get_expire_at_browser_close():
        session.expires_at = now + IDLE_LIMIT
        still_live = Session.objects.filter(pk=session.session_key, expire_date__range=(now, session.expires_at))
        still_live.update(expire_date=session.expires_at)
