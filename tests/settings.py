"""The site's own settings, on a throwaway data folder."""

import os
import tempfile

for _name in [name for name in os.environ if name.startswith("PUZZLESITE_")]:
    del os.environ[_name]
os.environ["PUZZLESITE_TIME_ZONE"] = "UTC"
os.environ["PUZZLESITE_DATA_DIR"] = (_data_dir := tempfile.TemporaryDirectory()).name

from puzzlesite.settings import *  # noqa: E402, F403
from puzzlesite.settings import DATABASES, STORAGES  # noqa: E402

STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_USE_FINDERS = True
WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # In memory, the live server's threads would all share one connection.
    DATABASES["default"]["TEST"] = {"NAME": f"{_data_dir.name}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"  # no test outlives a power cut
