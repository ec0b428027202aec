import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connections

from common.threads import DatabaseThreads, standing_aside
from tests.hosting.server import PATIENCE


def test_waiting_jobs_hold_neither_a_place_nor_a_connection(transactional_db):
    used, open_counts, all_waiting = set(), [], threading.Barrier(20)
    counting = threading.Lock()

    def query():
        # Without the lock, a count could take in both a connection that then closes and the one opened in its place.
        with counting:
            used.add(connection := connections["default"])
            connection.ensure_connection()
            open_counts.append(sum(each.connection is not None for each in used))

    def job():
        query()
        with standing_aside():
            all_waiting.wait(PATIENCE)
        query()

    async def serve():
        threads = DatabaseThreads("test", 2)
        await asyncio.gather(*(threads.run(job) for _ in range(all_waiting.parties)))
        await threads.close()

    with ThreadPoolExecutor() as pool:
        pool.submit(asyncio.run, serve()).result()
    assert len(open_counts) == 40
    assert max(open_counts) <= 2
    assert all(each.connection is None for each in used)
