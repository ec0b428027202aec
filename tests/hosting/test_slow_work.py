import threading
from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth import hashers

from accounts.models import User
from common import lanes
from tests.hosting.client import PASSWORD, Client
from tests.hosting.server import PATIENCE, wait_for

CLASS = 60


def test_a_class_that_signs_in_together_is_not_refused_and_holds_up_no_move(live_server, settings, monkeypatch):
    settings.PASSWORD_HASHERS = ["accounts.hashers.QueuedHasher"]
    monkeypatch.setattr(hashers.PBKDF2PasswordHasher, "iterations", 1)
    names = [User.objects.create_user(f"pupil{number}", password=PASSWORD).username for number in range(CLASS)]
    in_lane, go_on, run = [], threading.Event(), lanes.HASHING.run

    def held_up(work, *arguments):
        in_lane.append(work)
        return run(lambda: go_on.wait(PATIENCE) and work(*arguments))

    monkeypatch.setattr(lanes.HASHING, "run", held_up)
    with ThreadPoolExecutor(CLASS) as pool:
        signing_in = [pool.submit(Client(live_server.url).sign_in, name) for name in names]
        try:
            wait_for(lambda: len(in_lane) == CLASS, "the whole class to be in the lane")
            guest = Client(live_server.url)
            assert guest.export(guest.play())["turn"] == 1
        finally:
            go_on.set()
    assert {pupil.result().get("/accounts/").status for pupil in signing_in} == {200}
