"""Restoring a backup into a site that has no players."""

from pathlib import Path

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError
from django.db import DatabaseError, connection

from accounts.models import User
from moderation import log
from puzzlesite.backup import archive, databases, schema
from puzzlesite.backup.archive import Manifest, Reader
from puzzlesite.backup.faults import one_line
from puzzlesite.backup.files import replacing
from puzzlesite.backup.progress import Progress, Say
from puzzlesite.database import migrate, require_utf8

PLAYERS = User._meta.db_table


def restore(*, path: Path, say: Say) -> Manifest:
    """Load the backup into the tables that it came from, then upgrade as its site would have."""
    require_utf8()
    say(f"Checking {path}")
    database = databases.current()
    with archive.read(path) as backup:
        manifest = backup.manifest
        if unknown := schema.unknown(manifest.migrations):
            raise CommandError(
                f"{path} is from a newer puzzlesite ({manifest.version}, with the migration {unknown[0]})."
                " Upgrade this one."
            )
        # The key is written first and put in place last, so that the rows and the key change together.
        with replacing(settings.SECRET_KEY_FILE) as key_file, database.rewriting(guarded=PLAYERS):
            _require_an_empty_site()
            key_file.write(manifest.secret_key.encode())
            key_file.flush()
            schema.rebuild(manifest.migrations)
            _load(backup, database, say)
    ContentType.objects.clear_cache()
    _upgrade(say)
    # Ids go on from each table's highest, but the log also names rows that were deleted.
    for model, highest in log.highest_ids().items():
        database.skip_ids(model, highest)
    return manifest


def _require_an_empty_site() -> None:
    if PLAYERS in connection.introspection.table_names() and User.objects.exists():
        raise CommandError(
            "This site already has players. Restore into a new data folder (PUZZLESITE_DATA_DIR)"
            " or an empty database (DATABASE_URL)."
        )
    if unknown := schema.unknown(schema.applied()):
        raise CommandError(
            f"A newer puzzlesite or another program uses this database ({unknown[0]}). Restore into an empty one."
        )


def _load(backup: Reader, database: databases.Database, say: Say) -> None:
    models, tables = schema.models(), backup.manifest.tables
    expected = {name: set(databases.columns(model)) for name, model in models.items()}
    if {table.name: set(table.columns) for table in tables} != expected:
        raise backup.damaged("its tables are not those that its migrations make")
    progress = Progress(backup.manifest.rows, say)
    with database.loading(models):
        for table in tables:
            try:
                database.insert(models[table.name], table, progress.watch(backup.batches(table)))
            except (DatabaseError, ValueError) as error:
                raise CommandError(f"Nothing was restored, because {table.name} failed: {one_line(error)}") from error
        backup.finish()
        say("Building indexes and checking references")


def _upgrade(say: Say) -> None:
    # After the commit, so that each migration runs in a transaction of its own, as it does on any upgrade.
    say("Migrating to this version")
    try:
        migrate()
    except DatabaseError as error:
        raise CommandError(
            f"The backup is restored, but migrating it failed: {one_line(error)}."
            " Mend that, then run `puzzlesite migrate`."
        ) from error
