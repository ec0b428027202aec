"""`python -m benchmarks [OPTION ...] [NAME ...]`. They make scratch sites, and never touch a real one."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from importlib import import_module

import django

from benchmarks.builds import AGAINST, UPGRADE_GAMES, compile_libraries

NAMES = (
    "mines_solver",
    "mines_guessing",
    "mines_teaching",
    "bulls_solver",
    "bulls_guesses",
    "rivals",
    "reasoning",
    "replays",
    "drills",
    "moves",
    "move_cost",
    "home",
    "browser",
    "first_visit",
    "load",
    "stalls",
    "rooms",
    "questions",
    "scale",
    "classes",
    "backup",
    "start",
    "upgrade",
)


def run_one(name: str) -> None:
    compile_libraries()
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(PUZZLESITE_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="puzzlesite.settings")
        django.setup()
        import_module(f"benchmarks.{name}").run()
    print(f"\n{name} took {time.monotonic() - start:.0f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of: {' '.join(NAMES)}")
    parser.add_argument("--against", metavar="COMMIT", help="measure this too, wherever a real server is used")
    parser.add_argument(
        "--upgrade-games",
        type=int,
        default=os.environ.get(UPGRADE_GAMES, 1_000_000),
        metavar="COUNT",
        help="the size of the site that `upgrade` makes (default: %(default)s)",
    )
    options = parser.parse_args()
    names = options.names
    os.environ[UPGRADE_GAMES] = str(options.upgrade_games)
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
