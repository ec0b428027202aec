import json

from tests.support import JSON, PASSWORD, Browser, form_of, sign_in, text
from tests.training.lessons.answers import solve
from tests.training.path.support import done, main_button, suggested, void, win_by_best_guesses
from training.insights import old_wins
from training.insights.services import study_game
from training.lessons.catalogue import find_lesson
from training.models import FlawlessWin, PathProgress, StudiedGame

BEST_GUESSES = "Best guesses Bulls & Cows"
NO_FLAGS = "No flags Minesweeper"


def test_a_medal_shows_on_the_players_page_and_follows_a_void(ada, guest):
    game = ada.win(ada.start("mines", "intermediate"), seconds=100)
    assert "New medal: No flags" in text(ada.see(game))
    page = text(guest.get("/players/ada/"))
    assert NO_FLAGS in page
    assert "Quick hands" not in page
    void(game)
    assert NO_FLAGS not in text(guest.get("/players/ada/"))
    assert "New medal" not in text(ada.see(game))


def test_a_flag_or_a_hint_earns_no_medal(ada):
    for spoil in (
        lambda game: ada.click(game, "{},{}".format(*divmod(game.board.mines.index("*"), 16)), action="flag"),
        lambda game: ada.act(game, "hint"),
    ):
        game = ada.start("mines", "intermediate")
        ada.click(game, "0,0")
        spoil(game)
        ada.win(game, seconds=100)
    assert NO_FLAGS not in text(ada.get("/players/ada/"))


def test_a_medal_from_the_solver_outlives_the_games_study_and_is_in_the_download(ada):
    study_game(win_by_best_guesses(ada).pk)
    StudiedGame.objects.all().delete()
    assert BEST_GUESSES in text(ada.get("/players/ada/"))
    download = b"".join(ada.get("/players/ada/games.json").streaming_content).decode()
    assert '{"game": "bulls", "key": "best-guesses", "title": "Best guesses"}' in download
    assert '{"game": "bulls", "key": "no-mistake"' in download
    assert json.loads(download)["flawless_wins"] == [{"game": ada.player.games.get().public_id, "best": True}]


def test_a_pupils_medals_are_as_private_as_their_page(guest):
    pupil = Browser.of("pupil", is_private=True)
    pupil.win(pupil.start("mines", "intermediate"), seconds=100)
    assert NO_FLAGS in text(pupil.get("/players/pupil/"))
    assert guest.get("/players/pupil/").status_code == 404


def begin_a_path(guest):
    solve(guest, find_lesson("bulls", "answers"))
    win_by_best_guesses(guest)
    return done(guest)


def register(browser):
    """By the form, and on to the page that it leads to."""
    action, hidden = form_of(browser.get("/accounts/register/?next=/learn/"), 'name="password1"')
    fields = {"username": "cy", "password1": PASSWORD, "password2": PASSWORD}
    return browser.post(action, hidden | fields, follow=True)


def test_a_guest_who_registers_keeps_their_path_and_medals_in_one_press(guest):
    before = begin_a_path(guest)
    question = register(guest)
    assert main_button(question.text).startswith("Yes, keep it all")
    assert guest.post(question.redirect_chain[-1][0]).url == "/learn/"
    assert done(guest) == before == {"lesson-answers", "first-win", "no-mistake"}
    assert BEST_GUESSES in text(guest.get("/players/cy/"))
    assert main_button(guest.get("/learn/").text).startswith("Next: Beat the easy rival")


def test_the_next_person_to_register_gets_nothing_unless_they_say_so(guest):
    begin_a_path(guest)
    question = register(guest)
    assert done(guest) == set()
    assert guest.post(*form_of(question, "That was not me")).url == "/learn/"
    guest.post("/games/keep/")
    assert done(guest) == set()
    assert BEST_GUESSES not in text(guest.get("/players/cy/"))


def test_signing_in_after_a_guest_takes_nothing(guest, ada):
    begin_a_path(guest)
    sign_in(guest)
    assert done(guest) == set()


def test_the_next_guest_can_start_afresh(guest):
    begin_a_path(guest)
    guest.post(*form_of(guest.get("/learn/"), "That was not me"))
    assert suggested(guest) == ("bulls", "lesson-answers")
    assert done(guest) == set()


def test_a_win_that_an_earlier_release_studied_earns_its_medal_when_it_is_studied_again(ada):
    study_game(win_by_best_guesses(ada).pk)
    FlawlessWin.objects.all().delete()
    StudiedGame.objects.update(version=None)
    PathProgress.objects.all().delete()
    assert BEST_GUESSES not in text(ada.get("/players/ada/"))
    ada.post("/insights/")
    assert BEST_GUESSES in text(ada.get("/players/ada/"))
    assert ada.player.paths.get(game_key="bulls").done["no-mistake"]


def test_a_medal_from_the_solver_is_announced_by_the_games_page_and_its_last_move_does_not_wait(guest):
    game = win_by_best_guesses(guest)
    outcome = guest.move(game, JSON, guess=game.code.secret).json()["outcome"]
    assert ("data-awaited" in outcome, StudiedGame.objects.exists()) == (True, False)
    page = guest.see(game)
    assert "New medal: Best guesses" in text(page)
    assert "Step done: A win with no mistake" in text(page)
    assert "data-awaited" not in page.text


def test_a_win_too_old_to_be_studied_earns_its_medal_once_and_makes_no_drills(ada, monkeypatch):
    queued = []
    monkeypatch.setattr(old_wins.OLD_WINS_QUEUE, "add", queued.extend)
    monkeypatch.setattr(old_wins, "REST_FACTOR", 0)
    old = win_by_best_guesses(ada)
    ada.win(ada.start("bulls", "easy"))
    PathProgress.objects.all().delete()
    for _ in range(2):  # The first time, the queue is lost.
        queued.clear()
        ada.get("/learn/")
    for path_id in queued:
        old_wins.judge_old_wins(path_id)
    assert BEST_GUESSES in text(ada.get("/players/ada/"))
    assert not StudiedGame.objects.filter(game=old).exists()
    queued.clear()
    ada.get("/learn/")
    assert queued == []
