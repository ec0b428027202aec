"""What the site imports only when it is needed, and so while other threads are at work."""

import os
import subprocess
import sys

from tests.hosting.server import PATIENCE, ROOT

IMPORT_THE_REST = """
import django, sys
django.setup()
assert "numpy" not in sys.modules
sys.addaudithook(lambda event, arguments: event in ("os.putenv", "os.unsetenv") and print(event, arguments))
import chardet, numpy, python_calamine, segno, xlrd, xlsxwriter
"""


def test_no_library_changes_the_environment_once_the_site_is_set_up(tmp_path):
    """A process that another thread starts at that instant would fail."""
    env = {name: value for name, value in os.environ.items() if not name.startswith(("OPENBLAS_", "DATABASE_URL"))}
    env |= {"DJANGO_SETTINGS_MODULE": "puzzlesite.settings", "PUZZLESITE_DATA_DIR": str(tmp_path)}
    command = [sys.executable, "-c", IMPORT_THE_REST]
    result = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
    assert (result.returncode, result.stdout) == (0, ""), result.stderr
