"""Keeping the present data before a restore replaces it. The site never deletes what is set aside."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.db import OperationalError, connection

from puzzlesite.backup import databases, folder, saving, schema
from puzzlesite.backup.progress import Report
from puzzlesite.files import atomic_write

DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def back_up_present_data(report: Report) -> None:
    """Call it in the restore's transaction, so that nothing is stored between this backup and the restore."""
    if schema.applied():
        databases.current().lock(schema.models())
        with atomic_write(path := _unused_path()) as file:
            saving.write(file, report=lambda progress: None)
        report(f"Set the present data aside as {path}")


def move_unreadable_file(report: Report) -> None:
    """An SQLite file that is damaged, or that a newer version has migrated, cannot be backed up. So it is moved."""
    file = Path(connection.settings_dict["NAME"])
    if connection.vendor != "sqlite" or not file.exists() or (_is_sound(file) and not schema.unknown(schema.applied())):
        return
    connection.close()
    aside = _unused_path().with_suffix("")
    aside.mkdir(mode=0o700)
    (aside / settings.SECRET_KEY_FILE.name).write_text(settings.SECRET_KEY, encoding="utf-8")
    for part in (file, Path(f"{file}-wal"), Path(f"{file}-shm")):
        if part.exists():
            shutil.move(part, aside)
    report(f"This version cannot read the present database, so its file is set aside in {aside}")


def _is_sound(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file)) as probe:
            return bool(probe.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in DAMAGED:  # the low byte is the kind of error, and the rest is its detail
            return False
        raise OperationalError(error) from error


def _unused_path() -> Path:
    folder.create()
    while (path := folder.new_path(folder.BEFORE_RESTORE)).exists():  # another restore began in this very second
        time.sleep(0.1)
    return path
