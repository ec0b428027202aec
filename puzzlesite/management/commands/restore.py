import os
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from puzzlesite.backup import folder
from puzzlesite.backup.archive import Manifest
from puzzlesite.backup.restoring import restore
from puzzlesite.environment import short_cause
from siteconfig import current


class Command(BaseCommand):
    help = "Restore a backup, on either database. Stop the server first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", nargs="?", type=Path, help="a backup's path, or its name in backups/ (default: the last daily one)"
        )
        parser.add_argument(
            "--replace", action="store_true", help="restore even over players, after setting the present data aside"
        )

    def handle(self, *args: object, file: Path | None, replace: bool, verbosity: int, **options: Any) -> None:
        report = self.stdout.write if verbosity else lambda line: None
        file = _find(file)
        try:
            manifest = restore(path=file, replace=replace, report=report)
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
        if manifest.time_zone != (zone := current.time_zone_in_force(current.load().time_zone)):
            self.stderr.write(
                f"The backup's days began in {manifest.time_zone}, and this site's begin in {zone}."
                f" To keep them as they were, set PUZZLESITE_TIME_ZONE={manifest.time_zone}."
            )


def _find(file: Path | None) -> Path:
    if file is None:
        if not (dailies := folder.stored(folder.DAILY_NAME)):
            raise CommandError(f"There is no daily backup in {settings.BACKUP_DIR}. Name a file to restore.")
        return dailies[0].path
    stored = Path(settings.BACKUP_DIR, file)
    return stored if stored.exists() and not file.exists() else file
