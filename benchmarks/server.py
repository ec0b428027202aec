"""A real `puzzlesite serve` on loopback and on scratch data, for a benchmark to measure."""

import os
import subprocess
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psutil

from benchmarks.builds import THIS, Build

GREETING = "Serving at "


@dataclass(frozen=True)
class Server:
    build: Build
    url: str  # with no slash at its end
    env: dict[str, str]
    pid: int

    def cpu_seconds(self) -> float:
        times = psutil.Process(self.pid).cpu_times()
        return times.user + times.system

    def ask(self, expression: str) -> str:
        """What an expression about the site's models prints."""
        command = [str(self.build.python.with_name("puzzlesite")), "shell", "-v0", "-c", f"print({expression})"]
        return subprocess.check_output(command, env=self.env, text=True).strip()


@contextmanager
def scratch_server(build: Build = THIS, *options: str) -> Iterator[Server]:
    """Serves until the block ends. The caller's own settings stay out, so no real site's data is touched."""
    settings = ("PUZZLESITE_", "DJANGO_", "DATABASE_URL", "PYTHONPATH")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(settings)}
    with TemporaryDirectory() as folder, _scratch_database() as database:
        env = inherited | {"PUZZLESITE_DATA_DIR": folder, "DATABASE_URL": database, "PUZZLESITE_BACKUPS": "0"}
        command: list[str | Path] = [build.python.with_name("puzzlesite"), "serve", "--port", "0", *options]
        with subprocess.Popen(command, env=env, cwd=folder, stdout=subprocess.PIPE, text=True) as process:
            try:
                greeting = next((line for line in process.stdout or () if line.startswith(GREETING)), None)
                if greeting is None:
                    raise RuntimeError(f"`puzzlesite serve` ended with status {process.wait()} before it served.")
                yield Server(build, greeting.removeprefix(GREETING).strip().rstrip("/"), env, process.pid)
            finally:
                process.terminate()
                process.communicate()  # reads its last output, so that it does not write to a closed pipe


@contextmanager
def _scratch_database() -> Iterator[str]:
    """The URL of a new database on the Postgres that DATABASE_URL names, or nothing for SQLite."""
    url = os.environ.get("DATABASE_URL", "")
    if not url.startswith("postgres"):
        yield ""
        return
    import psycopg  # an optional dependency

    name = f"scratch_{uuid.uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(url)._replace(path=name).geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
