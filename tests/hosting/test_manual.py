"""The manual's lines, run as they are written but for their paths, with as little environment as cron gives."""

import re
import shlex
import subprocess
from urllib.parse import urlsplit

import pytest

from puzzlesite import env_file
from puzzlesite.environment import SetupError
from tests.hosting.client import PASSWORD, Client
from tests.hosting.manual import block
from tests.hosting.nginx import NAME, Nginx
from tests.hosting.server import PATIENCE, PUZZLESITE, Site


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory, own_postgres):
    with Site(tmp_path_factory.mktemp("site"), own_postgres.url) as site:
        settings = block("hosts.md", "env").replace("/var/lib/puzzlesite", str(site.data_dir))
        database = f"DATABASE_URL={site.env['DATABASE_URL']}?sslmode=disable&application_name=$x\n"
        (site.folder / "settings").write_text(settings + database)
        yield site


def run(site, line, **variables):
    paths = {"/opt/puzzlesite/bin/puzzlesite": shlex.join(PUZZLESITE), "/etc/puzzlesite.env": "settings"}
    for shown, ours in paths.items():
        line = line.replace(shown, ours)
    env = {"PATH": "/usr/bin:/bin", "HOME": str(site.folder), **variables}
    subprocess.run(["sh", "-c", line], env=env, cwd=site.folder, check=True, timeout=PATIENCE)


def test_an_administrator_is_made_and_backed_up_in_the_database_that_the_settings_name(shared_site):
    line = block("hosts.md", "sh", "runuser").strip().removeprefix("runuser -u puzzlesite -- ")
    run(shared_site, f"{line} --no-input --username root", DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    assert shared_site.sql("SELECT username FROM accounts_user") == [("root",)]

    run(shared_site, line.replace("createsuperuser", "backup site.backup"))
    with Site(shared_site.folder / "restored", postgres="") as restored:
        restored.run("restore", shared_site.folder / "site.backup")
        assert restored.sql("SELECT username FROM accounts_user") == [("root",)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_settings_file_is_read_as_its_editor_saved_it(tmp_path, encoding):
    (tmp_path / "settings").write_text("# 学校的设置\nA=第一中学\n", encoding)
    assert env_file.read(tmp_path / "settings") == {"A": "第一中学"}


def test_another_encoding_passes_in_a_comment_but_is_never_guessed_for_a_value(tmp_path):
    (tmp_path / "settings").write_text("# 学校的设置\nA=1\n", "gbk")
    assert env_file.read(tmp_path / "settings") == {"A": "1"}
    (tmp_path / "settings").write_text("PUZZLESITE_DATA_DIR=C:\\Users\\李\\puzzles\n", "gbk")
    with pytest.raises(SetupError, match=r"Line 1 .* Save the file as UTF-8"):
        env_file.read(tmp_path / "settings")


def test_a_windows_path_is_read_as_it_stands_or_else_refused(tmp_path):
    (tmp_path / "settings").write_text("A=C:\\new\\temp\\\nB='C:\\new'\n; a note for systemd\n;C=1\n")
    assert env_file.read(tmp_path / "settings") == {"A": "C:\\new\\temp\\", "B": "C:\\new"}
    (tmp_path / "settings").write_text('A="C:\\new\\temp"\n')
    with pytest.raises(SetupError, match=r"Line 1 .* without quotes"):
        env_file.read(tmp_path / "settings")


def test_a_settings_file_may_have_quotes_comments_and_windows_line_ends(tmp_path):
    (tmp_path / "settings").write_bytes(b"\xef\xbb\xbfA='a b'\r\n\r\n# note\r\nB=x&y#z${A}\r\nC=\r\n")
    assert env_file.read(tmp_path / "settings") == {"A": "a b", "B": "x&y#z${A}", "C": ""}


@pytest.mark.parametrize("line", ["hunter2", "B hunter2", "B='hunter2", "$env:B='hunter2'", "\u200bB=hunter2"])
def test_a_wrong_line_is_named_but_not_shown(tmp_path, line):
    (tmp_path / "settings").write_text(f"A=1\n\n{line}\n")
    with pytest.raises(SetupError, match=r"\ALine 3 of \S+ must be like NAME=value.\Z"):
        env_file.read(tmp_path / "settings")


def test_a_missing_settings_file_stops_the_command(site):
    result = site.run("migrate", "--env-file", "nowhere", check=False)
    assert (result.returncode, result.stderr) == (
        1,
        "Cannot read the settings in nowhere (No such file or directory).\n",
    )
    assert not site.data_dir.exists()


def test_nginx_tries_a_node_again_as_soon_as_it_is_back(tmp_path):
    with Nginx(tmp_path) as nginx, Site(tmp_path, postgres="", PUZZLESITE_URL=nginx.url) as site:
        site.copy_tables()
        server = site.launch(port=nginx.node_ports[0])
        while "Serving at" not in server.output and server.process.poll() is None:
            nginx.client().get("/")
        assert [nginx.client().get("/").status for _ in range(4)] == [200] * 4


def test_the_redirect_for_an_unusual_port_keeps_it(tmp_path):
    def as_advised(text):
        return re.sub(r"# For an unusual port: (.*)\n.*", r"\1", text)

    with Nginx(tmp_path, edit=as_advised) as nginx:
        reply = Client(f"http://{NAME}", via=urlsplit(f"http://127.0.0.1:{nginx.plain_port}")).get("/daily/")
    assert reply.location == f"https://{NAME}:8443/daily/"
