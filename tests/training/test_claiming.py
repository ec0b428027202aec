"""A guest's lessons and drills, once they have an account."""

from datetime import timedelta

import pytest
from django.utils import timezone

from tests.support import form_of, sign_in, text
from tests.training.lessons.answers import solve
from tests.training.support import answer, export, start_drill
from training.lessons.catalogue import find_lesson
from training.models import Attempt, Learner, LessonProgress
from training.rating import SETTLED_AFTER, Rating

TICKED = 'aria-describedby="about-training" checked'


@pytest.fixture
def missed(guest, ada):
    """The last drill of a guest who took a lesson, and then signed in as ada."""
    solve(guest, find_lesson("mines", "rules"))
    answer(guest, start_drill(guest, "bulls"), right=True)
    answer(guest, attempt := start_drill(guest, "bulls"), right=False)
    start_drill(guest, "bulls")
    sign_in(guest)
    return attempt


@pytest.mark.parametrize(
    ("url", "fields"),
    [("/games/keep/", {"choosing": "on", "training": "on"}), ("/games/keep/", {}), ("/learn/keep/", {})],
)
def test_lessons_drills_and_mistakes_pass_once_and_the_rating_starts_from_the_guests(guest, ada, missed, url, fields):
    assert "are now yours" in text(guest.post(url, fields, follow=True))
    assert "are now yours" not in text(guest.post(url, fields, follow=True))
    learner = Learner.objects.get()
    assert (learner.player, learner.rating) == (ada.player, missed.learner.rating)
    assert (learner.tries_to_settle, learner.deviation) == (SETTLED_AFTER, Rating().deviation)
    assert (learner.attempts.count(), learner.mistakes.count()) == (3, 1)
    assert "1 of 31 done" in text(ada.get("/learn/"))
    assert "Not this time" in text(ada.get(missed.get_absolute_url()))
    answer(ada, start_drill(ada, "bulls"), right=True)
    assert "drills 1 to 1" in text(ada.get("/drills/bulls/"))


def test_a_rating_of_the_players_own_stays_as_it_is(guest, ada, missed):
    answer(ada, own := start_drill(ada, "bulls"), right=True)
    guest.post("/learn/keep/")
    assert export(ada, own)["rating"] == own.rating_after


def test_they_are_offered_with_the_games_and_ticked_only_if_recent(guest, missed):
    page = guest.get("/games/keep/")
    assert "Lessons: 1 · Drills: 2" in text(page)
    assert TICKED in page.text
    yesterday = timezone.now() - timedelta(days=1)
    LessonProgress.objects.update(updated_at=yesterday)
    Attempt.objects.update(answered_at=yesterday)
    assert TICKED not in guest.get("/games/keep/").text


def test_left_unticked_they_stay_the_guests(guest, ada):
    game = guest.win(guest.start("bulls", "easy"))
    answer(guest, start_drill(guest, "bulls"), right=True)
    sign_in(guest)
    guest.post("/games/keep/", {"choosing": "on", "game": game.public_id})
    assert (ada.player.games.count(), ada.player.learners.count()) == (1, 0)


@pytest.mark.parametrize("path", ["/learn/", "/drills/bulls/", "/learn/mines/rules/"])
def test_each_page_of_training_asks_and_comes_back(guest, missed, path):
    assert guest.post(*form_of(guest.get(path), "Was that you?")).url == path
    assert "Was that you?" not in text(guest.get(path))


@pytest.mark.parametrize("has_own", [False, True])
def test_the_drill_that_was_open_can_still_be_answered(guest, ada, missed, has_own):
    left_open = Attempt.objects.get(status="open")
    if has_own:
        start_drill(ada, "bulls")
    guest.post("/games/keep/")
    left_open.refresh_from_db()
    assert "Right!" in text(answer(guest, left_open, right=True))
    assert (left_open.learner.player is None) == has_own


@pytest.mark.parametrize("path", ["/", "/learn/"])
def test_the_next_guest_can_forget_drills_that_finished_no_step(guest, path, clock):
    assert "That was not me" not in text(guest.get(path))
    answer(guest, start_drill(guest, "bulls"), right=False)
    clock.wait(minutes=11)
    guest.post(*form_of(guest.get(path), "That was not me"))
    assert not Learner.objects.exists()
