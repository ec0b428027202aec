"""Timing and printing, shared by every benchmark."""

import math
import time
import tracemalloc
from collections.abc import Callable, Sequence


def timed(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    """Milliseconds that one call takes."""
    start = clock()
    work()
    return (clock() - start) * 1000


def cpu(work: Callable[[], object]) -> float:
    """The milliseconds of this thread's CPU time that one call takes."""
    return timed(work, time.thread_time)


def megabytes(work: Callable[[], object]) -> float:
    """The most memory that one call holds at once."""
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def percentile(samples: Sequence[float], rank: float) -> float:
    return sorted(samples)[math.ceil(len(samples) * rank / 100) - 1]


def heading(title: str) -> None:
    print(f"\n{title}", flush=True)


def figure(name: str, value: float, unit: str, *, at_most: float | None = None) -> None:
    """Print one measurement, beside its target if it has one."""
    verdict = "" if at_most is None else f"{'met' if value <= at_most else 'MISSED'}: at most {at_most:g}"
    print(f"  {name:<68}{value:>10.2f} {unit:<8}{verdict}", flush=True)
