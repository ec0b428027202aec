import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psutil
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from puzzlesite.server.application import THREADS
from tests.classes.roster.workbooks import xlsx
from tests.hosting.crowd import Crowd, assert_games_are_whole, assert_standings_equal_a_recount
from tests.hosting.manual import block
from tests.hosting.outages import moves_held_up, send_move
from tests.hosting.server import PATIENCE, has_ended, listening, wait_for

HOLD_THE_READER = """
import os, sys, time
if "classes.roster.child_process" in sys.orig_argv:
    open(held := os.environ["PYTHONPATH"] + "/held", "w").close()
    while os.path.exists(held):
        time.sleep(0.02)
"""


def test_after_kill_9_under_load_every_acknowledged_move_is_there(site):
    server = site.serve()
    with Crowd([server.client().register(f"player{n}") for n in range(5)]) as crowd:
        for _ in range(2):
            crowd.wait_for_moves(150)
            server.kill()
            assert_games_are_whole(site)
            assert_standings_equal_a_recount(site)
            server = site.serve(port=server.port)
        crowd.wait_for_moves(20)
    assert crowd.failures
    crowd.assert_no_move_is_lost()


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGINT], ids=["SIGTERM", "Ctrl-C"])
def test_a_stop_finishes_the_requests_in_hand_and_those_queued(site, how):
    server = site.serve()
    guest = server.client()
    games = [guest.start("mines", rows=5, cols=5, mines=3) for _ in range(3 * THREADS)]
    with closing(guest.connect()) as idle:
        idle.connect()
        with moves_held_up(site):
            connections = [send_move(guest, game) for game in games]
            server.process.send_signal(how)
            wait_for(lambda: not listening(server.port), "the port to close")
            assert server.process.poll() is None
        for connection in connections:
            with closing(connection):
                assert json.load(connection.getresponse())["turn"] == 1
        assert server.process.wait(PATIENCE) == 0
    assert site.sql("SELECT count(*) FROM mines_move") == [(len(games),)]
    assert server.output.endswith("Press Ctrl-C to stop.\nStopped.\n")


@pytest.mark.parametrize("workers", ["1", "2"])
def test_sigterm_to_every_process_fails_no_request_that_waits_for_a_solver(site, workers):
    site.process_group = 0
    server = site.serve("--workers", workers)
    guest = server.client()
    assert guest.get("/bulls/reverse.json?length=3").status == 200
    family = psutil.Process(server.process.pid).children(recursive=True)
    with ExitStack() as stack:
        connections = [stack.enter_context(closing(guest.connect())) for _ in range(6)]
        for length, connection in enumerate(connections, start=5):
            connection.request("GET", f"/bulls/reverse.json?length={length}")
        os.killpg(server.process.pid, signal.SIGTERM)
        assert [connection.getresponse().status for connection in connections] == [200] * 6
    assert server.process.wait(PATIENCE) == 0
    wait_for(lambda: all(map(has_ended, family)), "the workers and solvers to end")
    assert server.output.endswith("Press Ctrl-C to stop.\nStopped.\n")


def test_sigterm_to_every_process_fails_no_request_that_waits_for_a_workbook(site):
    (site.folder / "sitecustomize.py").write_text(HOLD_THE_READER)
    site.process_group = 0
    server = site.serve(PYTHONPATH=str(site.folder))
    teacher = server.client().register("teacher")
    body = encode_multipart(
        BOUNDARY, {"name": "7B", "pupils_file": SimpleUploadedFile("7B.xlsx", xlsx({"7B": [["Mia"]]}))}
    )
    with ThreadPoolExecutor(1) as pool:
        reply = pool.submit(teacher.request, "POST", "/classes/new/", body, {"Content-Type": MULTIPART_CONTENT})
        wait_for(lambda: (site.folder / "held").exists() or reply.done(), "the workbook's reader")
        assert not reply.done()
        os.killpg(server.process.pid, signal.SIGTERM)
        (site.folder / "held").unlink()
        assert reply.result().status == 302
    assert server.process.wait(PATIENCE) == 0


def test_the_manuals_unit_signals_only_the_server_as_these_tests_do():
    """By default systemd would also end a backup that an administrator is waiting for."""
    assert "KillMode=mixed" in block("hosts.md", "ini").splitlines()


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_second_signal_stops_without_waiting(site, workers):
    server = site.serve("--workers", workers)
    guest = server.client()
    game = guest.start("mines", "beginner")
    with moves_held_up(site), closing(send_move(guest, game)) as connection:
        server.process.terminate()
        wait_for(lambda: not listening(server.port), "the port to close")
        assert server.stop() == 0
        with pytest.raises(ConnectionError):
            connection.getresponse()


def test_a_stop_tells_each_socket_to_come_back(site):
    server = site.serve()
    guest = server.client()
    game = guest.start("mines", "beginner")
    with guest.socket() as socket:
        assert socket.move(game, 0, {"action": "flag", "cell": "0,0"})["turn"] == 1
        assert server.stop() == 0
        assert socket.close_code() == 1012
    assert server.output.endswith("Press Ctrl-C to stop.\nStopped.\n")
