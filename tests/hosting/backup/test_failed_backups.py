"""A backup appears whole or not at all, and never costs the host a file."""

import errno
import os
import stat

import pytest
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from puzzlesite.backup import saving
from tests.hosting.backup.support import command, refusal


@pytest.fixture
def earlier(transactional_db, tmp_path):
    command("backup", tmp_path / "site.backup")
    return tmp_path / "site.backup"


def test_a_backup_is_private_and_appears_only_when_complete(transactional_db, tmp_path):
    path, seen = tmp_path / "site.backup", set()

    def look(progress):
        seen.update((file == path, stat.S_IMODE(file.stat().st_mode)) for file in tmp_path.iterdir())

    saving.back_up(path=path, report=look)
    assert seen == {(False, 0o600)}
    assert list(tmp_path.iterdir()) == [path]
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_full_disk_leaves_the_earlier_backup(earlier, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = earlier.read_bytes(), earlier.stat().st_ino
    monkeypatch.setattr(os, "fsync", full)
    assert refusal("backup", earlier) == f"Could not back up to {earlier}: No space left on device."
    assert (earlier.read_bytes(), earlier.stat().st_ino) == before
    assert list(earlier.parent.iterdir()) == [earlier]


def test_ctrl_c_leaves_the_earlier_backup(earlier):
    def interrupt(progress):
        raise KeyboardInterrupt

    before = earlier.read_bytes()
    with pytest.raises(KeyboardInterrupt):
        saving.back_up(path=earlier, report=interrupt)
    assert earlier.read_bytes() == before
    assert list(earlier.parent.iterdir()) == [earlier]


def test_a_backup_replaces_nothing_but_a_backup(transactional_db, tmp_path):
    homework = tmp_path / "homework.txt"
    homework.write_text("My only copy")
    assert "exists and is not a puzzlesite backup" in refusal("backup", homework)
    assert "exists and is not a puzzlesite backup" in refusal("backup", tmp_path)
    assert homework.read_text() == "My only copy"


def test_a_missing_folder_is_named(transactional_db, tmp_path):
    path = tmp_path / "missing" / "site.backup"
    assert refusal("backup", path) == f"Could not back up to {path}: No such file or directory."


def test_a_database_that_a_newer_version_migrated_is_refused(earlier):
    recorder = MigrationRecorder(connection)
    recorder.record_applied("games", "9999_future")
    try:
        assert "A newer puzzlesite has migrated this database (games.9999_future)" in refusal("backup", earlier)
    finally:
        recorder.record_unapplied("games", "9999_future")
