import pytest

from tests.hosting.backup import story
from tests.hosting.backup.support import command
from tests.hosting.server import Site


@pytest.fixture
def key_file(transactional_db, settings, tmp_path, monkeypatch):
    """The key of a site whose database the commands may have to themselves."""
    monkeypatch.delenv("PUZZLESITE_SECRET_KEY", raising=False)
    settings.SECRET_KEY_FILE = tmp_path / "data" / "secret"
    settings.BACKUP_DIR = tmp_path / "backups"
    settings.SECRET_KEY_FILE.parent.mkdir()
    settings.SECRET_KEY_FILE.write_text("the key from before")
    return settings.SECRET_KEY_FILE


@pytest.fixture
def backup(key_file, tmp_path):
    """A backup of the story, which is still in the database."""
    story.tell()
    command("backup", tmp_path / "site.backup")
    return tmp_path / "site.backup"


@pytest.fixture
def other_site(tmp_path):
    """A new site that has never run, in processes of its own."""
    with Site(tmp_path / "other") as site:
        yield site
