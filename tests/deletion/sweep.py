"""Races an action with the deletion of each thing that it reads, at every moment where that could matter.

The deletion runs on a second connection, just before one of the action's statements, and goes as far as it can: to its
end, or on Postgres until it waits for one of the action's locks. So the order of events is the same in every run.
"""

import re
import traceback
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from django.db import connection

from accounts.models import User
from tests.deletion import targets
from tests.deletion.snapshot import snapshot

WRITE = re.compile(r'(?:INSERT (?:OR IGNORE )?INTO|UPDATE|DELETE FROM) "?(\w+)')
TABLE = re.compile(r'(?:FROM|JOIN|INTO|UPDATE) "?(\w+)')
OWNED_BY_NOBODY = re.compile("accounts_(ratecounter|submission)")
MOST_PLAYERS = 3  # of any other kind, only the first row that an action reads is deleted


class Sweep:
    def __init__(self):
        self.failures = {}  # a description for each kind of error, by where it was raised
        self.raced = 0
        self._swept = set()
        self._changed = set()  # the tables that either connection has changed since they were last restored
        self._reach = {}  # the tables that each row's deletion changes
        self._other = ThreadPoolExecutor(1)  # its thread holds the second connection
        User.objects.create(username=targets.MODERATOR, is_staff=True, is_superuser=True)

    def __enter__(self):
        connection.execute_wrappers.append(self._note_change)
        self._other.submit(lambda: connection.execute_wrappers.append(self._note_change)).result()
        if connection.vendor == "postgresql":
            self._other_pid = self._other.submit(lambda: _ask("SELECT pg_backend_pid()")).result()
            self._watcher = connection.get_new_connection(connection.get_connection_params())
        return self

    def __exit__(self, *error):
        connection.execute_wrappers.remove(self._note_change)
        self._other.submit(lambda: connection.close()).result()
        self._other.shutdown()
        if connection.vendor == "postgresql":
            self._watcher.close()

    def run(self, name, browser, prepare):
        """`prepare` gives the action, which must raise if it fails. Everything is undone afterwards."""
        cookies = deepcopy(browser.cookies)
        self._changed.clear()
        with snapshot() as restore:

            def undo():
                restore(self._changed)
                self._changed.clear()
                browser.cookies = deepcopy(cookies)

            with targets.rows_read() as rows:
                steps = _steps(prepare())
            undo()
            for target, role in _with_roles(rows) if any(step.writes for step in steps) else ():
                if target not in self._reach:
                    targets.delete(*target)
                    self._reach[target] = set(self._changed)
                    undo()
                moments = _moments(steps, self._reach[target])
                locked_in = None  # the transaction that makes this deletion wait, at its later steps too
                for moment in moments:
                    step = steps[moment]
                    # Routes share code. Each gets its earliest moment, and each line of code is raced only once.
                    where = name if moment == moments[0] else (step.source, frozenset(step.tables))
                    if step.transaction is not locked_in and self._is_new(where, role):
                        locked_in = step.transaction if self._race(name, prepare(), target, moment) else None
                        undo()

    def _race(self, name, action, target, moment):
        """Says whether the deletion had to wait for the action."""
        deletion, count, waited = None, 0, False

        def before_statement(sql):
            nonlocal deletion, count, waited
            if _may_be_preceded():
                if count == moment:
                    deletion = self._other.submit(targets.delete, *target)
                while deletion and wait([deletion], timeout=0.02).not_done:
                    if self._other_is_blocked():
                        waited = True
                        break
                count += 1

        where = f"{name}, with {target[0].__name__} {target[1]} deleted before step {moment}"
        with self._noting_failure(where), _watching(before_statement):
            action()
        with self._noting_failure(f"The deletion, in {where}"):
            deletion and deletion.result(timeout=60)
        self.raced += bool(deletion)
        return waited

    def _note_change(self, execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        # SQLite counts the rows of an INSERT only once they have been fetched.
        if (write := WRITE.match(sql)) and (context["cursor"].rowcount or sql.startswith("INSERT")):
            self._changed.add(write[1])
        return result

    def _other_is_blocked(self):
        if connection.vendor == "sqlite":
            return False
        return bool(self._watcher.execute("SELECT pg_blocking_pids(%s)", [self._other_pid]).fetchone()[0])

    @contextmanager
    def _noting_failure(self, where):
        """The sweep goes on, so that one run shows them all."""
        try:
            yield
        except Exception as error:
            frames = [frame for frame in traceback.extract_tb(error.__traceback__) if _is_ours(frame.filename)]
            trace = "".join(f"  {frame.filename}:{frame.lineno}: {frame.line}\n" for frame in frames[-3:])
            self.failures.setdefault((type(error), trace), f"{where}\n{trace}{error!r:.300}\n")

    def _is_new(self, *key):
        new = key not in self._swept
        self._swept.add(key)
        return new


def _may_be_preceded():
    """On SQLite a transaction holds the one write lock from its start, so nothing can be deleted during it."""
    return connection.vendor != "sqlite" or not connection.connection.in_transaction


@dataclass
class Step:
    """Statements that no deletion can come between: one, or on SQLite a whole transaction."""

    source: tuple  # the innermost lines of the site's code that led to it
    transaction: object  # the same object for all the steps of one transaction
    tables: set = field(default_factory=set)
    writes: bool = False


def _steps(action):
    steps = []

    def note(sql):
        if _may_be_preceded():
            lines = ((frame.f_code.co_filename, line) for frame, line in traceback.walk_stack(None))
            source = tuple(islice((line for line in lines if _is_ours(line[0])), 2))
            continues = connection.vendor != "sqlite" and connection.connection.info.transaction_status  # 0 is idle
            steps.append(Step(source, steps[-1].transaction if continues else object()))
        steps[-1].tables |= set(TABLE.findall(sql))
        steps[-1].writes |= bool(WRITE.match(sql)) and not OWNED_BY_NOBODY.search(sql)

    with _watching(note):
        action()
    return steps


def _with_roles(rows):
    """A role is such as "the second player that the action reads"."""
    seen = Counter()
    for model, pk in rows:
        seen[model] += 1
        if seen[model] <= (MOST_PLAYERS if model is User else 1):
            yield (model, pk), (model, seen[model])


def _moments(steps, changed):
    """A deletion gives the same result before or after a step that only reads other tables, so those are left out."""
    touching = [index for index, step in enumerate(steps) if changed & step.tables]
    writing = [index for index, step in enumerate(steps) if step.writes]
    # Until the action has read something that the deletion changes, there is no race.
    return sorted(index for index in {*touching, *writing} if touching and index > touching[0])


@contextmanager
def _watching(before_statement):
    def wrapper(execute, sql, *rest):
        before_statement(sql)
        return execute(sql, *rest)

    connection.execute_wrappers.insert(0, wrapper)  # outside the backend's own, which queues for the write lock
    try:
        yield
    finally:
        connection.execute_wrappers.remove(wrapper)


def _ask(sql):
    with connection.cursor() as cursor:
        cursor.execute(sql)
        return cursor.fetchone()[0]


@cache
def _is_ours(filename):
    """Whether it is the site's own code, and not a library's, a test's or the database backend's."""
    return not re.search(r"site-packages|[/\\](tests|lib|sqlite3)[/\\]", filename)
