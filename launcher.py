"""What a double click runs: it installs the site if need be, and then runs `puzzlesite classroom`.

It has only Python's standard library. The site runs from this folder, with the packages that it needs in `.launcher/`.
Its data is in the user's own data folder, where a newer download finds it.
Nobody has chosen a language yet, so it speaks both. It writes to standard error, which escapes what it cannot encode.
"""

import hashlib
import os
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

ROOT = Path(__file__).resolve().parent
FOLDER = ROOT / ".launcher"
VENV = FOLDER / "venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = VENV / "installed"  # written last, so that an installation that was cut short is begun again
WAIT_SECONDS = 3600


def main() -> None:
    os.chdir(ROOT)
    try:
        FOLDER.mkdir(exist_ok=True)
        # A second double click waits here for the first. SQLite's file lock works on every system.
        with closing(sqlite3.connect(FOLDER / "lock", timeout=WAIT_SECONDS)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if not is_installed():
                install()
    except (OSError, sqlite3.OperationalError) as error:
        sys.exit(
            f"Cannot install in this folder ({error}). Move it to your Documents, and try again.\n"
            "无法在这个文件夹里安装。请把它移到“文档”里，再试一次。"
        )
    except KeyboardInterrupt:
        sys.exit("Interrupted.")
    print("Starting puzzlesite... 正在启动……", file=sys.stderr)
    command = [str(PYTHON), "-m", "puzzlesite", "classroom", *sys.argv[1:]]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Its console sends Ctrl-C to the site too, which stops in its own time.
    for stop in (signal.SIGINT, signal.SIGBREAK):
        signal.signal(stop, lambda *details: None)
    sys.exit(subprocess.call(command))


def fingerprint() -> str:
    """A digest of what installing reads: the version, the dependencies, and the translations that it compiles."""
    files = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *sorted(ROOT.glob("puzzlesite/locale/*/*/*.po"))]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()


def is_installed() -> bool:
    """An environment also stops working when the Python that made it is upgraded or removed."""
    if not (PYTHON.exists() and STAMP.exists() and STAMP.read_text(encoding="ascii") == fingerprint()):
        return False
    return subprocess.run([PYTHON, "-c", "import django"], capture_output=True).returncode == 0


def install() -> None:
    print(
        "Installing puzzlesite. This takes a few minutes and needs the internet, but only this once.\n"
        "正在安装 puzzlesite。需要联网，要等几分钟，但只需这一次。",
        file=sys.stderr,
    )
    if subprocess.call([sys.executable, "-m", "venv", "--clear", VENV]):
        sys.exit(
            "Python could not make an environment. On Debian or Ubuntu, install the package python3-venv.\n"
            "Python 无法创建环境。在 Debian 或 Ubuntu 上，请安装 python3-venv 软件包。"
        )
    # pip prints this folder's name, which the usual encoding on Windows may not be able to write.
    pip = [str(PYTHON), "-X", "utf8", "-m", "pip", "install", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--constraint", "constraints.txt", "."]):
        sys.exit(
            "The installation failed: see above. Check that this computer is on the internet, and try again.\n"
            "安装失败，原因见上文。请确认这台电脑已联网，再试一次。"
        )
    STAMP.write_text(fingerprint(), encoding="ascii")


if __name__ == "__main__":
    main()
