"""Making a backup while people play."""

from collections.abc import Generator
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from typing import BinaryIO

from django.conf import settings
from django.core.management import CommandError
from django.utils import timezone

from puzzlesite.backup import archive, databases, schema
from puzzlesite.backup.archive import Batch, Manifest
from puzzlesite.backup.progress import Progress, Report
from puzzlesite.files import atomic_write
from siteconfig.current import time_zone_in_force
from siteconfig.models import SiteSettings


def back_up(*, path: Path, report: Report) -> Manifest:
    # A mistyped path must not overwrite the database, or any other file that is not a backup.
    if path.exists() and not (path.is_file() and (path.stat().st_size == 0 or archive.is_backup(path))):
        raise CommandError(f"{path} exists and is not a puzzlesite backup. Name another file.")
    with atomic_write(path.resolve()) as file, databases.current().snapshot():
        return write(file, report)


def write(file: BinaryIO, report: Report) -> Manifest:
    """The caller must see to it that the rows do not change meanwhile."""
    migrations = _migrations()
    models = schema.models()
    manifest = Manifest(
        version=version("puzzlesite"),
        made_at=timezone.now().isoformat(timespec="seconds"),
        time_zone=_time_zone(models),
        secret_key=settings.SECRET_KEY,
        migrations=migrations,
        tables=[databases.describe(model) for model in models.values()],
    )
    with closing(_batches(models)) as batches:  # after a failure, its cursor must close before the snapshot does
        archive.write(file, manifest, Progress(manifest.rows, report).watch(batches))
    return manifest


def _time_zone(models: schema.Models) -> str:
    """Before an upgrade, the table of settings may be missing or may lack a column."""
    stored = models.get(SiteSettings._meta.db_table)
    return time_zone_in_force(stored._default_manager.values_list("time_zone", flat=True).first() if stored else None)


def _migrations() -> list[str]:
    migrations = schema.applied()
    if not migrations:
        raise CommandError("There is no site here to back up. Check PUZZLESITE_DATA_DIR and DATABASE_URL.")
    if unknown := schema.unknown(migrations):
        raise CommandError(f"A newer puzzlesite has migrated this database ({unknown[0]}). Back it up with that one.")
    return migrations


def _batches(models: schema.Models) -> Generator[Batch, None, None]:
    for model in models.values():
        yield from databases.select(model)
