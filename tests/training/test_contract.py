"""What the site does for every game that brings lessons or a trainer."""

from unittest import mock

import pytest

from tests.rooms.support import act, look, open_room, reply
from tests.support import text
from tests.training.lessons.answers import solve
from tests.training.support import answer, export, send, start_drill
from training import registry
from training.insights.services import study_game
from training.models import StudiedGame
from training.path.protocol import PATHS

with_lessons = pytest.mark.parametrize("key", registry.LESSONS)
with_trainer = pytest.mark.parametrize("key", registry.TRAINERS)


@with_lessons
def test_its_first_lesson_is_offered_and_can_be_finished(guest, key):
    first = registry.LESSONS[key][0]
    assert first.get_absolute_url() in guest.get("/learn/").text
    assert "You have finished this lesson." in text(solve(guest, first))
    assert f"1 of {len(PATHS[key].steps)} done" in text(guest.get("/learn/"))


@with_trainer
@pytest.mark.parametrize("right", [True, False])
def test_a_drill_is_asked_rated_and_explained(ada, key, right):
    assert f"/drills/{key}/" in ada.get("/learn/").text
    attempt = start_drill(ada, key)
    assert str(registry.TRAINERS[key].task) in text(ada.get(attempt.get_absolute_url()))
    assert export(ada, attempt)["solution"] is None
    assert send(ada, attempt).status_code == 400
    assert ("Right!" if right else "Not this time") in text(answer(ada, attempt, right=right))
    assert (attempt.rating_after > attempt.rating_before) == right
    assert ada.get(f"/leaderboard/{key}/drills/").status_code == 200


@with_trainer
def test_a_missed_pattern_is_in_the_insights_and_a_game_can_be_studied(ada, key):
    trainer = registry.TRAINERS[key]
    answer(ada, start_drill(ada, key, pattern=trainer.patterns[0]), right=False)
    assert f"{trainer.pattern_names[trainer.patterns[0]]} ×" in text(ada.get("/players/ada/?show=insights"))
    game = ada.win(ada.start(key, ada.player.learners.get().game_type.default_level.name))
    study_game(game.pk)
    assert StudiedGame.objects.get().game == game
    assert ada.get("/players/ada/?show=insights").status_code == 200


@with_trainer
@mock.patch.dict(registry.LESSONS)
@mock.patch.dict(registry.TRAINERS)
@mock.patch.dict(registry.LINKS)
@mock.patch.dict(PATHS)
def test_lessons_and_a_trainer_each_work_without_the_other(guest, key):
    lessons, trainer = registry.LESSONS[key], registry.TRAINERS[key]
    del registry.TRAINERS[key]
    registry.register(key, lessons=lessons)
    lesson = next(lesson for lesson in lessons if lesson.patterns)
    assert lesson.get_absolute_url() in guest.get("/learn/").text
    assert f"/drills/{key}/" not in guest.get("/learn/").text + guest.get(lesson.get_absolute_url()).text
    registry.register(key, trainer=trainer)
    assert f"/learn/{key}/" not in guest.get("/learn/").text
    assert "Right!" in text(answer(guest, start_drill(guest, key), right=True))


@with_trainer
def test_a_drill_is_printed_on_a_worksheet_and_asked_in_a_room(ada, key):
    assert 'class="reasoning"' in ada.get(f"/worksheets/{key}/", {"count": 2, "answers": "on"}).text
    room = open_room(ada, "questions", key)
    act(ada, room, "start")
    assert f'name="{registry.TRAINERS[key].field}"' in look(ada, room).text
    assert "Right!" in text(reply(ada, room, right=True, follow=True))
    assert "Step 1 of" in text(look(act(ada, room, "step", step=1), room))
