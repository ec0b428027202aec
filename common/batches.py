"""Deleting many rows without holding up the moves of people who are playing."""

import time
from itertools import islice
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

BATCH = 50
# The pause between batches lets waiting moves take SQLite's one write lock.
PAUSE_SECONDS = 0.1


def delete_in_batches(rows: QuerySet[Any], size: int = BATCH) -> int:
    """Delete the rows, and return how many there were.

    Each batch is checked again under a lock, because a row may have stopped matching, as when a player claims a game.
    """
    deleted = 0
    found = iter(rows.values_list("pk", flat=True))
    while batch := list(islice(found, size)):
        with transaction.atomic():
            locked = rows.filter(pk__in=batch).select_for_update(skip_locked=True, of=["self"])
            still_there = list(locked.values_list("pk", flat=True))
            rows.filter(pk__in=still_there).delete()
        deleted += len(still_there)
        if len(batch) == size:
            time.sleep(PAUSE_SECONDS)
    return deleted
