"""The `backups` folder. A file's name says why it was made, and only daily and upgrade backups are ever deleted."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from siteconfig.models import UPGRADE_BACKUPS_KEPT

DAILY, BEFORE_UPGRADE, BEFORE_RESTORE = "daily", "before-upgrade", "before-restore"
DAILY_NAME = f"{DAILY}-????-??-??-??????.backup"
DRAFTS_KEPT = timedelta(days=1)  # far longer than any backup takes


class StoredBackup(NamedTuple):
    path: Path
    made_at: datetime
    size: int


def create() -> Path:
    settings.BACKUP_DIR.mkdir(mode=0o700, exist_ok=True)
    return Path(settings.BACKUP_DIR)


def new_path(reason: str) -> Path:
    """Named by the site's date and time, so that names sort in the order that they were made."""
    return Path(settings.BACKUP_DIR, f"{reason}-{timezone.localtime():%Y-%m-%d-%H%M%S}.backup")


def stored(pattern: str = "*.backup") -> list[StoredBackup]:
    """The newest comes first."""
    found = []
    for path in settings.BACKUP_DIR.glob(pattern):
        with suppress(FileNotFoundError):  # another process has just deleted it
            status = path.stat()
            found.append(StoredBackup(path, datetime.fromtimestamp(status.st_mtime, UTC), status.st_size))
    return sorted(found, key=lambda backup: (backup.made_at, backup.path), reverse=True)


def delete_expired() -> None:
    now = timezone.now()
    delete(each.path for each in stored(f"{BEFORE_UPGRADE}-*.backup") if each.made_at < now - UPGRADE_BACKUPS_KEPT)
    delete(each.path for each in stored(".*.partial") if each.made_at < now - DRAFTS_KEPT)


def delete_drafts(pattern: str) -> None:
    """Delete what `atomic_write` leaves when its process is killed. Call it only while nobody writes such a file."""
    delete(settings.BACKUP_DIR.glob(f".{pattern}.*.partial"))


def delete(paths: Iterable[Path]) -> None:
    """A file that is open, as during a download on Windows, is left for the next time."""
    for path in paths:
        with suppress(OSError):
            path.unlink()
