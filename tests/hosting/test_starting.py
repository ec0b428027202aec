"""The first minutes of a host: what `serve` prints, and what it says when it cannot start."""

import re
import socket
import stat
import tomllib
from contextlib import ExitStack

import psycopg
import pytest

from tests.hosting.client import PASSWORD, Client
from tests.hosting.server import PUZZLESITE, ROOT, Site, free_port, wait_for


@pytest.fixture(scope="module")
def server(shared_site):
    """A true first start."""
    return shared_site.launch().ready()


def refusal(site, *arguments, **variables):
    result = site.run(*arguments, check=False, **variables)
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line


def test_the_first_start_says_where_it_is_and_gives_the_set_up_link(shared_site, server):
    address, folder, advice, _ = server.output.splitlines()
    assert address == f"Serving at {server.url}/"
    assert folder == f"Data folder: {shared_site.data_dir}"
    assert re.fullmatch(rf"To set the site up, .*: {server.url}/setup/[\w-]{{32}}/", advice)


def test_the_data_folder_and_the_secret_key_are_private(shared_site, server):
    assert stat.S_IMODE(shared_site.data_dir.stat().st_mode) == 0o700
    assert stat.S_IMODE((shared_site.data_dir / "secret_key").stat().st_mode) == 0o600


def test_an_administrator_can_be_made_before_the_first_start(site):
    site.run("createsuperuser", "--no-input", "--username", "root", DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    server = site.serve()
    assert "/setup/" not in server.output
    assert server.client().sign_in("root").get("/admin/").status == 200


def test_two_first_starts_on_one_folder_share_one_key_and_one_database(site):
    first, second = [server.ready() for server in (site.launch(), site.launch())]
    ada = second.client()
    ada.cookies = first.client().register("ada").cookies
    assert ada.get("/accounts/").status == 200


def test_a_start_clears_old_data_and_keeps_sign_ins(site):
    server = site.serve()
    ada = server.client().register("ada")
    server.client().play()
    server.stop()
    site.sql("UPDATE games_gamesession SET created_at = '2020-01-01 00:00:00', ended_at = '2020-01-01 00:01:00'")
    site.serve(port=server.port)
    wait_for(lambda: not site.sql("SELECT id FROM games_gamesession"), "the old game to go")
    assert ada.get("/accounts/").status == 200


def test_a_classroom_plays_by_lan_address_with_no_setting(site):
    server = site.serve("--host", "0.0.0.0")
    [shared] = re.findall(r"^Share with your network: (.*)", server.output, re.MULTILINE)
    assert re.fullmatch(rf"(http://[\d.]+:{server.port}/( or )?)+|this machine is on none yet", shared)
    pupil = Client(f"http://192.168.1.23:{server.port}", via=server.client().via).register("pupil")
    assert pupil.export(pupil.play())["turn"] == 1
    assert not any(cookie["secure"] for cookie in pupil.cookies.values())


def test_idle_and_half_sent_connections_stall_nobody_even_with_a_low_limit_on_open_files(tmp_path):
    program = ("sh", "-c", 'ulimit -Sn 64 && exec "$@"', "sh", *PUZZLESITE)
    with Site(tmp_path, program=program) as site, ExitStack() as connections:
        server = site.serve()
        for sent in (b"", b"GET / HTTP/1.1\r\nHo", b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\na") * 40:
            connections.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(sent)
        assert server.client().get("/").status == 200


@pytest.mark.parametrize(
    "command",
    [["makemigrations", "--check"], ["serve", "--help"], ["clearsessions", "--settings=tests.settings"]],
    ids=" ".join,
)
def test_commands_about_the_code_leave_the_data_folder_alone(site, command):
    site.run(*command, DATABASE_URL="")
    assert not site.data_dir.exists()


def test_the_version_is_the_sites_own_and_needs_no_site(site):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert site.run("--version").stdout == f"puzzlesite {version}\n"
    assert not site.data_dir.exists()


def test_a_path_that_the_output_cannot_encode_does_not_stop_the_start(tmp_path):
    with Site(tmp_path / "学校", PYTHONIOENCODING="cp1252") as site:
        assert "\\u5b66\\u6821" in site.serve().output


def test_a_taken_port_gets_one_line(site):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        line = refusal(site, "serve", "--port", port)
    assert line == f"Port {port} is already in use: stop the program that has it, or choose another with --port."


def test_an_unwritable_data_folder_gets_one_line(site):
    (site.folder / "file").touch()  # permissions would not stop root
    line = refusal(site, "serve", PUZZLESITE_DATA_DIR=str(site.folder / "file" / "data"))
    assert re.fullmatch(
        r"Cannot write to the data folder .*/file/data \(Not a directory\): .*PUZZLESITE_DATA_DIR.*", line
    )


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["createsuperuser"]], ids=" ".join)
def test_an_unreachable_database_gets_one_line_without_its_password(site, command):
    line = refusal(site, *command, DATABASE_URL=f"postgres://ada:hunter2@127.0.0.1:{free_port()}/puzzles")
    assert re.fullmatch(r"The database cannot be used \(.*refused\): see that Postgres is running.*", line)
    assert "hunter2" not in line


def test_a_damaged_sqlite_file_gets_one_line(tmp_path):
    with Site(tmp_path, postgres="") as site:
        site.data_dir.mkdir()
        (site.data_dir / "puzzlesite.sqlite3").write_text("not a database" * 100)
        assert "(file is not a database)" in refusal(site, "serve", "--port", "0")


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["restore", "site.backup"]], ids=" ".join)
def test_a_database_that_is_not_in_utf8_gets_one_line(site, own_postgres, command):
    name = f"ascii_{command[0]}"
    with psycopg.connect(own_postgres.url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} ENCODING 'SQL_ASCII' TEMPLATE template0")
    line = refusal(site, *command, DATABASE_URL=own_postgres.url.removesuffix("postgres") + name)
    assert line.startswith("The database's encoding is SQL_ASCII, not UTF8. Make one with")


def test_a_time_zone_without_a_name_gets_a_warning(site):
    [line] = site.run("check", TZ="CST-8").stderr.splitlines()
    assert re.fullmatch(r"This machine's time zone has no name, so days begin in \S+ unless the settings page .*", line)
    assert site.run("check", TZ="Asia/Shanghai").stderr == ""


def test_a_wrong_setting_gets_one_line(site):
    assert refusal(site, "serve", PUZZLESITE_URL="example.org").startswith("PUZZLESITE_URL must be an address like")
