"""Taking sockets' messages to the threads, and their replies back.

SQLite has one writer at a time, and each commit waits for the disk. So there, the quick messages that arrive while a
thread is busy with others share the next transaction. No reply leaves before its commit.
"""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from django.db import DatabaseError, close_old_connections, connection, transaction

from common.queues import Busy
from common.sockets import Close, Message, Socket, close_expired
from common.threads import DatabaseThreads
from puzzlesite import database, errors
from siteconfig.current import activate_time_zone

logger = logging.getLogger(__name__)

T = TypeVar("T")

LARGEST_GROUP = 32  # other writers wait for the whole group


class Received(NamedTuple):
    socket: Socket
    message: Message
    reply: asyncio.Future[Message | None]


class Dispatcher:
    def __init__(self, threads: DatabaseThreads) -> None:
        self._threads = threads
        self._shares_commits = connection.vendor == "sqlite"
        self._waiting: list[Received] = []
        self._working: asyncio.Task[None] | None = None

    async def handle(self, socket: Socket, message: Message) -> None:
        received = Received(socket, message, asyncio.Future())
        if self._shares_commits and socket.is_quick(message):
            self._waiting.append(received)
            self._working = self._working or asyncio.create_task(self._handle_waiting())
        else:
            await self._handle_group([received])
        if (reply := await received.reply) is not None:
            socket.send(reply)

    async def run(self, job: Callable[[], T], sockets: list[Socket]) -> T | None:
        """Run a job in a thread. If it fails, close the sockets, so that no later message passes the failed one."""
        return await self._threads.run(_closing_on_failure, job, sockets)

    async def _handle_waiting(self) -> None:
        while group := self._waiting[:LARGEST_GROUP]:
            del self._waiting[:LARGEST_GROUP]
            await self._handle_group(group)
        self._working = None

    async def _handle_group(self, group: list[Received]) -> None:
        replies = await self.run(partial(_replies, group), [each.socket for each in group])
        for each, reply in zip(group, replies or [None] * len(group), strict=True):
            if not each.reply.cancelled():
                each.reply.set_result(reply)


def _replies(group: list[Received]) -> list[Message | None]:
    close_expired([each.socket for each in group])
    if len(group) == 1:
        return [group[0].socket.handle(group[0].message)]
    try:
        return _replies_in_one_transaction(group)
    except Exception as error:
        if database.outage(error):
            raise
    # Nothing was stored. Handling each message again by itself confines the fault to its own socket.
    return [_closing_on_failure(partial(each.socket.handle, each.message), [each.socket]) for each in group]


@transaction.atomic
def _replies_in_one_transaction(group: list[Received]) -> list[Message | None]:
    replies = [each.socket.handle(each.message) for each in group]
    if connection.needs_rollback:  # `atomic` would roll back without raising
        raise DatabaseError("A shared transaction was broken.")
    return replies


def _closing_on_failure(job: Callable[[], T], sockets: list[Socket]) -> T | None:
    try:
        close_old_connections()
        activate_time_zone()
        return job()
    except Busy:
        reason, code = errors.BUSY, Close.TRY_AGAIN
    except Exception as error:
        connection.close()
        logger.exception("A socket failed")
        outage = database.outage(error)
        reason, code = (errors.UNAVAILABLE, Close.TRY_AGAIN) if outage else (errors.FAILED, Close.FAILED)
    for socket in sockets:
        socket.connection.refuse(reason, code)
    return None
