"""`serve --workers`."""

import signal
from contextlib import closing, suppress

import psutil
import pytest

from tests.hosting.crowd import Crowd, assert_games_are_whole
from tests.hosting.outages import moves_held_up, send_move
from tests.hosting.server import PATIENCE, has_ended, listening, patched_program, wait_for

# When a file asks for it, this supervisor suspends the worker that it is about to ping, and waits an hour for it.
PATIENT_SUPERVISOR = """
import os, signal
from puzzlesite.server import serving
from uvicorn.supervisors.multiprocess import Process
serving.WORKER_SILENCE_SECONDS = 3600
ping = Process.ping
def suspend_and_ping(worker, timeout):
    if os.path.exists("suspend"):
        os.remove("suspend")
        os.kill(worker.pid, signal.SIGSTOP)
    return ping(worker, timeout)
Process.ping = suspend_and_ping
"""


def workers(server):
    found = []
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):  # a killed worker may end between any two of these calls
            if "spawn_main" in " ".join(child.cmdline()):
                found.append(child)
    return found


def test_a_worker_that_dies_is_replaced_and_no_move_is_lost(site):
    server = site.serve("--workers", "2")
    first, second = workers(server)
    with Crowd([server.client().register(f"player{n}") for n in range(4)]) as crowd:
        crowd.wait_for_moves(40)
        first.kill()
        wait_for(lambda: set(workers(server)) - {first, second}, "a new worker")
        second.kill()
        crowd.wait_for_moves(40)
    crowd.assert_no_move_is_lost()
    assert_games_are_whole(site)
    wait_for(lambda: server.output.count("A worker ended with status -9, and is being replaced") == 2, "both reports")

    server.client().start("mines", rows=10, cols=10, mines=10, no_guess="on")  # a solver must not hold up the stop
    assert server.stop() == 0
    assert (server.output.count("Serving at"), server.output.count("Stopped.")) == (1, 1)
    assert not listening(server.port)


def test_a_worker_that_dies_before_it_answers_a_ping_is_not_waited_for(site):
    site.copy_tables()
    site.program = patched_program(PATIENT_SUPERVISOR)
    server = site.serve("--workers", "2")
    (site.folder / "suspend").touch()
    (silent,) = wait_for(lambda: [worker for worker in workers(server) if worker.status() == "stopped"], "a ping")
    silent.kill()
    wait_for(lambda: "A worker ended with status -9" in server.output, "its replacement")


def test_no_process_outlives_a_server_that_is_killed(site):
    server = site.serve("--workers", "2")
    server.client().start("mines", rows=10, cols=10, mines=10, no_guess="on")  # which starts a solver
    family = psutil.Process(server.process.pid).children(recursive=True)
    assert any(process.nice() > psutil.Process(server.process.pid).nice() for process in family)
    server.kill()
    wait_for(lambda: all(has_ended(process) for process in family), "the workers and solvers to end")


@pytest.mark.parametrize("count", [0, 33])
def test_a_wrong_number_gets_one_line(site, count):
    result = site.run("serve", "--workers", count, check=False)
    assert result.stderr == "Give --workers a number from 1 to 32: one for each core is enough.\n"


def test_under_nohup_only_a_stop_ends_them_and_only_a_second_stop_cuts_a_move_short(site):
    site.serve().kill()  # which spares the next start its migrations
    site.program = ("nohup", *site.program)
    server = site.serve("--workers", "2")
    guest = server.client()
    game = guest.start("mines", "beginner")
    first, _ = workers(server)
    server.process.send_signal(signal.SIGHUP)
    first.kill()  # only a supervisor that has read the signal and goes on will replace it
    wait_for(lambda: "being replaced" in server.output or server.process.poll() is not None, "the supervisor")
    assert server.process.poll() is None

    with moves_held_up(site):
        connection = send_move(guest, game)
        server.process.terminate()
        wait_for(lambda: psutil.Process(server.process.pid).net_connections() == [], "the supervisor to wait")
        server.process.send_signal(signal.SIGWINCH)
        server.process.send_signal(signal.SIGHUP)
        wait_for(lambda: not listening(server.port), "the port to close")
    with closing(connection):
        assert connection.getresponse().status == 200
    assert server.process.wait(PATIENCE) == 0
