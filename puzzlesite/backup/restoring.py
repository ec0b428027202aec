"""Restoring a backup into a site that has no players, or in place of one that has."""

from pathlib import Path

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError
from django.db import DatabaseError, connection

from accounts.models import User
from moderation import log
from puzzlesite.backup import archive, databases, schema, setting_aside
from puzzlesite.backup.archive import Manifest, Reader
from puzzlesite.backup.progress import Progress, Report
from puzzlesite.database import migrate, require_utf8
from puzzlesite.environment import short_cause
from puzzlesite.files import atomic_write
from siteconfig.models import SetupLink

PLAYERS = User._meta.db_table


def restore(*, path: Path, replace: bool, report: Report) -> Manifest:
    """Make the tables as they were when the backup was taken, load it, and then apply any newer migrations."""
    require_utf8()
    report(f"Checking {path}")
    database = databases.current()
    with archive.read(path) as backup:
        manifest = backup.manifest
        if unknown := schema.unknown(manifest.migrations):
            raise CommandError(
                f"{path} is from a newer puzzlesite ({manifest.version}, with the migration {unknown[0]})."
                " Upgrade this one."
            )
        if replace:
            setting_aside.move_unreadable_file(report)
        # The key is written first and put in place last, so that the rows and the key change together.
        with atomic_write(settings.SECRET_KEY_FILE) as key_file, database.schema_transaction(locked_table=PLAYERS):
            _require_known_tables()
            if replace:
                setting_aside.back_up_present_data(report)
            else:
                _require_no_players()
            key_file.write(manifest.secret_key.encode())
            key_file.flush()
            schema.rebuild(manifest.migrations)
            _load(backup, database, report)
    ContentType.objects.clear_cache()
    _upgrade(report)
    SetupLink.objects.all().delete()  # a link that was used after the backup must not work again
    # New ids follow each table's highest. The moderation log also names deleted rows, whose ids must not be reused.
    for model, highest in log.highest_ids().items():
        database.skip_ids(model, highest)
    return manifest


def _require_no_players() -> None:
    if PLAYERS in connection.introspection.table_names() and User.objects.exists():
        raise CommandError(
            "This site already has players. To set its data aside and restore all the same, add --replace."
        )


def _require_known_tables() -> None:
    if unknown := schema.unknown(schema.applied()):
        raise CommandError(
            f"A newer puzzlesite or another program uses this database ({unknown[0]}). Restore into an empty one."
        )


def _load(backup: Reader, database: databases.Database, report: Report) -> None:
    models, tables = schema.models(), backup.manifest.tables
    expected = {name: set(databases.columns(model)) for name, model in models.items()}
    if {table.name: set(table.columns) for table in tables} != expected:
        raise backup.damaged("its tables are not those that its migrations make")
    progress = Progress(backup.manifest.rows, report)
    with database.loading(models):
        for table in tables:
            try:
                database.insert(models[table.name], table, progress.watch(backup.batches(table)))
            except (DatabaseError, ValueError) as error:
                raise CommandError(
                    f"Nothing was restored, because {table.name} failed: {short_cause(error)}"
                ) from error
        backup.finish()
        report("Building indexes and checking references")


def _upgrade(report: Report) -> None:
    # This runs after the commit, so that each migration has a transaction of its own, as in any upgrade.
    report("Migrating to this version")
    try:
        migrate(back_up=False)
    except DatabaseError as error:
        raise CommandError(
            f"The backup is restored, but migrating it failed: {short_cause(error)}."
            " Mend that, then run `puzzlesite migrate`."
        ) from error
