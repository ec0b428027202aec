"""The launcher for macOS and Linux, in a fresh download. Needs a package index. tests/windows has the other."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from tests.hosting.client import PASSWORD, Client
from tests.hosting.server import PATIENCE, ROOT, Site
from tests.packaging.download import download

LAUNCHER = "start-mac-linux.command"
WITH_PYTHON = f"{Path(sys.executable).parent}:{os.environ['PATH']}"


def test_a_download_becomes_a_named_site_whose_card_signs_in_from_another_address(tmp_path):
    folder = download(tmp_path / "下载 (1)" / "puzzle site")
    variables = {"BROWSER": "true", "TERM": "xterm", "PATH": WITH_PYTHON, "PYTHONPATH": "", "PIP_COMPILE": "0"}
    with Site(tmp_path, postgres="", program=[folder / LAUNCHER], **variables) as site:
        site.command, site.process_group = (), 0
        install = subprocess.run([*site.program, "--help"], env=site.env, stdin=subprocess.DEVNULL, capture_output=True)
        assert (install.returncode, b"Installing puzzlesite" in install.stderr) == (0, True), install

        site.program = [folder.rename(tmp_path / "moved") / LAUNCHER]
        server = site.launch(PIP_NO_INDEX="1")
        try:
            teacher = server.ready().client()
            questions = teacher.submit(server.setup_link, username="root", password1=PASSWORD, password2=PASSWORD)
            page = teacher.submit(questions, name="山丘小学", language="zh-hans", audience="school")
            assert "学生用的网址" in teacher.get(page).text
            cards = teacher.get(teacher.submit("/classes/new/", name="Tigers", pupils="Li Ming") + "cards/").text
            address, code = (re.search(rf'class="{part}"[^>]*>([^<]+)', cards)[1] for part in ("address", "code"))
            assert not address.startswith(("127.", "localhost"))

            pupil = Client(f"http://{address.removesuffix('/card')}", via=urlsplit(server.url), source="127.0.0.2")
            home = pupil.get(pupil.submit("/card/", code=code)).text
            assert ("山丘小学" in home, "Tigers" in home) == (True, True)
        finally:
            os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
    assert "Installing" not in server.output
    assert server.output.endswith("Stopped.\n")


def test_with_too_old_a_python_it_says_what_to_get_and_waits(tmp_path):
    (tmp_path / "python3").symlink_to(shutil.which("false"))  # as an old one answers the launcher's question
    options = {"env": {"PATH": str(tmp_path)}, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([ROOT / LAUNCHER], **options) as window:
        assert "Python 3.11 or newer" in window.stdout.readline()
        assert "https://www.python.org/" in window.stdout.readline()
        assert "需要 Python 3.11" in window.stdout.readline()
        assert (window.stdout.read(len("Press Enter")), window.poll()) == ("Press Enter", None)
        window.communicate("\n")
    assert window.returncode == 1
