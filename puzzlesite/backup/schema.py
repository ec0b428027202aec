"""The tables that a given list of migrations makes. An older backup lists fewer than this version has."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.migrations.state import ProjectState
from django.db.models import Model

Models = dict[str, type[Model]]


def applied() -> list[str]:
    return sorted(f"{app}.{name}" for app, name in MigrationRecorder(connection).applied_migrations())


def unknown(migrations: Iterable[str]) -> list[str]:
    """The migrations that this version lacks, which a newer version must have applied."""
    on_disk = MigrationLoader(None).disk_migrations
    known = {*on_disk, *(key for migration in on_disk.values() for key in migration.replaces)}
    return sorted(set(migrations) - {f"{app}.{name}" for app, name in known})


def is_outdated() -> bool:
    """Whether an older version left this site, so that there are both tables and migrations still to apply."""
    executor = MigrationExecutor(connection)
    pending = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return bool(pending and executor.loader.applied_migrations)


def models() -> Models:
    """The models that the applied migrations define, by table name. Another program's tables are left out."""
    state = ProjectState()
    for migration in _history(MigrationExecutor(connection)):
        migration.mutate_state(state, preserve=False)
    stored = (model for model in state.apps.get_models(include_auto_created=True) if not model._meta.proxy)
    return {model._meta.db_table: model for model in stored if model._meta.managed}


def rebuild(migrations: Iterable[str]) -> None:
    """Drop the site's tables, and make those of just these migrations."""
    with connection.cursor() as cursor:
        for table in models():
            cursor.execute(connection.SchemaEditorClass.sql_delete_table % {"table": connection.ops.quote_name(table)})

    # Django chooses between a squashed migration and its parts by what is recorded, so record them before asking.
    recorder = MigrationRecorder(connection)
    recorder.ensure_schema()
    recorder.flush()
    for migration_name in migrations:
        recorder.record_applied(*migration_name.split(".", 1))
    executor = MigrationExecutor(connection)
    recorder.flush()

    state = ProjectState()
    for migration in _history(executor):
        state = executor.apply_migration(state, migration)
        # Postgres will not alter a table that has deferred foreign key checks pending, so run those now.
        connection.check_constraints()
    executor.check_replacements()


def _history(executor: MigrationExecutor) -> list[Migration]:
    """The applied migrations, in the order that they run."""
    plan = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    return [step for step, _ in plan if (step.app_label, step.name) in executor.loader.applied_migrations]
