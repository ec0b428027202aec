"""On SQLite, writers take turns at a lock."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest
from django.db import OperationalError, connection, connections, transaction

from accounts.models import User
from puzzlesite.sqlite3.write_lock import WriteLock
from tests.hosting.server import PATIENCE

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="Postgres queues its writers by itself"),
]


def write():
    with closing(connections["default"]):
        return User.objects.update(is_active=True)


def test_a_writer_waits_for_another_process():
    others = WriteLock(connection.settings_dict["NAME"])  # with a file descriptor of its own, as a process has
    others.acquire(PATIENCE)
    with ThreadPoolExecutor() as pool:
        writing = pool.submit(write)
        finished_early = wait([writing], timeout=0.3).done
        others.release()
    assert (finished_early, writing.result()) == (set(), 0)


def test_a_writer_gives_up_on_a_long_transaction_and_can_write_after_its_rollback(monkeypatch):
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0.05)
    with ThreadPoolExecutor() as pool:
        with transaction.atomic():
            with pytest.raises(OperationalError, match="locked"):
                pool.submit(write).result()
            transaction.set_rollback(True)
        assert pool.submit(write).result() == 0
