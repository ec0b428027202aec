import pytest

from games.models import GameSession
from tests.rooms.rivals.conftest import scripted  # noqa: F401
from tests.rooms.rivals.support import race
from tests.support import Browser, form_of, text
from tests.training.lessons.answers import solve
from tests.training.path.support import done, main_button, suggested, visitor_of, void, win_by_best_guesses
from tests.training.support import answer, start_drill
from training.lessons.catalogue import find_lesson
from training.models import PathProgress
from training.path.protocol import PATHS
from training.path.steps import LessonStep, WinStep
from training.path.suggestion import suggest
from training.registry import LESSONS

GAMES = ["bulls", "mines"]


@pytest.mark.parametrize("key", GAMES)
def test_a_path_has_every_lesson_and_says_what_each_step_takes(guest, key):
    path, listed = PATHS[key], guest.get("/learn/path.json").json()[key]
    assert len(listed) >= 12
    assert [step["key"] for step in listed] == [step.key for step in path.steps]
    assert len({step.key for step in path.steps_and_medals}) == len(path.steps_and_medals)
    assert not any(step["done"] for step in listed)
    assert {step.lesson.slug for step in path.steps if isinstance(step, LessonStep)} == {
        lesson.slug for lesson in LESSONS[key]
    }
    assert all(level.ranked for step in path.steps_and_medals if isinstance(step, WinStep) for level in step.levels)
    page = text(guest.get("/learn/"))
    assert all(f"{step.title} {step.takes}" in page for step in path.steps_and_medals)


@pytest.mark.parametrize(
    ("title", "goes_to"),
    [("Six digits", "/games/"), ("Drills: The 1-2 pattern", "/drills/mines/"), ("Beat the medium rival", "/rooms/")],
)
def test_any_step_starts_in_one_tap(guest, title, goes_to):
    assert guest.post(*form_of(guest.get("/learn/"), title)).url.startswith(goes_to)


def test_a_step_asks_before_it_gives_up_an_open_game(ada):
    game = ada.start("bulls", "expert")
    ada.move(game, guess="123456" if game.code.secret != "123456" else "654321")
    assert "You have a game open" in text(ada.post(*form_of(ada.get("/learn/"), "Six digits")))


def test_the_suggestion_follows_a_lesson_a_win_and_a_rival(guest, clock, scripted):  # noqa: F811
    assert suggested(guest) == ("bulls", "lesson-answers")
    assert main_button(solve(guest, find_lesson("bulls", "answers")).text).startswith("Next: Your first win")
    assert suggested(guest) == ("bulls", "first-win")
    guest.win(guest.start("bulls", "easy"))
    assert suggested(guest) == ("bulls", "rival-easy")
    guest.see(guest.win(race(guest, clock)[1], seconds=0))
    assert suggested(guest) == ("bulls", "lesson-ruling-out")
    assert done(guest) == {"lesson-answers", "first-win", "rival-easy"}


def test_a_lesson_of_ones_own_choice_leads_to_the_step_after_it(ada):
    assert main_button(solve(ada, find_lesson("bulls", "places")).text).startswith("Next: Drills: Finding places")


def test_three_right_drills_finish_their_step_and_lead_to_the_next(ada):
    suggested(ada)
    pages = [answer(ada, start_drill(ada, "mines", pattern="1-1"), right=right) for right in (True, False, True, True)]
    assert [main_button(page.text)[:21] for page in pages] == [*["Next drill"] * 3, "Next: The 1-2 pattern"]
    assert "2 of 3 done" in text(pages[2])
    assert ada.player.paths.get(game_key="mines").done["drills-1-1"]
    assert done(ada, "mines") == {"drills-1-1"}


def test_a_typed_secret_a_hint_and_practice_finish_no_step(ada):
    ada.win(ada.start("bulls", length=4, max_guesses=10, leading_zero="on", secret="5083"))
    hinted = ada.start("bulls", "classic")
    ada.act(hinted, "hint")
    ada.win(hinted)
    lost = ada.lose(ada.start("bulls", "classic"))
    ada.win(ada.reach(GameSession, f"{lost.get_absolute_url()}retry/", {"turn": 0}))
    assert done(ada) == set()


def test_a_win_with_no_mistake_is_told_from_one_with_mistakes(guest):
    guest.win(guest.start("bulls", "classic"), guesses=8)
    assert done(guest) == {"first-win"}
    win_by_best_guesses(guest)
    assert done(guest) == {"first-win", "no-mistake"}


def test_a_void_and_a_deletion_undo_a_step(ada):
    solve(ada, find_lesson("bulls", "answers"))
    void(ada.win(ada.start("bulls", "easy")))
    assert suggested(ada) == ("bulls", "first-win")
    game = ada.win(ada.start("bulls", "easy"))
    assert suggested(ada) == ("bulls", "rival-easy")
    game.delete()
    assert suggested(ada) == ("bulls", "first-win")


def test_a_player_of_an_earlier_release_is_past_the_stages_that_their_games_show(ada):
    for _ in range(3):
        ada.win(ada.start("mines", "beginner"), seconds=40)
    PathProgress.objects.all().delete()
    assert suggested(ada) == ("mines", "rival-medium")
    assert done(ada, "mines") >= {"first-win", "quick-beginner"}


def test_the_suggestion_is_for_the_game_played_last_and_takes_one_query(ada, django_assert_num_queries):
    assert suggested(ada) == ("bulls", "lesson-answers")
    ada.act(ada.start("mines", "beginner"), "give-up")
    visitor = visitor_of(ada)
    with django_assert_num_queries(1):
        assert suggest(visitor).step.key == "lesson-rules"
    stranger = visitor_of(Browser())
    with django_assert_num_queries(0):
        assert suggest(stranger)


def test_the_learn_page_mends_a_row_that_has_fallen_behind(guest):
    solve(guest, find_lesson("bulls", "answers"))
    guest.win(guest.start("bulls", "easy")).delete()
    assert main_button(guest.get("/learn/").text).startswith("Next: Your first win")
    assert suggested(guest) == ("bulls", "first-win")
