import os
import signal
import subprocess
import threading
import time
from dataclasses import dataclass
from pathlib import Path

PATIENCE = 900  # seconds; installing and migrating are slow under Wine on a busy machine


class Program:
    """A Windows program that is running. Its output goes through a pipe, because Wine cannot hand Python a file."""

    def __init__(self, command, **options):
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, process_group=0, **options
        )
        self.output = ""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        with self.process.stdout as pipe:
            while chunk := pipe.read1():
                self.output += chunk.decode(errors="replace")

    def says(self, words):
        deadline = time.monotonic() + PATIENCE
        while self._reader.is_alive() and time.monotonic() < deadline:
            if words in self.output or "Press any key" in self.output:
                break
            time.sleep(0.1)
        assert words in self.output, self.output

    def press_ctrl_c(self):
        os.killpg(self.process.pid, signal.SIGINT)

    def wait(self):
        """The exit status, once every process that shares its output has ended."""
        self.process.stdin.close()
        self._reader.join(PATIENCE)
        assert not self._reader.is_alive(), self.output
        return self.process.wait(PATIENCE)


@dataclass
class Wine:
    program: str
    env: dict
    folder: Path  # the download

    def start(self, *arguments, **variables):
        return Program([self.program, *map(str, arguments)], env=self.env | variables, cwd=self.folder)

    def double_click(self, *arguments, **variables):
        return self.start("cmd", "/c", r".\start-windows.cmd", *arguments, **variables)

    def python(self, *arguments, **variables):
        """The Python that the launcher has installed the site for."""
        return self.start(r".launcher\venv\Scripts\python.exe", *arguments, **variables)

    def puzzlesite(self, *arguments):
        """A command that must succeed, and its output."""
        command = self.python("-m", "puzzlesite", *arguments)
        assert command.wait() == 0, command.output
        return command.output
