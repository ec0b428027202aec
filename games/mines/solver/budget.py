"""A limit on work. It is counted, not timed, so a page says the same on a busy machine as on an idle one."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

DEFAULT_STATES = 1_200_000  # one count holds all its states at once, so this also bounds memory
YIELD_EVERY = 2048  # states, or about half a millisecond


class OverBudget(Exception):
    """The exact answer needs more work than is allowed."""


@dataclass
class Budget:
    """The states that may still be visited. Other work is charged as the states that would take as long."""

    states: int = DEFAULT_STATES

    def spend(self, states: int) -> None:
        if states > self.states:
            raise OverBudget
        if self.states // YIELD_EVERY != (self.states - states) // YIELD_EVERY and threading.active_count() > 1:
            # Hands the interpreter to other threads, which would otherwise wait 5 ms after each of their queries.
            # A solver's own process has no other thread, and would only lose its turn at the processor.
            time.sleep(0)
        self.states -= states

    @contextmanager
    def at_most(self, states: int) -> Iterator[None]:
        """Let one piece of work have only a part of what is left."""
        held_back = max(self.states - states, 0)
        self.states -= held_back
        try:
            yield
        finally:
            self.states += held_back
