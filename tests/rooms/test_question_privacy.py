"""Nothing that another player can see depends on who was wrong."""

import re

import pytest

from rooms.models import AWAY, RoundEntry
from tests.rooms.support import act, an_answer, column, join, latest, look, post, reply, state
from tests.support import JSON, Browser, text

PARTS = ["", "screen/", "state.json", "live.json", "panel/", "results.csv"]


def seen_by(browser, room, parts=PARTS):
    pages = [look(browser, room, part).getvalue().decode() for part in parts]
    return [re.sub(r'name="csrfmiddlewaretoken" value="\w+"|"(starts|ends)_in":[-\d]+', "", page) for page in pages]


def swap_results(room, *names):
    one, other = (RoundEntry.objects.filter(round__room=room, seat__name=name) for name in names)
    fields = ("status", "answer", "turn", "progress", "elapsed_ms", "rank", "points")
    ones, others = one.values(*fields).get(), other.values(*fields).get()
    one.update(**others), other.update(**ones)


@pytest.mark.parametrize("moment", ["open", "ended", "after both have left", "with the host away"])
def test_others_see_the_same_whoever_was_wrong(questions, ada, bo, clock, moment):
    mia, li, stranger = join(questions, "mia"), join(questions, "li"), Browser()
    act(ada, questions, "start")
    reply(mia, questions, right=True)
    if moment != "open":
        reply(li, questions, right=False), act(ada, questions, "end")
    if moment == "after both have left":
        post(mia, questions, "leave"), post(li, questions, "leave")
    if moment == "with the host away":
        clock.wait(AWAY, seconds=1)
        assert state(bo, questions)["host"] == "bo"

    def everything():
        projector = [] if moment == "with the host away" else seen_by(ada, questions, ["screen/", "live.json"])
        return [*seen_by(bo, questions), *seen_by(stranger, questions), *projector]

    before = everything()
    swap_results(questions, "mia", "li")
    assert everything() == before


def test_nobody_learns_before_the_end_whether_an_answer_is_right(questions, ada, bo):
    join(questions, "mia")
    act(ada, questions, "settings", game="mines", watch_only="on"), act(ada, questions, "start")
    sent = reply(bo, questions, right=True, headers=JSON).json()["html"]
    assert "You answered" in sent
    assert "is-safe" not in sent
    before = seen_by(bo, questions) + seen_by(ada, questions)
    played = latest(questions)
    played.spec["solution"] = {"safe": []}
    played.save()
    assert seen_by(bo, questions) + seen_by(ada, questions) == before


def test_a_player_sees_their_own_result_and_the_host_sees_all(questions, ada, bo):
    mia = join(questions, "mia")
    act(ada, questions, "start")
    reply(bo, questions, right=True), reply(mia, questions, right=False)
    assert column(mia, questions, "points") == {"bo": None, "mia": 0}
    assert column(ada, questions, "points") == {"bo": 110, "mia": 0}
    assert f"{an_answer(questions, right=False)['guess']} does not fit" in text(look(mia, questions))
    assert "/results.csv" in look(ada, questions).text
    rows = [row.split(",") for row in look(ada, questions, "results.csv").getvalue().decode().splitlines()[1:]]
    assert [row[2:7] for row in rows] == [
        ["0A0B rules digits out", "1", "bo", "Right", "100"],
        ["0A0B rules digits out", "2", "mia", "Wrong", "0"],
    ]


def test_a_host_who_plays_does_not_put_their_own_answer_on_the_screen(questions, ada):
    act(ada, questions, "settings", watch_only="false"), act(ada, questions, "start")
    reply(ada, questions, right=False)
    assert "You answered" not in text(look(ada, questions, "screen/"))
    act(ada, questions, "end")
    assert "Not this time" not in text(look(ada, questions, "screen/"))


@pytest.mark.parametrize(("scorers", "named"), [(1, ""), (3, "pupil 0"), (4, "pupil 0 pupil 1")])
def test_every_fifth_question_names_the_leaders_but_never_all_who_were_right(questions, ada, clock, scorers, named):
    pupils = [join(questions, f"pupil {number}") for number in range(4)]
    for number in range(5):
        assert "In the lead" not in text(look(ada, questions, "screen/"))
        act(ada, questions, "start")
        for pupil in pupils[:scorers] if number == 0 else ():
            reply(pupil, questions, right=True), clock.wait(seconds=1)
        act(ada, questions, "end")
    leaders = re.search(r'class="leaders".*?</ol>', look(ada, questions, "screen/").text, re.DOTALL)
    assert " ".join(re.findall(r"pupil \d", leaders[0] if leaders else "")) == named
