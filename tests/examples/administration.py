"""The administrator's pages, with a stored backup, a failed one and an error to show."""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from django.test import override_settings

from puzzlesite import recent_errors
from siteconfig import current
from siteconfig.models import DailyBackup
from tests.examples.example import get, post
from tests.support import PASSWORD, Browser

STORED = "daily-2031-03-01-120000.backup"


def examples(clock):
    root = Browser.of("root", is_staff=True, is_superuser=True)
    with TemporaryDirectory() as folder, override_settings(DATA_DIR=Path(folder), BACKUP_DIR=Path(folder)):
        Path(folder, STORED).touch()
        DailyBackup.objects.create(name=STORED, failure=f"Could not back up to {'W' * 80}.")
        with patch.object(logging.getLogger(), "handlers", [recent_errors.Handler()]):
            logging.getLogger("puzzlesite.example").error("W" * 80)
        yield get(root, "/admin/status/")
        yield post(root, "/admin/backups/", file=STORED, password=PASSWORD)
        yield post(root, "/admin/new-account/", username="cy", password1=PASSWORD, password2=PASSWORD, teaches="on")
    choices = {"registration_open": "True", "anyone_may_teach": "False", "language": "en", "time_zone": "UTC"}
    yield post(root, "/admin/settings/", name="W" * 40, notice="W" * 500, **choices)
    current.load()  # the process's copy outlives the rollback
