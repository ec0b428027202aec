"""Backing up from a running server. The work is done by `puzzlesite backup`, at low priority, so that no move waits."""

import atexit
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command

from common.background import Background
from common.solver_pool import NICENESS
from common.threads import standing_aside
from puzzlesite.backup import folder


def run_backup(path: Path) -> None:
    """Write a backup to a path in the `backups` folder, or raise `CommandError`."""
    if not Background.enabled:  # under another server, as with the solvers, the work stays in the caller's thread
        call_command("backup", path, verbosity=0)
        return
    with standing_aside(), _start(path) as child:
        server_stopped = threading.Event()

        def stop() -> None:
            child.kill()
            child.wait()
            folder.delete_drafts(path.name)

        def stop_with_server() -> None:
            server_stopped.set()
            stop()

        atexit.register(stop_with_server)
        try:
            _, errors = child.communicate()
        finally:
            stop()
            atexit.unregister(stop_with_server)
    if server_stopped.is_set():
        raise SystemExit  # which ends this thread quietly: the next start makes the backup
    if child.returncode:
        last_line = errors.strip().rpartition("\n")[2].removeprefix("CommandError: ")
        raise CommandError(last_line or f"The backup's process ended with status {child.returncode}.")


def _start(path: Path) -> subprocess.Popen[str]:
    """The child is kept from the terminal's Ctrl-C, which would look like a failed backup."""
    flags = 0
    # The launcher runs the site from its folder, so the installed package may be another version.
    search_path = os.pathsep.join(filter(None, [str(settings.PACKAGE_DIR.parent), os.environ.get("PYTHONPATH")]))
    if sys.platform == "win32":
        flags = subprocess.BELOW_NORMAL_PRIORITY_CLASS | subprocess.CREATE_NO_WINDOW
    child = subprocess.Popen(
        [sys.executable, "-P", "-m", "puzzlesite", "backup", "--verbosity", "0", "--skip-checks", path],
        env=os.environ | {"PYTHONPATH": search_path, "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        creationflags=flags,
        process_group=0,
    )
    if sys.platform != "win32":
        with suppress(OSError):  # the server may already have a lower priority than this
            os.setpriority(os.PRIO_PROCESS, child.pid, NICENESS)
    return child
