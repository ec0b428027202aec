"""A room of questions: asking, answering, scoring and the reasoning. Who sees what is in test_question_privacy.py."""

import json
import re

import pytest

from games.models import GameSession
from rooms.models import AWAY, RoundEntry
from rooms.questions import Question
from tests.rooms.support import act, an_answer, column, join, latest, look, open_room, post, reply, state
from tests.support import JSON, alert, form_of, text
from training import registry


@pytest.fixture
def mia(questions):
    return join(questions, "mia")


@pytest.mark.parametrize("key", registry.TRAINERS)
def test_guests_answer_with_forms_and_the_host_walks_through_the_reasoning(key, guest, clock):
    room = open_room(guest, "questions", key, nickname="teacher", watch_only="on")
    mia, li = join(room, "mia"), join(room, "li")
    press = lambda words: guest.post(*button(look(guest, room, "screen/"), words), follow=True)  # noqa: E731
    assert "Answered 0 / 2" in text(press("First question"))
    assert f'action="/rooms/{room.code}/answer/"' in look(mia, room).text
    assert "Wait for the others" in text(reply(mia, room, right=True, follow=True))
    assert "Answered 1 / 2" in text(look(guest, room, "screen/"))

    assert "Not this time" in text(reply(li, room, right=False, follow=True))
    assert "Right! +110 You have 1 of 1 right" in text(look(mia, room))
    assert "Right answers: 1 of 2" in text(look(guest, room, "screen/"))
    question = Question(latest(room))
    steps = question.trainer.reasoning(question.drill)
    for number, step in enumerate(steps):
        assert step.text not in text(look(mia, room))
        shown = press("Next step" if number else "Show why")
        assert step.text in text(shown)
        assert step.text in text(look(mia, room))
    assert "Next step" not in text(shown)
    assert "Question 2" in text(press("Next question"))
    assert not GameSession.objects.exists()


def button(response, words):
    """The address and the fields that one of the host's buttons sends."""
    action, fields = form_of(response, words)
    tag = re.search(rf"<button([^>]*)>\s*{words}", response.text)[1]
    attributes = dict(re.findall(r'(\w+)="([^"]*)"', tag))
    return attributes.get("formaction", action), fields | {"step": attributes.get("value", "")}


def test_the_host_chooses_a_pattern_or_a_mix(ada, bo, clock):
    room = open_room(ada, "questions", "mines", pattern="1-2-1", watch_only="on")
    act(bo, room, "join")
    assert "The 1-2-1 pattern" in text(look(bo, room))
    assert 'value="1-2-1" selected' in look(ada, room, "settings/").text
    for fields in ({}, {"game": "bulls"}, {"game": "bulls"}):
        if fields:
            act(ada, room, "settings", **fields)
        act(ada, room, "start"), act(ada, room, "end")
    assert [each.spec["pattern"] for each in room.rounds.order_by("number")] == ["1-2-1", "all", "count"]


@pytest.mark.parametrize(
    "fields",
    [
        {"game": "mines", "pattern": "guessing"},
        {"game": "bulls", "pattern": "1-1"},
        {"difficulty": "cruel"},
        {"level": "custom", "length": 4, "max_guesses": 10, "secret": "1234"},
    ],
)
def test_settings_that_make_no_question_are_refused(ada, fields):
    response = ada.post("/rooms/new/", {"format": "questions", **fields})
    assert response.status_code == 400
    assert alert(response)


def test_only_the_first_answer_counts_and_a_repeat_of_it_is_no_error(questions, ada, bo, mia):
    act(ada, questions, "start")
    assert "Wrong length" in alert(post(bo, questions, "answer", guess="12"))
    assert reply(bo, questions, right=False).status_code == reply(bo, questions, right=False).status_code == 302
    assert "Only the first answer counts" in alert(reply(bo, questions, right=True))
    act(ada, questions, "end")
    assert column(ada, questions, "status") == {"bo": "lost", "mia": "stopped"}


def test_an_answer_from_an_old_tab_or_after_the_time_is_refused(questions, ada, bo, clock):
    act(ada, questions, "start")
    clock.wait(minutes=3)
    assert "did not count" in alert(reply(bo, questions, right=True))
    act(ada, questions, "start")
    assert "did not count" in reply(bo, questions, right=True, round=1, headers=JSON).json()["error"]
    assert not RoundEntry.objects.exclude(answer="").exists()


def test_only_a_player_of_the_question_can_answer_it(questions, ada, bo, mia, guest):
    assert "not in this question" in alert(post(bo, questions, "answer", guess="123"))
    act(ada, questions, "start")
    act(ada, questions, "remove", seat=questions.seats.get(name="mia").pk)
    for outsider in (ada, guest, mia):
        assert "not in this question" in alert(reply(outsider, questions, right=True))


def test_a_removed_player_cannot_answer_for_an_earlier_guest_of_their_computer(questions, ada, bo, mia):
    mia.force_login(bo.player)
    act(act(ada, questions, "start"), questions, "remove", seat=questions.seats.get(player=bo.player).pk)
    assert "not in this question" in alert(reply(mia, questions, right=False))


def test_a_race_has_no_answers_or_steps(race, ada):
    assert all("has no questions" in alert(post(ada, race, action, step=1)) for action in ("answer", "step"))


def test_a_latecomer_is_asked_and_someone_who_left_is_not_waited_for(questions, ada, bo, mia):
    act(ada, questions, "start")
    late = join(questions, "late")
    reply(bo, questions, right=True), post(mia, questions, "leave")
    assert state(ada, questions)["status"] == "playing"
    reply(late, questions, right=True)
    assert state(ada, questions)["status"] == "finished"


def test_being_right_counts_for_more_than_being_quick(questions, ada, bo, mia, clock):
    for number in range(12):
        look(bo, questions), look(mia, questions)
        act(ada, questions, "start")
        reply(mia, questions, right=number > 0)
        clock.wait(seconds=179)
        reply(bo, questions, right=True)
        if number == 1:
            assert column(ada, questions, "rank") == {"bo": 2, "mia": 1}
            assert column(ada, questions, "points") == {"bo": 202, "mia": 110}
    assert "bo 12 / 12 1212 mia 11 / 12 1210" in text(look(ada, questions))
    RoundEntry.objects.filter(seat__name="mia", points=110).update(points=200)
    assert "bo 12 / 12 1212 mia 11 / 12 2200" in text(look(ada, questions))


def test_the_pace_is_the_hosts(questions, ada, bo, mia):
    assert "The host starts each round" in alert(post(bo, questions, "ready"))
    act(ada, questions, "start")
    act(ada, questions, "step", step=1)  # which must not show the reasoning of a question that is still open
    act(ada, questions, "end")
    assert post(bo, questions, "step", step=1).status_code == 403
    act(ada, questions, "step", step=1, round=0)
    assert latest(questions).step == 0
    before = look(bo, questions, "live.json").json()["stage"]
    act(ada, questions, "step", step=2, round=1), act(ada, questions, "step", step=2, round=1)
    assert "Step 2 of" in text(look(bo, questions))
    assert look(bo, questions, "live.json").json()["stage"] != before


def test_rare_answers_share_a_bar(questions, ada):
    pupils = [join(questions, f"pupil {number}") for number in range(8)]
    act(ada, questions, "start")
    secret = an_answer(questions, right=True)["guess"]
    wrong = [guess for guess in ["012", "013", "014", "015", "016", "017", "018"] if guess != secret][:6]
    for pupil, guess in zip(pupils, [*reversed(wrong), secret, secret], strict=True):
        act(pupil, questions, "answer", guess=guess)
    act(ada, questions, "end")
    expected = f"{secret} 2 {' 1 '.join(wrong[:4])} 1 Other answers 2 No answer 1"
    assert expected in text(look(ada, questions, "screen/"))


def test_a_page_without_scripts_reloads_only_while_it_waits_in_a_room_in_use(questions, ada, bo, mia, clock):
    reloads = lambda browser: 'http-equiv="refresh"' in look(browser, questions).text  # noqa: E731
    assert (reloads(bo), reloads(ada)) == (True, False)
    act(ada, questions, "start")
    assert not reloads(bo)
    act(ada, questions, "end")
    clock.wait(8 * AWAY)
    assert not reloads(bo)


def test_answers_are_in_the_players_download_and_outlive_their_account_without_a_name(questions, ada, bo, mia):
    act(ada, questions, "start")
    reply(bo, questions, right=True)
    download = lambda: json.loads(bo.get("/players/bo/games.json").getvalue())["room_answers"]  # noqa: E731
    given = {
        "code": questions.code,
        "round": 1,
        "game": "bulls",
        "answer": latest(questions).spec["solution"]["secret"],
    }
    assert download() == [given | {"right": None}]
    act(ada, questions, "end")
    assert download() == [given | {"right": True}]
    bo.player.delete()
    assert "A former player 1 / 1" in text(look(ada, questions))


def test_a_script_gets_the_live_parts_without_the_tiles(questions, mia):
    page = look(mia, questions).text
    parts = mia.get(re.search('data-parts="(.+?)"', page)[1]).text
    assert ("data-seat" in page, "data-seat" in parts, 'id="question"' in parts) == (True, False, True)
