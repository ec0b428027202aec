"""Running a workbook's reader in a short-lived process, with limits on its memory and time.

calamine allocates a sheet's whole range before anything can be checked, and aborts the process if that fails. One
cell in a far corner, or one long string used in many cells, can make a file of a few kilobytes ask for gigabytes.
"""

import pickle
import signal
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar, cast

from common.refusal import Refusal

T = TypeVar("T")

MOST_MEMORY = 512 * 1024 * 1024
MOST_CPU_SECONDS = 1.5
MOST_SECONDS = 15  # by the clock, which is the only limit that Windows has


class ChildFailed(Exception):
    """The function raised something other than a `Refusal`, crashed, or passed a limit."""


def run_in_child(function: Callable[[bytes], T], data: bytes) -> T:
    """Call a module-level function that needs no Django. Its result must pickle."""
    try:
        child = subprocess.run(
            [sys.executable, "-m", __name__],
            cwd=Path(__file__).parents[2],
            input=pickle.dumps((function, data)),
            capture_output=True,
            timeout=MOST_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError as error:
        raise ChildFailed from error
    outcome = pickle.loads(child.stdout)
    if isinstance(outcome, Refusal):
        raise outcome
    return cast("T", outcome)


def _set_limits() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a core dump would leave pupils' names on the disk
        signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)  # its signal ends the process
        if sys.platform == "linux":  # macOS does not enforce this limit
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _main() -> None:
    _set_limits()
    function, data = pickle.load(sys.stdin.buffer)
    try:
        outcome = function(data)
    except Refusal as refusal:
        outcome = refusal
    pickle.dump(outcome, sys.stdout.buffer)


if __name__ == "__main__":
    _main()
