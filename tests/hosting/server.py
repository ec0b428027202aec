"""Real `puzzlesite` processes on scratch data.

with Site(folder) as site:
    server = site.serve()
    ada = server.client().register("ada")
"""

import atexit
import hashlib
import os
import random
import re
import signal
import socket
import sqlite3
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import closing, contextmanager
from functools import cache
from itertools import cycle
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from tests.hosting.client import Client

ROOT = Path(__file__).resolve().parents[2]
PUZZLESITE = (sys.executable, str(ROOT / "manage.py"))
DATABASE_URL = os.environ.get("DATABASE_URL", "")
POSTGRES_URL = DATABASE_URL if DATABASE_URL.startswith("postgres") else ""
DATABASE_FILE = "puzzlesite.sqlite3"
PATIENCE = 120  # seconds; only a failing test waits that long


@cache
def _own_ports():
    """This worker's share of the ports, all of which lie below the range that the system hands out."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    ports = range(11_000 + worker, 32_000, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1")))
    return cycle(random.SystemRandom().sample(ports, len(ports)))


def free_port():
    """A port stays unbound while its server starts or is down, so no other caller may get it in the meantime."""
    while True:
        port = next(_own_ports())
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def patched_program(patch):
    """The site's command, in a process that first runs the Python in `patch`."""
    set_up = "import django, os; os.environ['DJANGO_SETTINGS_MODULE'] = 'puzzlesite.settings'; django.setup()"
    return (sys.executable, "-c", f"{set_up}\nfrom puzzlesite import cli\n{patch}\ncli.main()")


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def has_ended(process):
    try:
        return process.status() == "zombie"
    except psutil.NoSuchProcess:
        return True


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Site:
    """A data folder and a database: a new one on the `postgres` server if there is one, or else SQLite."""

    command = ("serve",)
    process_group = None  # 0 gives each server a group of its own

    def __init__(self, folder, postgres=POSTGRES_URL, program=PUZZLESITE, **variables):
        self.folder, self.postgres, self.program = Path(folder), postgres, program
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data_dir = self.folder / "data"
        self.servers = []
        own = ("PUZZLESITE_", "DJANGO_", "DATABASE_URL")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(own)}
        self.env["PUZZLESITE_DATA_DIR"] = str(self.data_dir)
        self.env["PUZZLESITE_BACKUPS"] = "0"  # or each start would spend seconds on one
        if postgres:
            self.database = f"scratch_{uuid.uuid4().hex}"
            self.administer(f"CREATE DATABASE {self.database}")
            self.env["DATABASE_URL"] = re.sub(r"^(\w+://[^/?]*)[^?]*", rf"\1/{self.database}", postgres)
        self.env |= variables

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for server in self.servers:
            server.kill()
        if self.postgres:
            self.administer(f"DROP DATABASE {self.database} WITH (FORCE)")

    def administer(self, statement):
        import psycopg

        with psycopg.connect(self.postgres, autocommit=True) as connection:
            connection.execute(statement)

    @contextmanager
    def connect(self):
        """The site's database, outside any transaction."""
        if self.postgres:
            import psycopg

            connection = psycopg.connect(self.env["DATABASE_URL"], autocommit=True)
        else:
            connection = sqlite3.connect(self.data_dir / DATABASE_FILE, timeout=PATIENCE, isolation_level=None)
        with closing(connection):
            yield connection

    def sql(self, statement):
        with self.connect() as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def run(self, *arguments, check=True, **variables):
        """A command, to its end."""
        result = subprocess.run(
            [*self.program, *map(str, arguments)],
            env=self.env | variables,
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert result.returncode == 0 or not check, result.stdout + result.stderr
        return result

    def shell(self, code):
        """What some Python prints, run with the site's models imported."""
        return self.run("shell", "--verbosity", "0", "--command", code).stdout.strip()

    def launch(self, *arguments, port=None, **variables):
        """A server that is still starting."""
        self.servers.append(Server(self, port or free_port(), arguments, variables))
        return self.servers[-1]

    def serve(self, *arguments, port=None, **variables):
        """A server that has started. Unlike `launch`, it spares a new site the seconds of migrating."""
        if self.program[-2:] == PUZZLESITE:
            self.copy_tables()
        return self.launch(*arguments, port=port, **variables).ready()

    def copy_tables(self):
        """Leaves a new site as `migrate` would, but at once."""
        if not self.postgres:
            if not self.data_dir.exists():
                self.data_dir.mkdir(mode=0o700)
                (self.data_dir / DATABASE_FILE).write_bytes(migrated_database())
        elif self.postgres == POSTGRES_URL and self.sql("SELECT to_regclass('django_migrations')") == [(None,)]:
            self.administer(f"DROP DATABASE {self.database} WITH (FORCE)")
            self.administer(f"CREATE DATABASE {self.database} TEMPLATE {migrated_postgres_database()}")


@cache
def migrated_database():
    """The bytes of a new SQLite database. Migrating takes seconds, so they are kept until a migration changes."""
    sources = [ROOT / "constraints.txt", *ROOT.glob("*/migrations/*.py"), *ROOT.glob("games/*/migrations/*.py")]
    digest = hashlib.sha256()
    for source in sorted(sources):
        digest.update(f"{source.relative_to(ROOT)}:".encode() + source.read_bytes())
    kept = ROOT / ".pytest_cache" / "databases" / f"{digest.hexdigest()[:16]}.sqlite3"
    if not kept.exists():
        kept.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=kept.parent) as folder, Site(folder, postgres="") as site:
            site.run("migrate")
            site.sql("PRAGMA wal_checkpoint(TRUNCATE)")
            (site.data_dir / DATABASE_FILE).replace(kept)
    return kept.read_bytes()


@cache
def migrated_postgres_database():
    """The name of a new database to copy, which is dropped when this process ends."""
    with tempfile.TemporaryDirectory() as folder:
        site = Site(folder)
        atexit.register(site.administer, f"DROP DATABASE {site.database} WITH (FORCE)")
        site.run("migrate")
    return site.database


class Server:
    def __init__(self, site, port, arguments, variables):
        self.port = port
        self.url = f"http://127.0.0.1:{port}"
        env = site.env | variables
        self.public_url = env.get("PUZZLESITE_URL", self.url)
        self._log = site.folder / f"server-{len(site.servers)}.log"
        with self._log.open("wb") as log:
            command = [*site.program, *site.command, "--port", str(port), *arguments]
            self.process = subprocess.Popen(
                command,
                env=env,
                cwd=site.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=site.process_group,
            )

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def setup_link(self):
        """Its path, as the start printed it."""
        return re.search(r"/setup/[\w-]+/", self.output)[0]

    def ready(self):
        wait_for(lambda: "Serving at" in self.output or self.process.poll() is not None, "the server to start")
        assert self.process.poll() is None, self.output
        return self

    def client(self, **options):
        """A new browser, which reaches this server whatever its public address is."""
        return Client(self.public_url, via=urlsplit(self.url), **options)

    def stop(self, how=signal.SIGTERM):
        """The exit status."""
        self.process.send_signal(how)
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()
