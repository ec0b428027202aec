"""`puzzlesite classroom`, as a real process with a browser that only notes what it is asked to open."""

import os
import pty
import signal
import socket
import subprocess
from contextlib import closing

import pytest

from tests.hosting.client import PASSWORD
from tests.hosting.outages import moves_held_up, send_move
from tests.hosting.server import PATIENCE, free_port, listening, wait_for


@pytest.fixture
def site(site):
    site.command = ["classroom"]
    site.env["BROWSER"] = "sh -c 'echo $0 >> opened' %s"
    (site.folder / "opened").touch()
    return site


def opened(site, count):
    """The latest address, once the browser has been opened so many times."""
    wait_for(lambda: len((site.folder / "opened").read_text().split()) == count, "the browser")
    return (site.folder / "opened").read_text().split()[-1]


def test_each_start_opens_the_set_up_link_until_it_is_used_and_then_the_pupils_address(site):
    server = site.serve()
    assert opened(site, 1) == server.url + server.setup_link

    assert "already running" in site.run("classroom", "--port", server.port).stdout
    teacher, link = server.client(), opened(site, 2).removeprefix(server.url)
    questions = teacher.submit(link, username="root", password1=PASSWORD, password2=PASSWORD)
    assert teacher.submit(questions, name="Hill School", audience="school") == "/classroom/"

    site.run("classroom", "--port", free_port())
    assert opened(site, 3) == f"{server.url}/classroom/"

    server.kill()
    later = site.serve()
    assert opened(site, 4) == f"{later.url}/classroom/"


def test_of_two_starts_at_once_one_serves_and_both_open_it(site):
    port = free_port()
    servers = [site.launch(port=port), site.launch(port=port)]
    assert opened(site, 2).startswith(f"http://127.0.0.1:{port}/setup/")
    wait_for(lambda: {server.process.poll() for server in servers} == {0, None}, "the second start to end")


def test_a_port_that_another_program_has_gets_one_line_and_no_browser(site):
    with socket.create_server(("127.0.0.1", 0)) as other:
        result = site.run("classroom", "--port", other.getsockname()[1], check=False)
    assert result.returncode == 1
    assert "is already in use" in result.stderr
    assert len(result.stderr.splitlines()) == 1
    assert not (site.folder / "opened").read_text()


def test_closing_the_window_finishes_the_move_in_hand(site):
    first = site.serve()
    guest = first.client()
    game = guest.start("mines", "beginner")
    first.stop()
    window, terminal = pty.openpty()
    command = [*site.program, "classroom", "--port", str(first.port)]
    with subprocess.Popen(command, env=site.env, cwd=site.folder, stdout=terminal, stderr=terminal) as process:
        try:
            opened(site, 2)
            assert guest.get("/healthz").status == 200  # the browser opens before the greeting is written to the window
            with moves_held_up(site):
                connection = send_move(guest, game)
                os.close(terminal)
                os.close(window)
                process.send_signal(signal.SIGHUP)
                wait_for(lambda: not listening(first.port), "the port to close")
                process.send_signal(signal.SIGHUP)  # the shell passes its own on
            with closing(connection):
                assert connection.getresponse().status == 200
            process.wait(PATIENCE)
        finally:
            process.kill()
    assert site.sql("SELECT count(*) FROM mines_move") == [(1,)]
