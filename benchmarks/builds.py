"""What a benchmark measures: this checkout, and with `--against` another commit in the same run."""

import compileall
import os
import subprocess
import sys
import sysconfig
import venv
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
# Options are kept in these variables, so that each benchmark's process inherits them.
AGAINST, UPGRADE_GAMES = "BENCHMARK_AGAINST", "BENCHMARK_UPGRADE_GAMES"


@dataclass(frozen=True)
class Build:
    name: str
    python: Path


THIS = Build("this checkout", Path(sys.executable))


def builds() -> list[Build]:
    """The builds to measure, with this checkout last."""
    return [_install(os.environ[AGAINST]), THIS] if os.environ.get(AGAINST) else [THIS]


def compile_libraries() -> None:
    """Compile the libraries, as pip would. Without bytecode, a first import of NumPy takes twice as long."""
    for name in ("django", "numpy"):
        compileall.compile_dir(Path(sysconfig.get_path("purelib"), name), quiet=2)


def _install(revision: str) -> Build:
    """Install a commit with the dependencies that it pins, and keep it for the next run."""
    command = ["git", "rev-parse", "--short", "--verify", "--end-of-options", f"{revision}^{{commit}}"]
    found = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if found.returncode:
        sys.exit(f"No commit is called {revision}.")
    commit = found.stdout.strip()
    home = ROOT / ".venv" / "commits" / commit
    python = home / ("Scripts" if sys.platform == "win32" else "bin") / "python"
    if not (home / "installed").exists():
        print(f"Installing {commit} into {home}", flush=True)
        venv.create(home, with_pip=True, clear=True)
        with TemporaryDirectory() as source:
            subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, source], check=True)
            subprocess.run(["git", "checkout", "--quiet", "--detach", commit], cwd=source, check=True)
            pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", "constraints.txt"]
            subprocess.run([python, *pip, ".[postgres]"], cwd=source, check=True)
        (home / "installed").touch()
    return Build(commit, python)
