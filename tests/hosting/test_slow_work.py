import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth import hashers

from accounts.models import User
from common import queues
from common.refusal import Refusal
from games.bulls.solver import reverse
from tests.hosting.client import PASSWORD, Client
from tests.hosting.server import PATIENCE, wait_for

TWO_CLASSES = 120


def test_two_classes_that_sign_in_together_are_not_refused_and_hold_up_no_move(live_server, settings, monkeypatch):
    settings.PASSWORD_HASHERS = ["accounts.hashers.QueuedHasher"]
    monkeypatch.setattr(hashers.PBKDF2PasswordHasher, "iterations", 1)
    names = [User.objects.create_user(f"pupil{number}", password=PASSWORD).username for number in range(TWO_CLASSES)]
    in_queue, go_on, run = [], threading.Event(), queues.HASHING.run

    def held_up(work, *arguments):
        in_queue.append(work)
        return run(lambda: go_on.wait(PATIENCE) and work(*arguments))

    monkeypatch.setattr(queues.HASHING, "run", held_up)
    with ThreadPoolExecutor(TWO_CLASSES) as pool:
        signing_in = [pool.submit(Client(live_server.url).sign_in, name) for name in names]
        try:
            wait_for(lambda: len(in_queue) == TWO_CLASSES, "both classes to be in the queue")
            guest = Client(live_server.url)
            assert guest.export(guest.play())["turn"] == 1
        finally:
            go_on.set()
    assert {pupil.result().get("/accounts/").status for pupil in signing_in} == {200}


solver_may_finish = threading.Event()


def held_up_solver(length, answers):
    solver_may_finish.wait(PATIENCE)
    raise Refusal("That message could not be read.")


@pytest.mark.parametrize("cookies", ["none", "new each time", "signed in"])
def test_a_visitor_who_fills_the_solvers_queue_keeps_no_pupil_from_a_drill(live_server, monkeypatch, cookies):
    pupil, greedy = Client(live_server.url).register("ada"), Client(live_server.url)
    if cookies == "signed in":
        greedy.register("bo")
    monkeypatch.setattr(reverse, "play", held_up_solver)
    solver_may_finish.clear()

    def ask(number):
        headers = {"Cookie": f"csrftoken={number:032}"} if cookies == "new each time" else {}
        answers = ",".join(f"{bulls}A{10 - bulls}B" for bulls in map(int, f"{number:o}"))  # no two requests are alike
        return greedy.get(f"/bulls/reverse.json?length=10&answers={answers}", headers).status

    count = queues.SOLVING.room + 10
    with ThreadPoolExecutor(count + 1) as pool:
        try:
            flood = [pool.submit(ask, number) for number in range(count)]
            wait_for(lambda: sum(each.done() for each in flood) == 10, "the queue to overflow")
            drill = pool.submit(pupil.post, "/drills/mines/")
            wait_for(lambda: sum(each.done() for each in flood) == 11, "the pupil to be given a place")
        finally:
            solver_may_finish.set()
    assert drill.result().status == 302
    assert [each.result() for each in flood].count(503) == 11
