"""`python -m benchmarks [NAME ...]`. They make scratch sites, and never touch a real one."""

import os
import subprocess
import sys
import tempfile
from importlib import import_module

import django

NAMES = ("mines_solver", "mines_teaching", "bulls_solver", "reasoning", "moves", "browser", "load", "scale", "upgrade")


def run_one(name: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PUZZLESITE_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="puzzlesite.settings")
        django.setup()
        import_module(f"benchmarks.{name}").run()


def main(names: list[str]) -> None:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No benchmark is called {', '.join(sorted(unknown))}. There are: {', '.join(NAMES)}.")
    if len(names) == 1:
        run_one(names[0])
        return
    # A process each, so that none inherits another's caches.
    failed = [name for name in names or NAMES if subprocess.run([sys.executable, "-m", "benchmarks", name]).returncode]
    if failed:
        sys.exit(f"Did not finish: {', '.join(failed)}.")


main(sys.argv[1:])
