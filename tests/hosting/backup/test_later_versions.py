"""A backup is loaded into the tables that it came from, and then migrated forward."""

import shutil

import pytest
from django.db.migrations.loader import MigrationLoader

from tests.hosting.backup.make_sample import SAMPLES
from tests.hosting.server import ROOT, Site

SETTINGS = """
from puzzlesite.settings import *
MIGRATION_MODULES = {"leaderboard": "later_migrations"}
"""
LATER = """
from django.db import migrations, models

def add_up(apps, editor):
    apps.get_model("leaderboard", "Standing").objects.update(total=models.F("won") + models.F("score_total"))

class Migration(migrations.Migration):
    dependencies = [("leaderboard", "{latest}")]
    operations = [
        migrations.RenameField("standing", "played", "tried"),
        migrations.AddField("standing", "total", models.IntegerField(default=0)),
        migrations.RunPython(add_up),
    ]
"""
SQUASHED = """
from importlib import import_module
from django.db import migrations

parts = [import_module(f"later_migrations.{{name}}").Migration for name in {names}]

class Migration(migrations.Migration):
    replaces = [("leaderboard", name) for name in {names}]
    dependencies = [each for part in parts for each in part.dependencies if each[0] != "leaderboard"]
    operations = [each for part in parts for each in part.operations]
"""


@pytest.fixture
def later_site(tmp_path):
    """This site with one more migration in one app, squashed together with those that the app has now."""
    names = sorted(name for app, name in MigrationLoader(None).disk_migrations if app == "leaderboard")
    migrations = shutil.copytree(ROOT / "leaderboard" / "migrations", tmp_path / "later_migrations")
    (migrations / "9000_later.py").write_text(LATER.format(latest=names[-1]))
    (migrations / "9001_squashed.py").write_text(SQUASHED.format(names=[*names, "9000_later"]))
    (tmp_path / "later_settings.py").write_text(SETTINGS)
    with Site(tmp_path, DJANGO_SETTINGS_MODULE="later_settings", PYTHONPATH=str(tmp_path)) as site:
        yield site


def test_a_later_version_restores_an_earlier_backup_and_migrates_its_rows(later_site, other_site, tmp_path):
    later_site.run("migrate")  # so its tables no longer fit the backup
    later_site.run("restore", SAMPLES / "1.0.0.backup")
    assert later_site.sql("SELECT DISTINCT won, total FROM leaderboard_standing WHERE tried = 10") == [(10, 60)]

    later_site.run("backup", tmp_path / "later.backup")
    refused = other_site.run("restore", tmp_path / "later.backup", check=False)
    assert refused.returncode == 1
    assert len(refused.stderr.splitlines()) == 1
    assert "is from a newer puzzlesite" in refused.stderr
