"""The folder that holds the SQLite file, the secret key, the backups and the collected static files."""

import secrets
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from puzzlesite.environment import SetupError, short_cause
from puzzlesite.files import atomic_write

LOCK_WAIT_SECONDS = 3600  # as long as another process's migration may take


@contextmanager
def writing_to(folder: Path) -> Iterator[None]:
    """Turn a failure to write into a one-line message for the host."""
    try:
        yield
    except (OSError, sqlite3.OperationalError) as error:
        cause = short_cause(error)
        raise SetupError(
            f"Cannot write to the data folder {folder} ({cause}): mend that, or set PUZZLESITE_DATA_DIR to another."
        ) from None


def create(folder: Path) -> None:
    with writing_to(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()


@contextmanager
def locked(folder: Path, name: str = "lock") -> Iterator[None]:
    """Let one process in at a time. SQLite's file lock works on every system, and ends with its process."""
    with writing_to(folder):
        lock = sqlite3.connect(folder / name, timeout=LOCK_WAIT_SECONDS)
        lock.execute("BEGIN EXCLUSIVE")
    with closing(lock):
        yield


def secret_key(path: Path) -> str:
    """The key in this file, made on first use."""
    with writing_to(path.parent):
        if not path.exists():
            with locked(path.parent):
                if not path.exists():
                    with atomic_write(path) as file:
                        file.write(f"{secrets.token_urlsafe(48)}\n".encode())
        if key := path.read_text(encoding="utf-8").strip():
            return key
    raise SetupError(f"The secret key in {path} is empty: delete that file to get a new one.")
