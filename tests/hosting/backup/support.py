"""Running the two commands in this process, and looking at what they leave."""

import gzip
import json
from io import StringIO

import pytest
from django.apps import apps
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import User
from challenges import daily
from games.registry import GAME_TYPES
from puzzlesite.backup import schema
from tests.support import Browser


def command(*args):
    """What the command says, and what it warns of."""
    out, err = StringIO(), StringIO()
    call_command(*args, stdout=out, stderr=err)
    return out.getvalue(), err.getvalue()


def refusal(*args):
    with pytest.raises(CommandError) as refused:
        command(*args)
    assert "\n" not in str(refused.value)
    return str(refused.value)


def everything():
    """Every row of every table, read through the ORM and so not as the backup reads it."""
    models = (model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy)
    rows = {model._meta.db_table: list(model._base_manager.order_by("pk").values()) for model in models}
    return {**rows, "django_migrations": schema.applied()}


def constraints():
    """Each table's keys and indexes, without the names that the database makes up."""
    with connection.cursor() as cursor:
        return {
            table: sorted(map(repr, connection.introspection.get_constraints(cursor, table).values()))
            for table in connection.introspection.table_names()
        }


def visit_as_a_guest():
    """Leave a daily, a guest's game and a session, as on a site that was served but has no players."""
    daily.todays(GAME_TYPES["bulls"])
    Browser().start("bulls", "classic")


def remove_players():
    User.objects.all().delete()


def rewrite(path, change):
    """Let `change` edit a backup's manifest and batches, and give the result a right checksum."""
    signature, *lines = gzip.decompress(path.read_bytes()).splitlines()
    manifest, *batches = map(json.loads, lines)
    change(manifest, batches)
    lines = [signature, *(json.dumps(line).encode() for line in [manifest, *batches])]
    path.write_bytes(gzip.compress(b"\n".join(lines) + b"\n"))


def rows_of(name, manifest, batches):
    """The columns and rows of a table that fits in one batch."""
    tables = [table for table in manifest["tables"] if table["rows"]]
    return next((table["columns"], rows) for table, rows in zip(tables, batches, strict=True) if table["name"] == name)
