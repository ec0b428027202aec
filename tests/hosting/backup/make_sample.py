"""Make this version's sample backup, with the real command and a throwaway key:

    python -m tests.hosting.backup.make_sample

Commit one for each release that adds a migration or changes the format. Never remake or remove a released one.
"""

import os
import tempfile
from importlib.metadata import version
from pathlib import Path

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.test.utils import setup_test_environment

SAMPLES = Path(__file__).parent / "samples"
KEY = "a-throwaway-key-for-the-sample-backup-which-no-site-may-use"


def main():
    with tempfile.TemporaryDirectory() as data_dir:
        for name in [name for name in os.environ if name.startswith(("PUZZLESITE_", "DATABASE_URL"))]:
            del os.environ[name]
        os.environ.update(
            DJANGO_SETTINGS_MODULE="puzzlesite.settings",
            PUZZLESITE_DATA_DIR=data_dir,
            PUZZLESITE_SECRET_KEY=KEY,
            PUZZLESITE_TIME_ZONE="UTC",
        )
        settings.STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
        django.setup()
        setup_test_environment()
        call_command("migrate", verbosity=0)
        from tests.hosting.backup import story  # needs Django set up

        story.tell()
        call_command("backup", SAMPLES / f"{version('puzzlesite')}.backup")
        connection.close()


if __name__ == "__main__":
    main()
