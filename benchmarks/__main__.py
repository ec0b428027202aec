"""`python -m benchmarks [--against COMMIT] [NAME ...]`. They make scratch sites, and never touch a real one."""

import argparse
import os
import subprocess
import sys
import tempfile
from importlib import import_module

import django

from benchmarks.builds import AGAINST

NAMES = (
    "mines_solver",
    "mines_teaching",
    "bulls_solver",
    "reasoning",
    "replays",
    "drills",
    "moves",
    "move_cost",
    "browser",
    "load",
    "stalls",
    "rooms",
    "scale",
    "classes",
    "upgrade",
)


def run_one(name: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PUZZLESITE_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="puzzlesite.settings")
        django.setup()
        import_module(f"benchmarks.{name}").run()


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of: {' '.join(NAMES)}")
    parser.add_argument("--against", metavar="COMMIT", help="measure this too, wherever a real server is used")
    options = parser.parse_args()
    names = options.names
    if options.against:
        os.environ[AGAINST] = options.against
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No benchmark is called {', '.join(sorted(unknown))}. There are: {', '.join(NAMES)}.")
    if len(names) == 1:
        run_one(names[0])
        return
    # A process each, so that none inherits another's caches.
    failed = [name for name in names or NAMES if subprocess.run([sys.executable, "-m", "benchmarks", name]).returncode]
    if failed:
        sys.exit(f"Did not finish: {', '.join(failed)}.")


main()
