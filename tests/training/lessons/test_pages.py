import json
from datetime import timedelta

import pytest
from django.utils import timezone

from puzzlesite.housekeeping import clear_old
from tests.support import PASSWORD, Browser, alert, sign_in, text
from tests.training.lessons.answers import solve
from training.lessons.catalogue import find_lesson
from training.models import LessonProgress

RULES, ANSWERS = find_lesson("mines", "rules"), find_lesson("bulls", "answers")


def try_(browser, path, **fields):
    return browser.post(f"/learn/{path}/", {"position": 1, **fields}, follow=True)


@pytest.mark.parametrize(
    ("path", "fields", "why"),
    [
        ("mines/rules", {"cell": "0,2"}, "That cell is safe. Here is why."),
        ("mines/rules", {"cell": "0,2"}, "Here is how to find a mine."),
        (
            "mines/1-1",
            {"position": 3, "cell": "0,5"},
            "The numbers do not settle that cell: its chance of a mine is",
        ),
        (
            "mines/guessing",
            {"cell": "1,1"},
            "You win in 1 of the 6. A best guess is row 1, column 1.",
        ),
        ("bulls/answers", {"score": "0A1B"}, "5 is in the right place: one A."),
        ("bulls/ruling-out", {"digit": "0"}, "which fits every answer and has 0 in it."),
        ("bulls/places", {"guess": "132"}, "132 does not fit answer 1"),
        ("bulls/probes", {"guess": "354"}, "Some numbers give the same answer"),
    ],
)
def test_a_wrong_try_is_explained_and_counts_for_nothing(guest, path, fields, why):
    page = text(try_(guest, path, **fields))
    assert "Not this time." in page
    assert why in page
    assert not LessonProgress.objects.exists()


@pytest.mark.parametrize(
    ("path", "fields", "reason"),
    [
        ("mines/rules", {"cell": "3,0"}, "Choose a closed cell"),
        ("mines/all-safe", {"cell": "1,2"}, "that has no flag"),
        ("mines/rules", {"cell": "9,9"}, "Choose a closed cell"),
        ("mines/rules", {}, "Choose a closed cell"),
        ("mines/rules", {"position": 4, "cell": "0,0"}, "Position"),
        ("bulls/answers", {"score": "9A"}, "Choose one of the buttons."),
        ("bulls/ruling-out", {"digit": "45"}, "Choose one of the buttons."),
        ("bulls/places", {"guess": "112"}, "The digit 1 is repeated."),
    ],
)
def test_what_is_no_answer_is_refused(guest, path, fields, reason):
    response = try_(guest, path, **fields)
    assert response.status_code == 400
    assert reason in text(response)


def test_a_refused_code_is_kept_and_one_typed_in_full_width_is_read(guest):
    assert 'value="31&lt;"' in try_(guest, "bulls/places", guess="31<").text
    assert "Right!" in text(try_(guest, "bulls/places", guess="３ １ ２"))


def test_a_link_to_an_answer_solves_nothing(guest):
    assert "Right!" in text(guest.get("/learn/bulls/places/?position=1&tried=312"))
    assert "Choose a closed cell" in alert(guest.get("/learn/mines/rules/?position=1&tried=%00"))
    assert not LessonProgress.objects.exists()


@pytest.mark.parametrize("path", ["mines/answers", "bulls/nothing", "chess/rules"])
def test_a_lesson_that_there_is_not(guest, path):
    assert guest.get(f"/learn/{path}/").status_code == 404


@pytest.mark.parametrize("who", ["guest", "ada"])
def test_progress_is_kept_and_a_lesson_opens_at_the_first_position_left(request, who):
    browser = request.getfixturevalue(who)
    solve(browser, RULES, 1, 1, 3)
    assert "What the numbers mean Solve the lesson's 3 positions. 2 / 3" in text(browser.get("/learn/"))
    assert 'name="position" value="2"' in browser.get(RULES.get_absolute_url()).text
    solve(browser, RULES, 2)
    assert "Minesweeper 1 of 31 done Next: Your first win" in text(browser.get("/learn/"))
    assert "0 of 31 done" in text(Browser().get("/learn/"))


def test_a_lesson_keeps_the_time_at_which_it_was_first_finished(ada):
    solve(ada, RULES)
    first = LessonProgress.objects.get().finished_at
    solve(ada, RULES)
    assert LessonProgress.objects.get().finished_at == first is not None


def test_a_guests_progress_becomes_a_players_only_when_they_say_so(ada, guest):
    solve(ada, RULES, 1)
    solve(guest, RULES, 2, 3)
    solve(guest, ANSWERS, 1)
    sign_in(guest)
    assert "Was that you?" in text(guest.get("/learn/"))
    assert "0 of 31 done" in text(guest.get("/learn/"))
    for _ in range(2):
        page = text(guest.post("/learn/keep/", follow=True))
    assert "1 of 31 done" in page
    assert "Was that you?" not in page
    assert LessonProgress.objects.count() == ada.player.lessons.count() == 2


def test_progress_is_in_the_download_and_goes_with_the_account(ada):
    solve(ada, RULES, 1, 3)
    document = json.loads(b"".join(ada.get("/players/ada/games.json").streaming_content))
    assert document["lessons"] == [{"game": "mines", "lesson": "rules", "solved": [1, 3], "finished_at": None}]
    ada.post("/accounts/delete/", {"password": PASSWORD})
    assert not LessonProgress.objects.exists()


def test_housekeeping_clears_only_guests_who_have_stayed_away(ada, guest):
    for browser in (ada, guest, Browser()):
        solve(browser, RULES, 1)
    LessonProgress.objects.update(updated_at=timezone.now() - timedelta(days=31))
    solve(guest, ANSWERS, 1)
    assert clear_old()["old guests' lessons"] == 1
    assert LessonProgress.objects.count() == 3
