"""`restore --replace` goes back to a backup in one command, and deletes nothing."""

import os
import shutil

import pytest

from accounts.models import User
from puzzlesite.backup import daily
from tests.hosting.backup.support import command, everything, refusal
from tests.hosting.server import DATABASE_FILE, Site, migrated_database
from tests.support import Browser


@pytest.fixture
def folder(key_file, settings):
    return settings.BACKUP_DIR


def test_last_nights_comes_back_and_the_present_data_can_too(folder):
    ada = Browser.of("ada")
    daily.back_up_if_due()
    [last_nights] = folder.iterdir()
    older = shutil.copy(last_nights, folder / "daily-2001-01-01-000000.backup")
    os.utime(older, (0, 0))
    ada.player.delete()
    bo = Browser.of("bo")
    bo.win(bo.start("bulls", "classic"))
    present = everything()
    assert "add --replace" in refusal("restore")

    said, _ = command("restore", "--replace")

    assert f"Checking {last_nights}" in said
    assert [player.username for player in User.objects.all()] == ["ada"]
    [aside] = folder.glob("before-restore-*.backup")
    assert f"Set the present data aside as {aside}" in said
    command("restore", "--replace", aside.name)
    assert everything() == present
    assert len(list(folder.iterdir())) == 4


def test_nothing_is_replaced_without_a_backup_or_if_nothing_can_be_set_aside(folder, tmp_path):
    command("backup", tmp_path / "site.backup")
    Browser.of("bo")
    present = everything()
    assert refusal("restore", "--replace") == f"There is no daily backup in {folder}. Name a file to restore."
    folder.write_text("in the way")
    assert "File exists" in refusal("restore", "--replace", tmp_path / "site.backup")
    assert everything() == present


def test_a_damaged_sqlite_file_is_moved_aside(tmp_path):
    with Site(tmp_path, postgres="") as site:
        site.data_dir.mkdir()
        (site.data_dir / DATABASE_FILE).write_bytes(whole := migrated_database())
        site.run("backup", tmp_path / "site.backup")
        (site.data_dir / DATABASE_FILE).write_bytes(damaged := whole[: len(whole) // 2])

        assert "its file is set aside" in site.run("restore", "--replace", tmp_path / "site.backup").stdout

        assert site.sql("PRAGMA integrity_check") == [("ok",)]
        [aside] = (site.data_dir / "backups").iterdir()
        assert (aside / DATABASE_FILE).read_bytes() == damaged
        assert (aside / "secret_key").read_text() == (site.data_dir / "secret_key").read_text().strip()
