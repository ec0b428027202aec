"""Plain SQL, for the few statements that every move runs. Everything else uses the ORM.

500 players make 1,000 moves a second, which leaves one process a millisecond for each. On SQLite, in groups of eight, a
Minesweeper move took 0.6 ms of CPU this way and 1.9 ms through the ORM, which takes longer to build a statement than
the database takes to run it. `puzzlesite.server.dispatch` groups moves for the same reason: alone, one took 1.4 ms.
A move by HTTP also reads its player, which through the ORM took a sixth of its time.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from django.db import connection


def execute(sql: str, parameters: Sequence[Any]) -> int:
    """Return how many rows were changed."""
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(parameters))
        return int(cursor.rowcount)


def fetch_all(sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(sql, _adapted(parameters))
        return list(cursor.fetchall())


def _adapted(parameters: Sequence[Any]) -> list[Any]:
    return [connection.ops.adapt_datetimefield_value(p) if isinstance(p, datetime) else p for p in parameters]
