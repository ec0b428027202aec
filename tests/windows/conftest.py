"""The site under Wine, with the Python for Windows that WINDOWS_PYTHON names. Run these with `make windows`."""

import os
import subprocess
from pathlib import PureWindowsPath

import pytest

from tests.hosting.programs import cannot_run, need
from tests.hosting.server import Site
from tests.packaging.download import download
from tests.windows.wine import PATIENCE, Wine


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    """A new Windows 10, with Python on its PATH."""
    if not (python := os.environ.get("WINDOWS_PYTHON")):
        cannot_run("WINDOWS_PYTHON names no folder. .ci/run shows how to get it.")
    home = PureWindowsPath("Z:", python)
    variables = {
        "WINEPREFIX": str(tmp_path_factory.mktemp("wine")),
        "WINEPATH": f"{home};{home / 'Library' / 'bin'}",
        "WINEDEBUG": "-all",
        # NumPy needs Microsoft's own C library. The other two would offer to download .NET and a browser.
        "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml=",
        "LC_ALL": "C.UTF-8",
        "DISPLAY": "",
        "PIP_COMPILE": "0",  # most modules are never imported
        "BROWSER": "cmd /c echo Opened %s",
    }
    with Site(tmp_path_factory.mktemp("site"), postgres="", **variables) as site:
        del site.env["PUZZLESITE_DATA_DIR"], site.env["PUZZLESITE_BACKUPS"]  # the usual folder is inside the prefix
        wine = Wine(need("wine"), site.env, download(site.folder / "下载 (1)" / "puzzle site"))
        server = need("wineserver")
        subprocess.run([server, "--persistent"], env=site.env, check=True)
        try:
            # Wine's services start here, and would otherwise keep the pipe of the first program open.
            subprocess.run([wine.program, "winecfg", "-v", "win10"], env=site.env, check=True, timeout=PATIENCE)
            yield wine
        finally:
            subprocess.run([server, "--kill"], env=site.env, check=False)  # which ends only this prefix's programs


@pytest.fixture(scope="session")
def installed(wine):
    """After the launcher's first run."""
    first = wine.double_click("--help")
    assert first.wait() == 0, first.output
    assert "Installing puzzlesite" in first.output
    assert "Traceback" not in first.output
    return wine
