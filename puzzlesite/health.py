import logging

from django.db import Error, connection
from django.http import HttpResponse
from django.utils import timezone

from accounts.models import RateCounter
from puzzlesite import database

logger = logging.getLogger(__name__)


def healthz() -> HttpResponse:
    """Commit a real write, because reading still works on a full disk and on a read-only standby."""
    probe = RateCounter(key="healthz", expires_at=timezone.now())
    try:
        RateCounter.objects.bulk_create(
            [probe], update_conflicts=True, unique_fields=["key"], update_fields=["expires_at"]
        )
    except Error as error:
        logger.error(database.explain(error))
        connection.close()  # the server at the other end may have become a standby
        return _answer("The database accepts no writes.", 503)
    return _answer("ok", 200)


def _answer(text: str, status: int) -> HttpResponse:
    return HttpResponse(f"{text}\n", content_type="text/plain", status=status, headers={"Cache-Control": "no-store"})
