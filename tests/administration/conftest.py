import pytest

from tests.support import Browser


@pytest.fixture
def root(db, settings, tmp_path):
    """An administrator, on a site whose environment gives no setting and whose data folder is the test's own."""
    settings.TIME_ZONE_IS_GIVEN = False
    settings.DATA_DIR, settings.BACKUP_DIR = tmp_path, tmp_path / "backups"
    return Browser.of("root", is_staff=True, is_superuser=True)
