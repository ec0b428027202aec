import gzip
import json
import stat

from django.apps import apps
from django.core.management import call_command
from django.db import connection

from accounts.models import User
from puzzlesite.backup import databases
from tests.hosting.backup import story
from tests.hosting.backup.support import command, constraints, everything, remove_players, rows_of, visit_as_a_guest
from tests.support import Browser

# Moderation keeps a log of its own, and a site that has an administrator has no set-up link.
UNUSED = {"django_admin_log", "siteconfig_setuplink"}


def test_a_restore_brings_back_every_row_index_and_the_key(backup, key_file, settings, monkeypatch):
    rows, keys = everything(), constraints()
    assert {table for table in rows if not rows[table]} == UNUSED, "the story must put a row in every table"
    monkeypatch.setattr(databases, "BATCH_ROWS", 7)
    command("backup", backup)
    call_command("flush", interactive=False)
    visit_as_a_guest()

    said, warned = command("restore", backup)

    assert everything() == rows
    assert constraints() == keys
    assert key_file.read_text().strip() == settings.SECRET_KEY
    assert stat.S_IMODE(key_file.stat().st_mode) == 0o600
    assert (said.count("%") >= 10, "100%" in said, warned) == (True, True, "")
    # Times must compare as well as read back, and new ids must follow the restored ones.
    assert User.objects.get(date_joined=story.JOINED).username == "ada"
    assert User.objects.get(date_joined=story.ON_THE_SECOND).username == "小明"
    newcomer = Browser.of("newcomer")
    assert newcomer.win(newcomer.start("mines", "beginner")).pk > max(row["id"] for row in rows["games_gamesession"])


def test_a_restore_says_what_to_do_about_another_key_or_time_zone(backup, key_file, settings, monkeypatch):
    remove_players()
    monkeypatch.setenv("PUZZLESITE_SECRET_KEY", "another key")
    settings.TIME_ZONE = "Asia/Shanghai"
    _, warned = command("restore", backup)
    assert f"Unset it, or set it on every node to the key in {key_file}" in warned
    assert "set PUZZLESITE_TIME_ZONE=UTC" in warned
    assert settings.SECRET_KEY not in warned


def test_another_programs_table_is_neither_backed_up_nor_dropped(backup):
    databases.run("CREATE TABLE neighbour AS SELECT 'not ours' AS note")
    try:
        command("backup", backup)
        remove_players()
        command("restore", backup)
        assert b"neighbour" not in gzip.decompress(backup.read_bytes())
        assert databases.run("SELECT note FROM neighbour") == [("not ours",)]
    finally:
        databases.run("DROP TABLE neighbour")


def test_the_file_is_as_its_documentation_says(backup, settings):
    signature, *lines = gzip.decompress(backup.read_bytes()).splitlines()
    manifest, *batches = map(json.loads, lines)
    assert signature == b"puzzlesite backup 1"
    assert list(manifest) == ["version", "made_at", "time_zone", "secret_key", "migrations", "tables"]
    assert "accounts.0001_initial" in manifest["migrations"]
    tables = {table["name"] for table in manifest["tables"]}
    assert tables == set(connection.introspection.table_names()) - {"django_migrations"}

    def first(table):
        columns, rows = rows_of(table, manifest, batches)
        return dict(zip(columns, rows[0], strict=True))

    assert first("accounts_user")["date_joined"] == "2024-02-29T23:59:59.999999+00:00"
    assert first("accounts_user")["is_active"] is True
    assert first("games_gamesession")["ended_on"] == first("games_gamesession")["ended_at"][:10]
    assert json.loads(first("challenges_challenge")["spec"])["secret"] == "0123"
    assert first("axes_accessfailurelog")["ip_address"] == "2001:db8::1"


def test_every_field_is_of_a_type_that_the_format_defines():
    defined = ("AutoField", "IntegerField", "FloatField", "BooleanField", "CharField", "TextField", "DateField")
    defined += ("DateTimeField", "JSONField", "GenericIPAddressField", "ForeignKey", "OneToOneField")
    fields = (field for model in apps.get_models() for field in model._meta.local_concrete_fields)
    assert [field for field in fields if not field.get_internal_type().endswith(defined)] == []
