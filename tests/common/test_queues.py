import ast
import os
import pickle
import pkgutil
import re
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest
from django.apps import apps
from django.contrib.auth import SESSION_KEY
from django.db import transaction
from django.test import RequestFactory

from common import queues, solver_pool
from common.refusal import Refusal
from games.registry import GAME_TYPES
from tests.hosting.server import PATIENCE, ROOT, wait_for

calls = []


def double(number):
    calls.append(number)
    return [2 * number]


def refuse(share):
    raise Refusal("%(share)s is too much.", share=share)


@pytest.fixture
def queue():
    calls.clear()
    return queues.SolverQueue(width=1, room=20)


def visitor(cookie="", player="", address="192.0.2.1"):
    request = RequestFactory().get("/", headers={"Cookie": f"csrftoken={cookie}"}, REMOTE_ADDR=address)
    request.session = {SESSION_KEY: player} if player else {}
    return request


@contextmanager
def queued(queue, requests):
    """Gives the numbers of the requests as they begin, and of those refused. No job ends until the block does."""
    begun, refused, go_on = [], [], threading.Event()

    def ask(number, request):
        try:
            with queues.working_for(request):
                queue.run(lambda: begun.append(number) or go_on.wait(PATIENCE))
        except queues.Busy:
            refused.append(number)

    def settled():
        # The lock hides the moment in which a new job is listed as waiting, just before it is started or refused.
        with queue._lock:
            return len(begun) + len(queue._waiting) + len(refused)

    with ThreadPoolExecutor(len(requests)) as pool:
        try:
            for number, request in enumerate(requests):
                pool.submit(ask, number, request)
                wait_for(lambda n=number: settled() == n + 1, "the job to join")
            yield begun, refused
        finally:
            go_on.set()


def test_a_full_queue_is_busy_until_there_is_room():
    queue = queues.FairQueue(width=1, room=1)
    with queued(queue, [visitor("a"), visitor("b")]) as (begun, refused):
        assert (begun, refused) == ([0], [1])
    assert queue.run(int) == 0


@pytest.mark.parametrize("greedy", [visitor("a"), visitor(), visitor(player="1")], ids=["guest", "no cookie", "player"])
def test_a_visitor_with_many_jobs_has_one_running_and_another_visitor_does_not_wait(greedy):
    with queued(queues.FairQueue(width=2, room=3), [greedy] * 4 + [visitor("b")]) as (begun, refused):
        assert (begun, refused) == ([0, 4], [3, 2])
    assert begun == [0, 4, 1]


def test_players_and_other_addresses_pass_a_visitor_who_keeps_changing_cookies():
    flood = [visitor(cookie) for cookie in "abcd"]
    others = [visitor("e", address="192.0.2.2"), visitor(player="1")]
    with queued(queues.FairQueue(width=1, room=4), flood + others) as (begun, refused):
        assert refused == [3, 2]
    assert begun == [0, 5, 4, 1]


def test_a_player_counts_as_one_whatever_their_cookies():
    requests = [visitor(cookie, player="1") for cookie in "abc"] + [visitor("d")]
    with queued(queues.FairQueue(width=1, room=4), requests) as (begun, _):
        pass
    assert begun == [0, 3, 1, 2]


def test_waiting_inside_a_transaction_is_a_mistake(db, queue):
    with transaction.atomic(), pytest.raises(transaction.TransactionManagementError):
        queue.run(int)


def test_the_visitor_is_told_to_try_again(guest, settings, monkeypatch):
    settings.PASSWORD_HASHERS = ["accounts.hashers.QueuedHasher"]
    monkeypatch.setattr(queues, "HASHING", queues.FairQueue(width=1, room=0))
    fields = {"username": "ada", "password": "x"}
    page = guest.post("/accounts/login/", fields)
    assert (page.status_code, page["Retry-After"]) == (503, "5")
    assert '<p role="alert">The site is busy just now.' in page.text
    reply = guest.post("/accounts/login/", fields, headers={"Accept": "application/json"})
    assert reply.json()["error"].startswith("The site is busy just now.")


def test_work_is_done_once_and_each_asker_gets_a_copy(queue):
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: queue.once(double, 4), range(20)))
    results[0].clear()
    assert (results[1:], queue.once(double, 5), calls) == ([[8]] * 19, [10], [4, 5])


def test_the_least_recently_used_result_is_forgotten_first(monkeypatch):
    monkeypatch.setattr(queues, "CACHE_BYTES", 2.5 * queues.CACHE_ENTRY_BYTES)
    queue = queues.SolverQueue(width=1, room=1)
    calls.clear()
    for number in (1, 2, 1, 3, 1, 2):
        queue.once(double, number)
    assert calls == [1, 2, 3, 2]


def test_a_result_too_large_to_keep_is_still_given(monkeypatch):
    monkeypatch.setattr(queues, "CACHE_BYTES", 1)
    assert queues.SolverQueue(width=1, room=1).once(double, 4) == [8]


def queued_in(file):
    """The modules of the functions that this file gives to the solvers' queues by name."""
    source = file.read_text(encoding="utf-8")
    for name in re.findall(r"(?:SOLVING|REVIEWING)\.(?:run|once)\(\s*([\w.]+)", source):
        home = ".".join(file.relative_to(ROOT).with_suffix("").parts)
        for node in ast.walk(ast.parse(source)):  # an import may stand inside a function
            if isinstance(node, ast.ImportFrom) and name.partition(".")[0] in [each.name for each in node.names]:
                home = node.module
        if name != "rivals.plan":
            yield pkgutil.resolve_name(f"{home}.{name}").__module__


def test_every_solver_that_the_site_queues_can_be_imported_without_django_being_set_up():
    """Only a real server runs them in other processes, so no test of a page would notice."""
    folders = [Path(app.path) for app in apps.get_app_configs() if Path(app.path).parent == ROOT]
    modules = {module for folder in folders for file in folder.rglob("*.py") for module in queued_in(file)}
    modules |= {game.rivals.plan.__module__ for game in GAME_TYPES.values() if game.rivals}
    assert "classes.roster.files" in modules
    subprocess.run([sys.executable, "-c", f"import {', '.join(modules)}"], cwd=ROOT, check=True)


def test_a_solver_works_in_another_process_which_is_replaced_if_it_dies_hangs_or_is_killed(queue, monkeypatch):
    with queue.in_processes():
        first = queue.run(os.getpid)
        assert queue.run(os.getpid) == first != os.getpid()
        with pytest.raises(queues.Busy):
            queue.run(os._exit, 1)
        hung = queue.run(os.getpid)

        with monkeypatch.context() as patch, pytest.raises(queues.Busy):  # noqa: PT012
            patch.setattr(solver_pool, "LONGEST_SECONDS", 1)
            queue.run(time.sleep, PATIENCE)
        idle = queue.run(os.getpid)
        assert not psutil.pid_exists(hung)

        os.kill(idle, signal.SIGKILL)
        last = queue.run(os.getpid)
        assert len({first, hung, idle, last}) == 4
    assert not psutil.pid_exists(last)


def test_a_solver_outlasts_a_stop_signal_and_its_refusal_comes_back_as_it_was_raised(queue):
    with queue.in_processes():
        for number in (signal.SIGTERM, signal.SIGINT):
            queue.run(signal.raise_signal, number)
        with pytest.raises(Refusal) as raised:
            queue.once(refuse, "50%")
    assert raised.value.explain(str) == "50% is too much."


def test_a_download_is_sent_whole_with_its_length():
    response = queues.download(iter(["猜", b"x"]), content_type="text/csv", filename="games.csv")
    assert (response.getvalue().decode(), response["Content-Length"]) == ("猜x", "4")
    assert response["Content-Disposition"] == 'attachment; filename="games.csv"'


def test_work_that_outlasts_the_server_does_not_start_the_solvers_again():
    pool = solver_pool.SolverPool(1)
    pool.stop()
    try:
        with pytest.raises(solver_pool.SolverDied):
            pool.run(pickle.dumps((abs, [-1])))
    finally:
        pool.stop()


@pytest.mark.parametrize("noticed", [True, False], ids=["refused", "never answered"])
def test_a_job_that_comes_just_as_an_idle_solver_dies_is_done_by_a_new_one(monkeypatch, noticed):
    check = solver_pool.ProcessPool._check_pool_status

    def die_at_the_check(pebble):
        monkeypatch.setattr(solver_pool.ProcessPool, "_check_pool_status", check)
        os.kill(idle, signal.SIGKILL)
        wait_for(lambda: not pebble._pool_manager_loop.is_alive(), "Pebble to give up")
        if noticed:
            check(pebble)

    pool, call = solver_pool.SolverPool(1), pickle.dumps((os.getpid, []))
    try:
        idle = pickle.loads(pool.run(call))
        monkeypatch.setattr(solver_pool.ProcessPool, "_check_pool_status", die_at_the_check)
        assert pickle.loads(pool.run(call)) != idle
    finally:
        pool.stop()
