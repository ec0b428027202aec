"""The backup that comes before an upgrade. It has the tables as they are, so the older version restores it too."""

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError
from django.utils import timezone

from puzzlesite.backup import folder, schema
from puzzlesite.backup.progress import Report
from puzzlesite.backup.saving import back_up
from puzzlesite.environment import SetupError, short_cause


def back_up_before_upgrade(report: Report) -> None:
    """Does nothing for a new site, or for one that is up to date."""
    if unknown := schema.unknown(schema.applied()):  # as when someone double-clicks last year's download
        raise SetupError(
            f"A newer puzzlesite has upgraded this site ({unknown[0]}). Start that one. To go back, move the data"
            f" folder aside or name an empty database, and restore a {folder.BEFORE_UPGRADE} backup."
        )
    if not schema.is_outdated():
        return
    # A start that keeps failing replaces one file, and never the backup from before the first migration that it ran.
    name = f"{folder.BEFORE_UPGRADE}-{timezone.localdate()}-{len(schema.applied())}.backup"
    report("Backing up before the upgrade")
    try:
        path = folder.create() / name
        folder.delete_drafts(name)
        back_up(path=path, report=lambda progress: None)
    except (OSError, DatabaseError, CommandError) as error:
        raise SetupError(
            f"Nothing was upgraded, because no backup could be written to {settings.BACKUP_DIR}: {short_cause(error)}."
            " Mend that and start again, or run `puzzlesite migrate --no-backup` to go on without one."
        ) from error
    report(f"Backed up to {path}. Upgrading now, which takes minutes on a large site.")
