"""The `puzzlesite` command: Django's, with the set-up done first and a host's mistakes told in one line."""

import argparse
import os
import sys
import tempfile
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path

import django
from django.core.management import call_command, execute_from_command_line, get_commands
from django.db import DatabaseError

from puzzlesite import database, env_file
from puzzlesite.environment import SetupError

# These commands work on the source code, so they get a throwaway site in place of the host's.
NEED_NO_SITE = {
    *("help", "test"),
    *("compilemessages", "makemessages", "makemigrations", "optimizemigration", "squashmigrations"),
}
# These commands use no table, or handle migrations themselves.
NEED_NO_TABLES = {
    *("check", "collectstatic", "diffsettings", "findstatic", "sendtestemail"),
    *("backup", "classroom", "dbshell", "migrate", "restore", "serve", "showmigrations", "sqlmigrate"),
}


def main() -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # on Windows, a log's encoding may lack a path's characters
    try:
        _take_settings_options()
        command = sys.argv[1] if len(sys.argv) > 1 else "help"
        if command in ("version", "--version"):  # Django would answer with its own
            print(f"puzzlesite {version('puzzlesite')}")
        elif command in NEED_NO_SITE or {"-h", "--help"} & set(sys.argv):
            _run_without_site()
        else:
            _run(command)
    except SetupError as error:
        sys.exit(str(error))
    except DatabaseError as error:
        if "--traceback" in sys.argv:
            raise
        sys.exit(database.explain(error))
    except KeyboardInterrupt:
        sys.exit("Interrupted.")


def _take_settings_options() -> None:
    """Django's commands do not know `--env-file`, and read `--settings` only after the set-up here has needed it."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--env-file", type=Path)
    parser.add_argument("--settings")
    options, sys.argv[1:] = parser.parse_known_args()
    if options.env_file:
        os.environ.update(env_file.read(options.env_file))
    module = options.settings or os.environ.get("DJANGO_SETTINGS_MODULE")
    os.environ["DJANGO_SETTINGS_MODULE"] = module or "puzzlesite.settings"


def _run_without_site() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        os.environ.update(PUZZLESITE_DATA_DIR=folder, DATABASE_URL="")
        execute_from_command_line()


def _run(command: str) -> None:
    if command not in NEED_NO_TABLES:
        django.setup()
        if command in get_commands():
            database.migrate()
    if command == "runserver":  # with debug off, pages need the hashed names
        call_command("collectstatic", interactive=False, verbosity=0)
    execute_from_command_line()
