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
MOST_OF_A_KIND = 3  # further pupils or seats would be deleted to the same effect


class Sweep:
    def __init__(self):
        self.failures = {}  # a description for each kind of error, by where it was raised
        self._swept = set()
        self._other = ThreadPoolExecutor(1)  # its thread holds the second connection
        User.objects.create(username=targets.MODERATOR, is_staff=True, is_superuser=True)

    def __enter__(self):
        if connection.vendor == "postgresql":
            self._other_pid = self._other.submit(lambda: _ask("SELECT pg_backend_pid()")).result()
            self._watcher = connection.get_new_connection(connection.get_connection_params())
        return self

    def __exit__(self, *error):
        self._other.submit(lambda: connection.close()).result()
        self._other.shutdown()
        if connection.vendor == "postgresql":
            self._watcher.close()

    def run(self, name, browser, prepare):
        """`prepare` gives the action, which must raise if it fails. Everything is undone afterwards."""
        cookies = deepcopy(browser.cookies)
        with snapshot() as restore:

            def undo():
                restore()
                browser.cookies = deepcopy(cookies)

            with targets.rows_read() as rows:
                steps = _steps(prepare())
            undo()
            if not any(step.writes for step in steps):
                return
            seen = Counter()
            for target in rows:
                seen[target[0]] += 1
                role = (target[0], seen[target[0]])  # such as the second player that is read
                if seen[target[0]] > MOST_OF_A_KIND:
                    continue
                changed = _tables_changed_by(target)
                restore()
                for moment in _moments(steps, changed):
                    step = steps[moment]
                    # Many routes read through the same code, so a read is raced for only the first of them.
                    if self._is_new(step.writes and name, step.source, frozenset(step.tables), role):
                        self._race(name, prepare(), target, moment)
                        undo()

    def _race(self, name, action, target, moment):
        deletion, count = None, 0

        def before_statement(sql):
            nonlocal deletion, count
            if _may_be_preceded():
                if count == moment:
                    deletion = self._other.submit(targets.delete, *target)
                count += 1
                while deletion and wait([deletion], timeout=0.005).not_done and not self._other_is_blocked():
                    pass

        where = f"{name}, with {target[0].__name__} {target[1]} deleted before step {moment}"
        with self._noting_failure(where), _watching(before_statement):
            action()
        with self._noting_failure(f"The deletion, in {where}"):
            deletion and deletion.result(timeout=60)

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
    tables: set = field(default_factory=set)
    writes: bool = False


def _steps(action):
    steps = []

    def note(sql):
        if _may_be_preceded():
            lines = ((frame.f_code.co_filename, line) for frame, line in traceback.walk_stack(None))
            steps.append(Step(tuple(islice((line for line in lines if _is_ours(line[0])), 2))))
        steps[-1].tables |= set(TABLE.findall(sql))
        steps[-1].writes |= bool(WRITE.match(sql)) and not OWNED_BY_NOBODY.search(sql)

    with _watching(note):
        action()
    return steps


def _tables_changed_by(target):
    changed = set()

    def note(execute, sql, params, many, context):
        result = execute(sql, params, many, context)
        if (write := WRITE.match(sql)) and context["cursor"].rowcount:
            changed.add(write[1])
        return result

    with connection.execute_wrapper(note):
        targets.delete(*target)
    return changed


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
