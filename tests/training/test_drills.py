import json
from datetime import timedelta
from random import Random

import pytest
import time_machine
from django.utils import timezone

from puzzlesite.housekeeping import clear_old
from tests.support import JSON, PASSWORD, Browser, alert, form_of, text
from tests.training.support import answer, answer_fields, export, guess_needlessly, send, start_drill
from training.drills import services
from training.models import Attempt, Learner, Mistake, StudiedGame
from training.registry import TRAINERS
from training.signals import drill_answered

both_games = pytest.mark.parametrize("game_key", TRAINERS)


@both_games
@pytest.mark.parametrize("right", [True, False])
def test_a_first_try_moves_the_rating_and_is_explained(guest, game_key, right):
    attempt = start_drill(guest, game_key)
    assert (export(guest, attempt)["status"], export(guest, attempt)["rating"]) == ("open", 800)
    page = answer(guest, attempt, right=right)
    after = export(guest, attempt)
    assert (after["status"], after["rating"] > 800, after["rating"] < 800) == (attempt.status, right, not right)
    assert ("Right!" if right else "Not this time") in text(page)
    assert "How to find it" in text(page) or "Here is" in text(page)
    assert start_drill(guest, game_key) != attempt


@both_games
def test_an_open_drill_is_resumed_whatever_is_asked_for(ada, game_key):
    attempt = start_drill(ada, game_key)
    assert start_drill(ada, game_key) == attempt
    assert "Finish it first" not in text(ada.get(attempt.get_absolute_url()))
    assert start_drill(ada, game_key, pattern=TRAINERS[game_key].patterns[0]) == attempt
    assert "Finish it first" in text(ada.get(attempt.get_absolute_url()))
    assert "Back to your open drill" in text(ada.get(f"/drills/{game_key}/"))


@both_games
def test_nothing_of_an_open_drill_depends_on_its_answer(ada, game_key):
    attempt = start_drill(ada, game_key)

    def seen():
        page = ada.get(attempt.get_absolute_url())
        download = b"".join(ada.get("/players/ada/games.json").streaming_content)
        return [line for line in page.text.splitlines() if "hidden" not in line], export(ada, attempt), download

    before = seen()
    Attempt.objects.update(
        solution={}, pattern="cases" if attempt.pattern != "cases" else TRAINERS[game_key].patterns[0]
    )
    assert seen() == before


@both_games
def test_only_the_first_answer_counts(ada, game_key):
    attempt = start_drill(ada, game_key)
    answer(ada, attempt, right=False)
    rating = attempt.learner.rating
    assert "answered already" in text(answer(ada, attempt, right=True))
    assert (attempt.status, attempt.learner.rating, attempt.learner.tries) == ("wrong", rating, 1)
    assert Mistake.objects.count() == 1


def test_any_certain_cell_is_right_and_a_lucky_guess_is_wrong(ada):
    position = {"view": ["####", "11##", "01##"], "mines": 3}
    for cell, status in [("0,2", "right"), ("2,3", "wrong")]:
        attempt = start_drill(ada, "mines")
        Attempt.objects.filter(pk=attempt.pk).update(position=position, solution={"safe": [[1, 2], [0, 2]]})
        send(ada, attempt, cell=cell)
        assert attempt.status == status


@pytest.mark.parametrize(
    ("game_key", "fields", "message"),
    [
        ("bulls", {"guess": "11x"}, "is not a digit"),
        ("bulls", {}, "Nothing was entered"),
        ("mines", {"cell": "99,0"}, "Choose a closed cell"),
        ("mines", {}, "Choose a closed cell"),
    ],
)
def test_an_answer_that_cannot_be_read_costs_nothing(guest, game_key, fields, message):
    attempt = start_drill(guest, game_key)
    response = send(guest, attempt, **fields)
    assert (response.status_code, attempt.status) == (400, "open")
    assert message in alert(response)


def test_a_refused_guess_keeps_what_was_typed_and_crossed_out(guest):
    page = send(guest, start_drill(guest, "bulls"), guess="12", out=["7"])
    assert 'value="12"' in page.text
    assert 'value="7" checked' in page.text


@both_games
def test_asking_to_be_shown_counts_as_wrong(ada, game_key):
    attempt = start_drill(ada, game_key)
    page = send(ada, attempt, show="on")
    assert (attempt.status, attempt.learner.rating < 800) == ("wrong", True)
    assert "How to find it" in text(page) or "how to find a safe cell" in text(page)


@pytest.mark.parametrize(("game_key", "pattern"), [("bulls", "compare"), ("mines", "1-2-1")])
def test_a_chosen_pattern_is_not_rated_and_leads_to_another_of_it(ada, game_key, pattern):
    attempt = start_drill(ada, game_key, pattern=pattern)
    assert export(ada, attempt)["pattern"] == pattern
    page = answer(ada, attempt, right=True)
    assert (attempt.learner.rating, attempt.learner.tries) == (800, 0)
    assert f'name="pattern" value="{pattern}"' in page.text


def test_an_unknown_pattern_is_refused(guest):
    response = guest.post("/drills/bulls/", {"pattern": "1-1"}, headers=JSON)
    assert (response.status_code, Attempt.objects.count()) == (400, 0)
    assert "no drills of that pattern" in response.json()["error"]


def test_a_drill_is_its_owners_alone(ada, bo, guest):
    attempt = start_drill(ada, "bulls")
    url = attempt.get_absolute_url()
    for other in (bo, guest):
        responses = [other.get(url), other.get(f"{url}export.json")]
        responses.append(other.post(f"{url}answer/", answer_fields(attempt, right=True)))
        assert [response.status_code for response in responses] == [404] * 3
    assert ada.get(url.replace("bulls", "mines")).status_code == 404


def test_a_guests_rating_does_not_pass_to_whoever_signs_in(ada, guest):
    attempt = start_drill(guest, "bulls")
    answer(guest, attempt, right=True)
    guest.post("/accounts/login/", {"username": "ada", "password": PASSWORD})
    assert guest.get(attempt.get_absolute_url()).status_code == 200
    assert export(guest, start_drill(guest, "bulls"))["rating"] == 800


def test_drills_follow_the_rating(ada, monkeypatch):
    """The search for a drill is short, and now and then settles for a much easier one, so it is seeded here."""
    monkeypatch.setattr(services, "Random", lambda: Random(1))
    answer(ada, start_drill(ada, "mines"), right=True)
    Learner.objects.update(rating=2000)
    assert start_drill(ada, "mines").difficulty > 1400


def test_a_tab_that_starts_a_drill_meanwhile_wins(ada, monkeypatch):
    make, other = TRAINERS["bulls"].make, []

    def make_slowly(*arguments):
        monkeypatch.undo()
        other.append(start_drill(ada, "bulls"))
        return make(*arguments)

    monkeypatch.setattr(TRAINERS["bulls"], "make", make_slowly)
    assert [start_drill(ada, "bulls")] == other == list(Attempt.objects.all())


def test_new_drills_are_limited(ada, monkeypatch):
    monkeypatch.setattr(services, "NEW_DRILLS", services.Limit("drills", 1, timedelta(minutes=1)))
    answer(ada, start_drill(ada, "bulls"), right=True)
    assert "limit of 1 drills a minute" in alert(ada.post("/drills/bulls/"))


def test_a_player_whose_sign_in_has_ended_is_asked_to_sign_in_and_not_made_a_guest(ada):
    form = form_of(ada.get("/drills/bulls/"), "Start a drill")
    ada.session.flush()
    assert "Your sign-in has ended" in text(ada.post(*form, follow=True))
    assert not Attempt.objects.exists()


def test_an_answer_is_announced_once(ada, guest):
    heard = []

    def listen(attempt, **kwargs):
        heard.append((attempt.learner.player_id, attempt.status))

    drill_answered.connect(listen)
    for browser in (ada, guest):
        attempt = start_drill(browser, "bulls")
        answer(browser, attempt, right=True)
        answer(browser, attempt, right=False)
    drill_answered.disconnect(listen)
    assert heard == [(ada.player.pk, "right"), (None, "right")]


def test_the_download_holds_all_training_and_deleting_the_account_leaves_none(ada):
    game = guess_needlessly(ada)
    answer(ada, start_drill(ada, "mines"), right=True)
    answer(ada, start_drill(ada, "bulls"), right=False)
    data = json.loads(b"".join(ada.get("/players/ada/games.json").streaming_content))
    assert [(each["game"], each["tries"]) for each in data["ratings"]] == [("bulls", 1), ("mines", 0)]
    assert [(each["kind"], each["status"]) for each in data["drills"]] == [("mixed", "wrong"), ("mistake", "right")]
    assert [each["game_id"] for each in data["mistakes"]] == [game.public_id, None]
    assert [(each["game_id"], each["ending"]) for each in data["verdicts"]] == [(game.public_id, "mistake")]

    ada.player.delete()
    assert [model.objects.count() for model in (Learner, Attempt, Mistake, StudiedGame)] == [0] * 4


def test_a_guests_training_is_cleared_after_a_month_away(ada, guest):
    for browser in (ada, guest):
        answer(browser, start_drill(browser, "bulls"), right=False)
    assert clear_old()["old guest ratings"] == 0
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        assert clear_old()["old guest ratings"] == 1
    assert [attempt.learner.player for attempt in Attempt.objects.all()] == [ada.player]


@both_games
def test_a_drill_reads_in_chinese(game_key, db):
    browser = Browser(headers={"Accept-Language": "zh-hans"})
    assert "专项训练" in text(browser.get(f"/drills/{game_key}/"))
    assert "下一题" in text(answer(browser, start_drill(browser, game_key), right=False))
