import shutil

from tests.hosting.server import ROOT

NOT_SOURCE = (".git", ".venv", ".launcher", ".*_cache", ".hypothesis", "__pycache__", "node_modules", "*.mo")


def download(folder):
    """A copy of the source in this new folder, with nothing installed or compiled."""
    return shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns(*NOT_SOURCE))
