import pytest

from games.mines.buttons import count_clicks
from games.mines.files.replays.reader import read_replay
from tests.games.mines.files.replays.makers import avf, evf, game_on, oracle

BOARD = ("*..*", "....", "*..*")
BESIDE = (3, 4)


def played(*steps, **settings):
    game = game_on(*BOARD, **settings)
    for step in steps:
        game.do(*step)
    return game


@pytest.mark.parametrize(
    ("steps", "top_row", "counts"),
    [
        pytest.param([("rc", 0, 0), ("lc lr rr", 0, 1)], "F11#", (1, 1, 1), id="the 1.5 click"),
        pytest.param([("rc rr", 0, 0), ("lc lr", 0, 1)], "F1##", (2, 1, 0), id="left on a number"),
        pytest.param([("rc lc lr rr", 0, 1)], "#1##", (1, 0, 1), id="right first, on a number"),
        pytest.param([("rc rr", 0, 1)], "#1##", (1, 1, 0), id="right on a number"),
        pytest.param([("lc rc rr", 0, 1), ("lr", 0, 2)], "#1##", (1, 0, 1), id="left let go after a chord"),
        pytest.param([("lc rc rr rc rr lr", 0, 1)], "#1##", (1, 0, 2), id="a second chord"),
        pytest.param([("lc cc lr rr", 0, 2)], "#1##", (1, 0, 1), id="a chord on a closed cell"),
        pytest.param([("lc lc lr", 0, 2), ("rc rc rr", 0, 0)], "F11#", (2, 1, 0), id="two presses running"),
        pytest.param([("lc", 0, 0), ("lr", 0, 2)], "#11#", (2, 0, 0), id="the release opens"),
        pytest.param([("lc lr rc rr lc rc lr rr", *BESIDE)], "#1##", (2, 1, 0), id="beside the board"),
        pytest.param([("r r", 0, 0), ("m m", 0, 1)], "F11#", (1, 1, 1), id="toggles"),
        pytest.param([("lc lr", 0, 0), ("lc lr", 0, 2)], "*1##", (2, 0, 0), id="after the end"),
    ],
)
def test_gestures_count_as_in_ms_toollib(steps, top_row, counts):
    data = evf(played(("lc lr", 0, 1), *steps))
    read, theirs = read_replay("a.evf", data), oracle("a.evf", data)
    assert read.end.view[:4] == top_row
    assert count_clicks(read.clicks) == counts == (theirs.left, theirs.right, theirs.double)


def test_the_clock_starts_at_the_first_open_and_flags_taken_back_before_it_do_not_count():
    game = played(("rc rr rc rr", 0, 3), ("rc rr", 0, 0), ("lc lr", 0, 1), ("lc lr", 2, 0))
    read, theirs = read_replay("a.avf", avf(game)), oracle("a.evf", evf(game))
    assert [click.at_ms for click in read.clicks] == [0, 0, 100]
    assert count_clicks(read.clicks) == (2, 1, 0) == (theirs.left, theirs.right, theirs.double)


def test_shift_makes_a_left_click_chord():
    game = played(("lc lr", 0, 1), ("rc rr", 0, 0), ("sc lr", 0, 1))
    assert read_replay("a.avf", avf(game)).end.view[:4] == "F11#"


@pytest.mark.parametrize(("question_marks", "mark"), [(True, "#"), (False, "F")])
def test_question_marks_are_a_third_state(question_marks, mark):
    game = played(("lc lr", 0, 1), ("rc rr rc rr rc rr", 0, 0), question_marks=question_marks)
    assert read_replay("a.avf", avf(game)).end.view[0] == mark


def test_a_win_that_needs_question_marks_is_read_with_them():
    game = game_on("*.", "..", won=True).do("lc lr", 1, 1).do("rc rr rc rr rc rr lc lr", 0, 1).do("lc lr", 1, 0)
    assert read_replay("a.evf", evf(game)).end.won
