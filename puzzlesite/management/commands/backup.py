from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from puzzlesite.backup.saving import back_up
from puzzlesite.environment import short_cause


class Command(BaseCommand):
    help = "Write the whole site, with its secret key, to one file. Safe while people play."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="where to write; an earlier backup there is replaced")

    def handle(self, *args: object, file: Path, verbosity: int, **options: Any) -> None:
        report = self.stdout.write if verbosity else lambda line: None
        try:
            manifest = back_up(path=file, report=report)
        except (OSError, DatabaseError) as error:
            raise CommandError(f"Could not back up to {file}: {short_cause(error)}.") from error
        report(f"Backed up {manifest.rows:,} rows to {file}. It holds the secret key, so keep it private.")
