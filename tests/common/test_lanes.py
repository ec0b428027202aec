import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from common import lanes
from common.memo import Memo
from common.refusal import Refusal

calls = []


def double(number):
    calls.append(number)
    return [2 * number]


def refuse(share):
    raise Refusal("%(share)s is too much.", share=share)


@pytest.fixture
def lane():
    calls.clear()
    return lanes.SolverLane(width=1, room=2)


def test_a_full_lane_is_busy_until_there_is_room():
    lane, begun, go_on = lanes.Lane(width=1, room=1), threading.Event(), threading.Event()
    with ThreadPoolExecutor() as pool:
        pool.submit(lane.run, lambda: begun.set() or go_on.wait(60))
        assert begun.wait(60)
        with pytest.raises(lanes.Busy):
            lane.run(int)
        go_on.set()
    assert lane.run(int) == 0


def test_the_visitor_is_told_to_try_again(guest, settings, monkeypatch):
    settings.PASSWORD_HASHERS = ["accounts.hashers.QueuedHasher"]
    monkeypatch.setattr(lanes, "HASHING", lanes.Lane(width=1, room=0))
    fields = {"username": "ada", "password": "x"}
    page = guest.post("/accounts/login/", fields)
    assert (page.status_code, page["Retry-After"]) == (503, "5")
    assert '<p role="alert">The site is busy just now.' in page.text
    reply = guest.post("/accounts/login/", fields, headers={"Accept": "application/json"})
    assert reply.json()["error"].startswith("The site is busy just now.")


def test_work_is_done_once_and_each_asker_gets_a_copy(lane):
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda _: lane.once(double, 4), range(20)))
    results[0].clear()
    assert (results[1:], lane.once(double, 5), calls) == ([[8]] * 19, [10], [4, 5])


def test_those_who_wait_for_the_same_work_are_bounded_too():
    begun, go_on = threading.Event(), threading.Event()
    memo = Memo(1000, wait=lanes.Lane(width=1, room=0).run)
    with ThreadPoolExecutor() as pool:
        pool.submit(memo.get, b"key", lambda: (begun.set() or go_on.wait(60)) and b"result")
        assert begun.wait(60)
        with pytest.raises(lanes.Busy):
            memo.get(b"key", bytes)
        go_on.set()
    assert memo.get(b"key", bytes) == b"result"


def test_the_least_recently_used_result_is_forgotten_first():
    memo = Memo(2500, wait=lanes.WAITING.run)
    for key in (b"a", b"b", b"a", b"c"):
        memo.get(key, lambda: bytes(1000))
    assert [len(memo.get(key, bytes)) for key in (b"a", b"c", b"b")] == [1000, 1000, 0]


def test_a_solver_works_in_another_process_which_is_replaced_if_it_dies(lane):
    lane.use_processes()
    first = lane.run(os.getpid)
    assert lane.run(os.getpid) == first != os.getpid()
    with pytest.raises(lanes.Busy):
        lane.run(os._exit, 1)
    assert lane.run(os.getpid) not in (first, os.getpid())


def test_a_refusal_comes_back_from_a_solver_as_it_was_raised(lane):
    lane.use_processes()
    with pytest.raises(Refusal) as raised:
        lane.once(refuse, "50%")
    assert raised.value.explain(str) == "50% is too much."


def test_a_download_is_sent_whole_with_its_length():
    response = lanes.download(iter(["猜", b"x"]), content_type="text/csv", filename="games.csv")
    assert (response.getvalue().decode(), response["Content-Length"]) == ("猜x", "4")
    assert response["Content-Disposition"] == 'attachment; filename="games.csv"'
