"""The backup file: gzipped lines that hold a signature, a manifest, and then each table's rows in batches."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, date, datetime
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from django.core.management import CommandError

FORMAT = 1
SIGNATURE = re.compile(rb"puzzlesite backup ([1-9][0-9]*)\n")
GZIP_MAGIC = b"\x1f\x8b"
GZIP_ERRORS = (EOFError, gzip.BadGzipFile, zlib.error)
COMPRESSION = 3

Batch = Sequence[Any]  # a list of rows from one table


class Table(NamedTuple):
    name: str
    columns: list[str]
    rows: int


class Manifest(NamedTuple):
    version: str
    made_at: str
    time_zone: str
    secret_key: str
    migrations: list[str]
    tables: list[Table]

    @property
    def rows(self) -> int:
        return sum(table.rows for table in self.tables)


def write(file: BinaryIO, manifest: Manifest, batches: Iterable[Batch]) -> None:
    with gzip.GzipFile("", "wb", COMPRESSION, file) as lines:
        lines.write(b"puzzlesite backup %d\n" % FORMAT)
        lines.write(_line({**manifest._asdict(), "tables": [table._asdict() for table in manifest.tables]}))
        for batch in batches:
            lines.write(_line(batch))


def _line(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, check_circular=False, separators=(",", ":"), default=_iso)
    return text.encode() + b"\n"


def _iso(value: object) -> str:
    if isinstance(value, datetime):
        # SQLite returns naive datetimes, which are in UTC.
        return (value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)).isoformat(timespec="microseconds")
    if isinstance(value, date):
        return value.isoformat()
    raise TypeError(f"The backup format has no way to write a {type(value).__name__}.")


def is_backup(path: Path) -> bool:
    """Whether a file begins as a backup does, of any format."""
    try:
        with gzip.open(path) as lines:
            return _format_of(lines) is not None
    except GZIP_ERRORS:
        return False


def _format_of(lines: gzip.GzipFile) -> int | None:
    signature = SIGNATURE.fullmatch(lines.readline(40))
    return int(signature[1]) if signature else None


@contextmanager
def read(path: Path) -> Iterator["Reader"]:
    with path.open("rb") as file, gzip.GzipFile(fileobj=file) as lines:
        if file.read(len(GZIP_MAGIC)) != GZIP_MAGIC:
            raise _not_a_backup(path)
        file.seek(0)
        yield Reader(path, lines)


def _not_a_backup(path: Path) -> CommandError:
    return CommandError(f"{path} is not a puzzlesite backup.")


class Reader:
    """A backup whose checksum is right. Its tables must be read in the manifest's order."""

    def __init__(self, path: Path, lines: gzip.GzipFile) -> None:
        self.path, self._lines = path, lines
        with self._parsing():
            self._verify()
            fields = json.loads(lines.readline())
            tables = [Table(*(table[key] for key in Table._fields)) for table in fields["tables"]]
            self.manifest = Manifest(*(fields[key] for key in Manifest._fields))._replace(tables=tables)

    def batches(self, table: Table) -> Iterator[Batch]:
        left = table.rows
        while left:
            with self._parsing():
                batch = json.loads(self._lines.readline() or "[]")
                if not 0 < len(batch) <= left or set(map(len, batch)) != {len(table.columns)}:
                    raise self.damaged(f"the rows of {table.name} are not those that it lists")
            left -= len(batch)
            yield batch

    def finish(self) -> None:
        with self._parsing():
            if self._lines.read(1):
                raise self.damaged("it holds more rows than it lists")

    def damaged(self, how: str) -> CommandError:
        return CommandError(f"{self.path} is damaged: {how}. Use another copy or an earlier backup.")

    def _verify(self) -> None:
        number = _format_of(self._lines)
        if number is None:
            raise _not_a_backup(self.path)
        if number > FORMAT:
            raise CommandError(f"{self.path} is from a newer puzzlesite (backup format {number}). Upgrade this one.")
        start = self._lines.tell()
        while self._lines.read(1 << 20):  # gzip tests its checksum on reaching the end
            pass
        self._lines.seek(start)

    @contextmanager
    def _parsing(self) -> Iterator[None]:
        try:
            yield
        except EOFError:
            raise self.damaged("it is cut short") from None
        except GZIP_ERRORS:
            raise self.damaged("its bytes are not those that were written") from None
        except (ValueError, KeyError, TypeError):
            raise self.damaged("a line does not follow the backup format") from None
