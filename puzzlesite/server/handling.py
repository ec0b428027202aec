"""Taking sockets' messages to the threads, and their replies back.

SQLite has one writer at a time, and a commit costs more than a move. So there, the quick messages that arrive while a
thread is busy with others share the next transaction. No reply leaves before its commit.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import nullcontext
from datetime import datetime
from functools import partial
from typing import NamedTuple, TypeVar

from django.db import DatabaseError, close_old_connections, connection, transaction

from common.lanes import Busy
from common.sockets import Close, Message, Socket
from common.threads import DatabaseThreads
from puzzlesite import database, errors
from puzzlesite.server.line import Line

logger = logging.getLogger(__name__)

T = TypeVar("T")

MOST_TOGETHER = 32  # other writers wait for them all


class Waiting(NamedTuple):
    job: Callable[[], Message | None]
    line: Line
    reply: asyncio.Future[Message | None]


class Handler:
    def __init__(self, threads: DatabaseThreads) -> None:
        self._threads = threads
        self._shares_commits = connection.vendor == "sqlite"
        self._waiting: list[Waiting] = []
        self._working: asyncio.Task[None] | None = None

    async def handle(self, socket: Socket, line: Line, message: Message, received_at: datetime) -> None:
        job = partial(socket.handle, message, received_at)
        if self._shares_commits and socket.is_quick(message):
            self._waiting.append(waiting := Waiting(job, line, asyncio.Future()))
            self._working = self._working or asyncio.create_task(self._work())
            reply = await waiting.reply
        else:
            reply = await self.run(job, [line])
        if reply is not None:
            line.send(reply)

    async def run(self, job: Callable[[], T], lines: list[Line]) -> T | None:
        """A failure closes the lines, so that no later message passes the one that failed."""
        return await self._threads.run(_guarded, job, lines)

    async def _work(self) -> None:
        while group := self._waiting[:MOST_TOGETHER]:
            del self._waiting[:MOST_TOGETHER]
            replies = await self.run(partial(_together, group), [each.line for each in group])
            for each, reply in zip(group, replies or [None] * len(group), strict=True):
                if not each.reply.cancelled():
                    each.reply.set_result(reply)
        self._working = None


def _together(group: list[Waiting]) -> list[Message | None]:
    with transaction.atomic() if len(group) > 1 else nullcontext():
        replies = [_guarded(each.job, [each.line]) for each in group]
        if connection.needs_rollback:  # which `atomic` would do without a word
            raise DatabaseError("A shared transaction was broken.")
    return replies


def _guarded(job: Callable[[], T], lines: list[Line]) -> T | None:
    try:
        if not connection.in_atomic_block:
            close_old_connections()
        return job()
    except Busy:
        reason, code = errors.BUSY, Close.TRY_AGAIN
    except Exception as error:
        outage = database.outage(error)
        if not connection.in_atomic_block:
            connection.close()
        elif outage:
            raise  # the whole group has failed
        logger.exception("A socket failed")
        reason, code = (errors.UNAVAILABLE, Close.TRY_AGAIN) if outage else (errors.FAILED, Close.FAILED)
    for line in lines:
        line.refuse(reason, code)
    return None
