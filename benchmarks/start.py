"""A later start of `puzzlesite classroom`: from the command to the answer for the page that it opens."""

import os
import shlex
import subprocess
import sys
import time
from statistics import median
from urllib.request import ProxyHandler, build_opener

from benchmarks.report import figure, heading
from benchmarks.server import GREETING

STARTS = 5


def start() -> float:
    """Seconds, on this benchmark's scratch data folder."""
    env = os.environ | {"DATABASE_URL": "", "PUZZLESITE_URL": "", "BROWSER": f"{shlex.quote(sys.executable)} -c '' %s"}
    command = [sys.executable, "-m", "puzzlesite", "classroom", "--port", "0"]
    began = time.perf_counter()
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = next(line for line in process.stdout or () if line.startswith(GREETING)).split()[-1]
            build_opener(ProxyHandler({})).open(f"{url}classroom/").close()
            return time.perf_counter() - began
        finally:
            process.terminate()
            process.communicate()


def run() -> None:
    heading("Starting `puzzlesite classroom`, until its page is served")
    figure("The first start", start(), "s")
    before = os.times()
    figure(f"A later start (median of {STARTS})", median(start() for _ in range(STARTS)), "s", at_most=3)
    after = os.times()
    cpu = after.children_user + after.children_system - before.children_user - before.children_system
    figure("CPU for a later start and its stop", cpu / STARTS, "s")
