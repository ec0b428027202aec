from queue import Queue

from common.background import Background


def test_nothing_runs_unless_the_server_has_turned_it_on():
    background = Background("test", print)
    background.add([1])
    assert not background._thread.is_alive()


def test_the_newest_runs_first_and_a_failure_stops_no_other(monkeypatch, caplog):
    monkeypatch.setattr(Background, "enabled", True)
    done = Queue()
    Background("test", lambda number: done.put(6 // number)).add([1, 2, 2, 0, 3])
    assert [done.get(timeout=30) for _ in range(3)] == [2, 3, 6]
    assert "Background work failed: test 0" in caplog.text
