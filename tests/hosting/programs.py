import os
import shutil
from pathlib import Path

import pytest


def need(*names):
    """The path of the first of these programs that is installed."""
    debian = ["/usr/sbin", *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True))]
    folders = os.pathsep.join([os.environ.get("PATH", ""), *debian])
    found = next(filter(None, (shutil.which(name, path=folders) for name in names)), None)
    return found or cannot_run(f"{names[0]} is not installed. .ci/run shows how to get it.")


def cannot_run(reason):
    """Skips the test, except in CI."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
