import os
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from puzzlesite.backup.archive import Manifest
from puzzlesite.backup.errors import short_cause
from puzzlesite.backup.restoring import restore


class Command(BaseCommand):
    help = "Restore a backup into a site that has no players, on either database. Stop the server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `puzzlesite backup` wrote")

    def handle(self, *args: object, file: Path, verbosity: int, **options: Any) -> None:
        report = self.stdout.write if verbosity else lambda line: None
        try:
            manifest = restore(path=file, report=report)
        except (OSError, DatabaseError) as error:
            raise CommandError(f"Could not restore {file}: {short_cause(error)}.") from error
        report(f"Restored the site as it was at {manifest.made_at}. Start the server, or restart it if it is running.")
        self.warn_of_settings(manifest)

    def warn_of_settings(self, manifest: Manifest) -> None:
        """Warn of environment variables that override the backup's key or time zone."""
        if os.environ.get("PUZZLESITE_SECRET_KEY", "") not in ("", manifest.secret_key):
            self.stderr.write(
                "PUZZLESITE_SECRET_KEY differs from the backup's key. Unset it, or set it on every node to the key in"
                f" {settings.SECRET_KEY_FILE}. Otherwise players must sign in again, and guests lose their games."
            )
        if manifest.time_zone != settings.TIME_ZONE:
            self.stderr.write(
                f"The backup's days began in {manifest.time_zone}, and this site's begin in {settings.TIME_ZONE}."
                f" To keep them as they were, set PUZZLESITE_TIME_ZONE={manifest.time_zone}."
            )
