"""A throwaway Postgres on loopback. `python -m tests.hosting.postgres COMMAND` runs a command on one."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.hosting.programs import need
from tests.hosting.server import PATIENCE, free_port


class Postgres:
    def __enter__(self):
        self._programs = Path(need("initdb")).parent
        self._owner = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._folder = Path(tempfile.mkdtemp(prefix="puzzlesite-postgres-"))
        if self._owner:
            shutil.chown(self._folder, self._owner)
        self._port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self._port}/postgres"
        self._run("initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *error):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-c port={self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        options += " -c fsync=off"  # no test outlives a power cut
        self._run("pg_ctl", "start", "--wait", "--log=log", f"--options={options}")

    def stop(self, mode):
        self._run("pg_ctl", "stop", "--wait", f"--mode={mode}")

    def _run(self, program, *arguments):
        command = [self._programs / program, "--pgdata=data", *arguments]
        result = subprocess.run(
            command, cwd=self._folder, user=self._owner, capture_output=True, text=True, timeout=PATIENCE
        )
        assert result.returncode == 0, result.stdout + result.stderr


if __name__ == "__main__":
    with Postgres() as postgres:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"DATABASE_URL": postgres.url}))
